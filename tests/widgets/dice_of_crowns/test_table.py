import random
import subprocess
import sys

import pytest

from crownbook_engine.core.words import Names
from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.analysis.solved import solution
from crownbook_engine.dice_of_crowns.arrange import position, solo_position
from crownbook_engine.dice_of_crowns.game import GAME
from crownbook_engine.dice_of_crowns.model.moves import (
    Claim,
    PassScroll,
    Rolled,
    Stop,
    TakeCrown,
    TakeFate,
)
from crownbook_engine.dice_of_crowns.model.pieces import Faces
from crownbook_engine.dice_of_crowns.model.position import Options
from crownbook_engine.play.match import Match
from crownbook_engine.play.screen import Screen
from crownbook_widgets import dice_of_crowns as crowns
from crownbook_widgets.dice_of_crowns.board import CrownsBoard
from tests.widgets.dice_of_crowns.player import make
from tests.widgets.reader import actions, figures, press, text

EVERY_OPTION = [
    "keep:edition:published" if option == "dagger_passing" else f"seat:{option}:1"
    for option in Options._fields
]


def new_table(*choices, seed=1):
    table = crowns.play(seed).children[0]
    press(table, "seating", "seat:first:0", *choices, "begin")
    return table


def table_at(state):
    table = new_table()
    names = Names(("", "Indigo", "Ruby"), you=0)
    table.area.present(Screen(Match(GAME, state, seed=1)), CrownsBoard(), names)
    table.coach.watch()
    table.moved()
    table.settle()
    return table


def play_out(table, seed=0):
    rng = random.Random(seed)
    while (state := table.match.now.state).to_move is not None:
        move = rng.choice(state.moves())
        at = len(table.match.steps)
        make(table, move)
        assert table.match.steps[at].move == move


@pytest.mark.parametrize(
    "choices",
    [
        ["seat:players:1"],
        ["seat:players:1", "seat:goal:1"],
        ["seat:1:strong"],
        ["seat:players:3", "seat:1:person", *EVERY_OPTION],
        ["seat:players:6"],
    ],
)
def test_a_whole_game_is_played_by_tapping_and_reviewed(choices):
    table, puzzles = crowns.play(1).children
    press(table, "seating", "seat:first:0", *choices, "begin")
    play_out(table)
    assert "the game!" in text(table)
    press(table, "review:0")
    assert len(figures(table)[-1].data) == 3
    assert "player 2" not in (text(table) + text(puzzles)).lower()


def test_the_chosen_variants_reach_the_game_and_solo_ignores_the_rest():
    assert all(new_table(*EVERY_OPTION).match.now.state.options)
    assert new_table(*EVERY_OPTION, "seat:players:1", "seat:goal:2").match.now.state.goal == 7


@pytest.mark.parametrize("reward", [Claim(1), Claim(2), TakeCrown(), TakeFate()])
def test_each_reward_can_be_tapped(reward):
    options = {"fate_tokens": True, "crown_defence": True}
    table = table_at(position(3, hand="KKKKKKK", tokens=[0, 4, 1], crown=1, **options))
    press(table, "stop")
    make(table, reward)
    assert table.match.steps[2].move == reward


def test_luck_and_skill_add_up_to_the_result_in_a_solved_game():
    table = new_table(seed=3)
    play_out(table)
    press(table, "review:0")
    start, end = table.match.steps[0].state, table.match.now.state
    review = table.replay.review
    change = (0 in end.winners) - finish(solution(start))(start)
    assert review.luck - review.cost == pytest.approx(change, abs=1e-6)


def test_the_odds_cover_each_choice_and_count_what_rivals_hold():
    token, nothing, betrayal = figures(table_at(position(hand="CCDDK", held=["", "CD"])))[0].data
    # The last die locks as a crown 1/6 of the time, and comes back free 1/3 + 1/3 × 2/3.
    assert (token.x[0], nothing.x[0], betrayal.x[0]) == (0, 100, 0)
    assert token.x[1] == pytest.approx(betrayal.x[1])
    assert token.x[1] == pytest.approx(100 * 3 / 8, abs=1e-3)


def test_a_game_that_is_not_solved_has_labelled_estimates():
    assert "wins ≈" in text(table_at(position(3)))
    assert "to win, with strong play" in text(table_at(position(3)))
    assert "≈" not in text(table_at(position(2)))


@pytest.mark.parametrize(
    ("state", "tap", "rule"),
    [
        (position(hand="CCDKKSS"), "die:crown", 7),
        (position(hand="CCDKKKK"), "die:scroll", 7),
        (position(3, rolled="CCDKKSS"), "die:skull", 5),
        (position(held=["C", ""]), "die:crown", 4),
        (solo_position(hand="CCDKKSS"), "die:dagger", 28),
    ],
)
def test_touching_what_cannot_be_done_names_the_rule(state, tap, rule):
    table = table_at(state)
    press(table, tap)
    assert f"rules.ipynb#doc-{rule}" in table.html
    assert table.match.now.state == state


def test_varricks_steps_are_shown_one_at_a_time_and_can_be_skipped():
    slow = crowns.lesson("varrick")
    press(slow, "gift:0")
    slow.touch("give")
    assert "gave Varrick a dagger" in text(slow)
    assert "Varrick rolled" not in text(slow)
    slow.jobs.step("playback")
    slow.show()
    assert "Varrick rolled a skull" in text(slow)
    assert "stole a token" not in text(slow)
    assert "skip" in actions(slow)
    press(slow, "skip")
    assert "DOC-26 Varrick delivered the third dagger and stole a token" in text(slow)
    assert not slow.verdict.solved


def test_the_coach_names_rivals_as_the_table_does():
    table = table_at(position(3, rolled="CCDKKKS", tokens=[0, 2, 0]))
    press(table, "ask", "ask")
    assert "Pass a scroll to Indigo" in text(table)
    assert "player 2" not in text(table) + table.announcement


def test_a_seats_chance_agrees_with_its_name():
    shown = text(table_at(position(2)))
    assert "Indigo wins 42%" in shown
    assert "You win 58%" in shown


def made(state, *taps):
    table = table_at(state)
    for tap in taps:
        table.touch(tap)
    return [s.move.code for s in table.match.steps[1:] if s.move.verb != "rolled"]


@pytest.mark.parametrize(
    ("state", "taps", "codes"),
    [
        (position(3, rolled="CDKKSSS"), ["seat-of:2"], ["pass:2"] * 3),
        (position(3, rolled="CDKKSSS"), ["gift:0", "gift:2", "seat-of:1"], ["pass:1"] * 2),
        (position(3, rolled="CDKKSSS"), ["deal"], ["pass:1", "pass:2", "pass:1"]),
        (position(hand="CDKKSSS"), ["reroll"], ["reroll:both"]),
        (position(hand="CDKKSSS"), ["die:skull", "reroll"], ["reroll:skulls"]),
        (solo_position(rolled="CDDKKSS"), ["seat-of:1"], ["give:2"]),
        (solo_position(rolled="CDDKKSS"), ["gift:0", "dropped"], []),
        (solo_position(rolled="CDDKKSS"), ["gift:0", "dropped", "gift:1", "dropped"], ["give:2"]),
    ],
)
def test_a_tap_takes_all_the_dice_unless_some_are_picked(state, taps, codes):
    assert made(state, *taps) == codes


def test_a_rivals_roll_lands_at_their_seat_and_then_goes_where_it_belongs():
    state = position(3, rolled="CDKKKSS").play(PassScroll(1)).play(PassScroll(1))
    journeys = {
        event.kind: [(piece.face, piece.source, piece.target) for piece in event.pieces]
        for event in state.events(Rolled(Faces(crowns=1, skulls=1)))
    }
    assert journeys == {
        "roll": [("crown", "cup:1", "pending:1"), ("skull", "cup:1", "pending:1")],
        "hold": [("crown", "pending:1", "held:1")],
        "return": [("skull", "pending:1", "hand:0")],
    }


@pytest.mark.parametrize(
    "state",
    [
        position(hand="CCDKKSS"),
        position(3, rolled="CDKKKSS"),
        position(3, seat=1, hand="CCCDDK", to_place=1, placer=0, dagger_passing=True),
        position(rolled="CCDDDKK", fate=[1, 0], fate_tokens=True),
        position(rolled="DDDDDKK", revenge=True),
        position(hand="KKKKKCD", fate_tokens=True).play(Stop()),
        solo_position(rolled="CDDKKSS"),
    ],
    ids=lambda state: state.stage,
)
def test_the_coach_plays_its_move_at_each_kind_of_choice(state):
    table = table_at(state)
    press(table, "ask:best", "line:0")
    assert table.match.steps[1].move == finish(rank_moves(state)).best.move


def test_the_strip_shows_how_a_roll_moved_the_odds():
    lesson = crowns.lesson("first turn")
    lesson.settle()
    press(lesson, "roll")
    assert "Token 69% ▲ up 13" in text(lesson)


def test_a_roll_is_played_out_while_numpy_is_still_on_its_way():
    script = """
import sys
sys.modules["numpy"] = None
from crownbook_widgets import dice_of_crowns as crowns
lesson = crowns.lesson("first turn")
lesson.touch("roll")
lesson.touch("skip")
assert 'data-action="reroll"' in lesson.html and "Betrayal" in lesson.html
assert "Sorry" not in lesson.html
"""
    subprocess.run([sys.executable, "-c", script], check=True)
