"""The public widgets, as a user's own notebook calls them."""

import json
import re
from fractions import Fraction
from random import Random

import ipywidgets
import numpy as np
import plotly.graph_objects as go
import pytest

import crownbook_widgets
from crownbook_engine import CHANCE, GAMES, IllegalMove, bot, from_text, new_game, odds
from crownbook_engine.core.registry import REGISTRY
from crownbook_engine.play.match import deal
from crownbook_widgets import Dice, Exercise, Lesson, Table, figure
from tests.engine.conformance import play_out, spread
from tests.widgets.reader import actions, press, text, type_in, visit

ROLLED = "tck1.fgi-.00.c1gi.0-156-2.n"


def first_move(view, rng):
    return view.moves()[0]


def quiet(table):
    """Leave out the odds and the coach, which these tests do not look at."""
    table.area.find_odds = table.coach.grade = lambda: None
    table.jobs.stop("odds")
    table.jobs.stop("grade")
    return table


def test_the_public_names():
    assert crownbook_widgets.__all__ == ["Dice", "Exercise", "Lesson", "Table", "figure"]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_from_python_and_every_move_is_observed(game):
    casual, rng, seen = bot(game, "casual"), Random(0), []
    rivals = [casual.choose] * (REGISTRY[game].fewest - 1)
    table = quiet(Table(game, seats=["person", *rivals], seed=1))
    table.observe(lambda change: seen.append((change.new.code, table.state)), "last_move")
    while table.state.to_move is not None:
        table.play(casual.choose(table.state.view(0), rng))
        table.settle()
    assert [code for code, _ in seen] == [code for touch in table.match.codes() for code in touch]
    assert all(state.to_move is not CHANCE for _, state in seen)
    assert seen[-1][1] == table.match.now.state


@pytest.mark.parametrize("game", [game for game in GAMES if REGISTRY[game].secrets])
def test_nothing_that_is_synced_depends_on_a_secret(game):
    state = play_out(new_game(game), bot(game, "casual"), Random(1))
    state = next(s for s in state[len(state) // 2 :] if s.to_move == 0)
    twins = {state.view(0).redeal(Random(n)) for n in range(4)}
    tables = [Table(game, position=twin) for twin in twins]
    for table in tables:
        table.settle()
    synced = {json.dumps(table.get_state() | {"layout": 0}) for table in tables}
    assert len(synced) == 1 < len(twins)
    assert len({twin.view(0)._repr_html_() for twin in twins}) == 1


@pytest.mark.parametrize("game", GAMES)
def test_any_state_or_view_draws_its_board(game):
    states = play_out(new_game(game), bot(game, "casual"), Random(2))
    for state in [*states[:8], *spread(states, 25)]:
        for shown in (state, state.view(1)):
            assert 'data-part="board"' in shown._repr_html_()


@pytest.mark.parametrize(
    ("choose", "words"),
    [
        (lambda view, rng: 1 / 0, "Your bot raised ZeroDivisionError: division by zero"),
        (lambda view, rng: None, "Your bot chose None, which is not one of view.moves()"),
        (lambda view, rng: "<b>keep:5", "Your bot chose '<b>keep:5'"),
    ],
)
def test_a_bot_that_fails_is_reported_and_the_game_is_kept(choose, words):
    bots = [choose]

    def mendable(view, rng):
        return bots[-1](view, rng)

    mendable.__name__ = "<lambda>"
    table = quiet(Table("to_court_the_king", [mendable, "person"], seed=1))
    before = table.state
    table.settle()
    assert words in text(table)
    assert table.state == before
    bots.append(first_move)
    press(table, "skip")
    assert table.state.to_move == 1
    assert words not in text(table)


def test_an_illegal_move_from_python_raises_and_changes_nothing():
    table = quiet(Table("to_court_the_king", position=ROLLED))
    with pytest.raises(IllegalMove, match="TCK-"):
        table.play(new_game("crypt").chances()[0][0])
    with pytest.raises(ValueError, match="No legal move has the code 'keep:3'"):
        table.play("keep:3")
    assert (table.state.to_text(), table.last_move) == (ROLLED, None)


def test_the_state_follows_taps_and_undo_and_can_be_set():
    table, seen = quiet(Table("to_court_the_king", position=ROLLED)), []
    table.observe(lambda change: seen.append(change.new), "state")
    press(table, "die:0")
    assert table.last_move.code == "keep:6"
    press(table, "undo")
    assert (len(seen), table.state.to_text(), table.last_move) == (2, ROLLED, None)
    table.state = other = new_game("to_court_the_king", 4)
    assert (table.match.now.state, len(table.seating.seats)) == (other, 4)
    with pytest.raises(ValueError, match="a position of Crypt, not of To Court the King"):
        table.state = new_game("crypt")
    assert table.state == other


def test_a_state_that_waits_for_chance_is_dealt():
    table = quiet(Table("crypt", seed=3))
    table.state = new_game("crypt", 3)
    assert table.state == deal(new_game("crypt", 3), Random(3))


def test_an_observer_may_move_and_one_that_raises_is_shown(swallowed):
    table = quiet(Table("to_court_the_king", ["person", "person"], ROLLED))
    table.observe(lambda change: change.new.code == "keep:6" and table.play("keep:5"), "last_move")
    press(table, "die:0")
    assert table.state.turn.kept == (2, 5, 6)
    table.observe(lambda change: {}["oops"], "state")
    table.play("keep:1")
    assert "An observer of this table raised KeyError" in text(table)
    assert table.match.now.state.turn.kept == (1, 2, 5, 6)
    assert "oops" in swallowed.pop()


def test_options_reach_the_game_and_the_next_one():
    table = quiet(Table("Dice of Crowns", players=np.int64(3), revenge=True, first=2))
    assert table.state == new_game("dice_of_crowns", 3, revenge=True, first=2)
    table = quiet(Table("crypt", ["person"] * 2, collectors="B"))
    press(table, "seating", "seat:players:3", "seat:first:0", "begin")
    assert (table.state.sides, table.state.players) == ("BBBBBB", 3)


def test_only_a_table_that_asks_to_be_saved_touches_the_books_game():
    stored = {}
    press(visit(quiet(Table("to_court_the_king", save=True)), stored), "roll")
    kept = dict(stored)
    own = visit(quiet(Table("to_court_the_king")), stored)
    assert own.last_move is None
    press(own, "roll")
    assert (stored, own.shelves, own.address) == (kept, [], "")
    assert visit(quiet(Table("to_court_the_king", save=True)), stored).last_move.code == "roll"


def test_outside_the_book_a_refusal_quotes_its_rule_and_links_nowhere():
    table = quiet(Table("to_court_the_king", seed=1))
    press(table, "roll")
    table.touch("roll")
    assert REGISTRY["to_court_the_king"].rulebook["TCK-8"].text in text(table)
    assert "href" not in table.html


def test_closed_widgets_still_answer_python():
    table, dice = quiet(Table("to_court_the_king")), Dice()
    for widget in (table, dice):
        widget.close()
    table.play("roll")
    assert (table.last_move.code, dice.roll()) == ("roll", dice.value)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Table("cript"), "Did you mean 'Crypt'"),
        (lambda: Table("crypt", ["person", "stronk"]), "Did you mean 'strong'"),
        (lambda: Table("crypt", "strong"), "Give seats as a list"),
        (lambda: Table("crypt", ["person", 3]), "or a function"),
        (lambda: Table("crypt", ["person"] * 5), "for 1 to 4 players, not 5"),
        (lambda: Table("crypt", []), "for 1 to 4 players, not 0"),
        (lambda: Table("crypt", ["person"] * 2, players=3), "for 3 players, not for 2"),
        (lambda: Table("crypt", colectors="B"), "Did you mean 'collectors'"),
        (lambda: Table("crypt", postion="x"), "Did you mean 'position'"),
        (lambda: Table("crypt", seat=["person"]), "Did you mean 'seats'"),
        (lambda: Table("crypt", position=ROLLED), "a position of To Court the King"),
        (lambda: Table("to_court_the_king", position=ROLLED, first=1), "leave out 'first'"),
        (lambda: Table("crypt", seed="x"), "A seed is a whole number"),
        (lambda: Dice(0), "1 to 40 dice"),
        (lambda: Dice(10**9), "1 to 40 dice"),
        (lambda: Dice(2, 10**12), "1 to 100"),
        (lambda: Dice(2, "courtisans"), "has no dice"),
        (lambda: Dice(2, [None]), "A face is a number or a word"),
        (lambda: setattr(Dice(2), "value", (1, 7)), "not 7"),
        (lambda: setattr(Dice(2), "value", (1,)), "a list of 2 faces"),
        (lambda: setattr(Dice(2), "held", (2,)), "from 0 to 1"),
        (lambda: Exercise("?", "a few"), "cannot be read"),
        (lambda: Exercise("?", float("nan")), "a number from 0 up"),
        (lambda: Exercise("?", 3, kind="chance"), "not a chance"),
        (lambda: Lesson("crypt", new_game("crypt"), "Go."), "a seat to move"),
        (lambda: Lesson("to_court_the_king", ROLLED, "Go.", lambda s: True), "already"),
        (lambda: Lesson("to_court_the_king", ROLLED, "Go.", lambda s: s.winners), "No moves"),
        (lambda: figure([1, 2]), "the records of odds"),
    ],
)
def test_a_wrong_argument_is_a_clear_error(call, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        call()


def test_dice_are_held_rerolled_and_linked():
    dice, twin, totals = Dice(np.int64(5), seed=1), Dice(5), []
    ipywidgets.link((dice, "value"), (twin, "value"))
    ipywidgets.interactive(lambda faces: totals.append(sum(faces)), faces=dice)
    press(dice, "roll", "hold:1", "hold:3")
    first, rolls = dice.value, {dice.roll() for _ in range(20)}
    assert {(roll[1], roll[3]) for roll in rolls} == {(first[1], first[3])}
    assert len(rolls) > 10
    assert (twin.value, totals[-1], dice.rolls) == (dice.value, sum(dice.value), 21)
    assert "Roll 3 dice" in text(dice)


def test_dice_have_a_games_faces_in_its_proportions_or_any_words():
    crowns = Dice(40, "dice_of_crowns", seed=0)
    faces = [face for _ in range(150) for face in crowns.roll()]
    start = new_game("dice_of_crowns")
    chances = start.play(start.moves()[0]).chances()
    for at, name in enumerate(("crown", "dagger", "skull", "scroll")):
        share = sum(p * roll.faces[at] for roll, p in chances) / 7
        assert faces.count(name) / len(faces) == pytest.approx(float(share), abs=0.025)
    assert "&lt;i&gt;" in Dice(1, ["<i>", "tails"]).html


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("1/36", "2.8%", "1/6"),
        (1 / 36, "one in 36", "0.3"),
        ("37,5 %", "3/8", "37"),
        (Fraction(7, 2), "3.5", "3"),
        (np.int64(216), "216", "215"),
    ],
)
def test_an_exercise_takes_any_form_of_its_answer_and_keeps_it_to_itself(answer, right, wrong):
    exercise = Exercise("Is <b>this</b> so?", answer, solution="Because.")
    type_in(exercise, "answer", wrong)
    assert not exercise.solved
    assert "Is <b>this</b> so?" in text(exercise)
    assert "Because" not in exercise.html
    type_in(exercise, "answer", right)
    assert exercise.solved
    assert "Because." in text(exercise)


def test_a_lesson_of_ones_own_gives_hints_explains_a_dead_end_and_is_solved():
    lesson = Lesson(
        "to_court_the_king",
        from_text(ROLLED),
        "Keep three 6s.",
        lambda state: state.turn.kept.count(6) >= 3,
        ["Keep what you have."],
        explanation="Well done.",
        outcomes=["rolled:66"],
    )
    press(lesson, "hint")
    assert "Keep what you have." in text(lesson)
    press(lesson, "die:0", "roll", "die:0", "die:1")
    assert lesson.solved
    assert "Well done." in text(lesson)
    dead_end = Lesson("to_court_the_king", ROLLED, "Keep no 1.", lambda s: s.turn.kept == (2, 6))
    assert "hint" not in actions(dead_end)
    press(dead_end, "die:2")
    assert "“Keep a 1” does not get you there." in text(dead_end)


@pytest.mark.parametrize("game", GAMES)
def test_a_figure_has_a_bar_for_every_record(game):
    records = odds(deal(new_game(game), Random(0)).view(0))
    chart = figure(records)
    assert isinstance(chart, go.Figure)
    assert sorted(x for trace in chart.data for x in trace.x) == sorted(r.chance for r in records)
