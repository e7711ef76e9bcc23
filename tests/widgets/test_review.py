"""The bar, and a finished game: its review, stepping through it, and branching off."""

import re
from html import unescape

import pytest

from crownbook_engine import GAMES
from crownbook_engine.analysis.advice import Advice, Appraisal, Option
from crownbook_engine.core.work import finish as work_out
from crownbook_widgets.kit.formats import read_save
from tests.sixth_game import widgets
from tests.sixth_game.engine.model.moves import Choose
from tests.widgets.reader import actions, figures, press, text, type_in, visit
from tests.widgets.tables import (
    between_people,
    chapter,
    lost_game,
    move_on,
    quiet_table,
    set_aside,
)


def bar(table):
    found = re.search(r'aria-label="(Chance of winning[^"]*)"', table.html)
    return found and unescape(found[1])


def work_on_the_bar(table):
    while table.jobs.is_running("bar"):
        table.jobs.step("bar")
    table.show()


@pytest.mark.parametrize(
    ("cost", "total", "puzzles"),
    [(0.002, "less than a point", 0), (0.012, "1 point", 1), (0.07, "7 points", 1)],
)
def test_a_slight_slip_is_no_puzzle_and_never_costs_0(cost, total, puzzles):
    def appraise(at, aim):
        yield
        best, played = (
            Option(Choose(True), 0.5, (), str),
            Option(Choose(False), 0.5 - cost, (), str),
        )
        return Appraisal(Advice((best, played), "it"), played)

    table, replay = widgets.play(seed=1).children
    table.coach.grader.appraise = appraise
    press(table, "stand")
    assert f"1 of 1 move fell short of the best, and cost {total} in all." in text(table)
    assert f"Your mistakes: {puzzles}" in text(replay)


def test_the_bar_names_every_seat_and_stays_hidden_once_it_is_turned_off():
    table = visit(widgets.play(seed=1).children[0], stored := {})
    chances = work_out(table.game.evaluator.refined(table.area.screen.view))
    assert bar(table).endswith(f": You {chances.short(0)} and Indigo bot {chances.short(1)}")
    assert ("an estimate that assumes strong play" in bar(table)) != chances.exact
    press(table, "keep:sheet:settings", "bar")
    assert "cb-race" not in table.html + visit(widgets.play().children[0], stored).html
    press(table, "bar")
    assert bar(table)
    assert "settings" not in stored


@pytest.mark.parametrize("game", ["dice_of_crowns", "courtisans"])
def test_hiding_who_is_winning_hides_it_among_the_odds_too(game):
    table = chapter(game).play(1).children[0]
    table.settle()
    assert "You win" in text(table)
    press(table, "keep:sheet:settings", "bar")
    odds = table.area.odds
    assert "You win" not in text(table)
    assert odds.panel.gauges
    assert odds.panel.chart
    assert "0" not in odds.pins
    press(table, "bar")
    assert "0" in odds.pins


def test_the_bar_is_behind_the_curtain_and_never_shows_one_seats_figures_to_the_next():
    table = between_people(quiet_table("crypt", seed=1))
    press(table, "lift")
    work_on_the_bar(table)
    assert table.bar.chances == work_out(table.game.evaluator.chances(table.area.screen.view))
    while table.match.now.state.to_move == 0:
        move_on(table, 1)
    assert (bar(table), table.bar.chances) == (None, None)
    assert "Who is winning is behind the curtain" in text(table)


@pytest.mark.parametrize(
    "game", [g if g == "dice_of_crowns" else pytest.param(g, marks=pytest.mark.slow) for g in GAMES]
)
def test_every_move_can_be_stepped_to_and_every_slip_shows_a_better_line(game, monkeypatch):
    table, drawn = lost_game(chapter(game).play(1).children[0]), []
    board, replay = type(table.area.board), table.replay
    draw = board.draw
    monkeypatch.setattr(board, "draw", lambda s, v, c: drawn.append((v, c)) or draw(s, v, c))
    press(table, "review:0")
    assert [trace.name for trace in figures(table)[-1].data] == ["Chance", "Luck", "Moves"]
    assert figures(table)[-1].data[0].y[-1] == pytest.approx(100 * replay.review.result, abs=0.01)
    slips, seen = {slip.at for slip in replay.review.slips}, []
    while replay.at not in seen:
        seen.append(replay.at)
        view, scene = drawn[-1]
        assert view == table.match.steps[replay.at].state.view(0)
        assert not scene.live
        if replay.at in slips:
            assert scene.advised[0] in view.moves()
            assert "Better: " in text(table)
        press(table, "step:next")
    assert slips
    assert slips < set(seen)
    assert "The end" in text(table)
    press(table, "step:last-slip")
    assert replay.at == max(slips)
    type_in(table, "step", "1")
    type_in(table, "step", "nowhere")
    assert replay.at == seen[1]
    press(table, "leave-review")
    assert "Play again" in text(table)


def test_trying_from_a_move_is_practice_and_the_finished_game_is_kept():
    table = lost_game(visit(chapter("dice_of_crowns").play(1).children[0], stored := {}))
    end = table.match.now.state
    press(table, "review:0", "step:next-slip")
    at, state = table.replay.at, table.match.steps[table.replay.at].state
    table.touch("stop")
    assert "This game is over" in text(table)
    press(table, "branch")
    for each in (table, visit(quiet_table("dice_of_crowns"), dict(stored))):
        assert (each.match.now.state, each.is_live) == (state, True)
        assert "Practice game" in text(each)
        assert re.search(r"Finished games .* with \d+% accuracy, finished", text(each))
    press(table, "keep:back")
    assert (table.match.now.state, table.replay.at) == (end, at)
    assert "branch" in actions(table)


def test_a_second_tap_on_try_does_nothing_more():
    table = lost_game(visit(chapter("dice_of_crowns").play(1).children[0], {}))
    press(table, "review:0")
    scene = int(re.search(r'data-scene="(\d+)"', table.html)[1])
    for action in ("branch", "branch", "undo"):
        table.hear({"action": action, "scene": scene})
    assert len(set_aside(table)) == 1


def test_undo_at_the_end_keeps_the_finished_game():
    table = visit(widgets.play(seed=1).children[0], stored := {})
    press(table, "stand", "undo")
    (kept,) = read_save(stored["high_card-game-aside"])["aside"]
    assert kept["finished"]
    assert not table.is_finished
