import json

import pytest

from crownbook.sources import ROOT
from crownbook_engine import CHANCE
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.moves import Finish, Keep, Roll, Take
from crownbook_engine.work import finish
from crownbook_widgets import to_court_the_king as court
from crownbook_widgets.lesson import BestPlay
from crownbook_widgets.to_court_the_king.curriculum import LESSONS
from tests.widgets.reader import actions, figures, press, text
from tests.widgets.to_court_the_king.player import make

EVERY = [(name, at) for name, series in LESSONS.items() for at in range(len(series))]


def opened(name, at):
    widget = court.lesson(name)
    press(widget, f"lesson:{at}")
    return widget


def is_good(widget, state, draws, move):
    lesson = widget.lesson
    if isinstance(lesson.test, BestPlay):
        return not finish(GAME.adviser.advise(state.view(lesson.seat), lesson.test.aim)).cost(move)
    return finish(lesson.test.is_open(state.play(move), draws, lesson))


def choices(widget):
    """Sort the moves on show into good and bad. Finishing goes with the purchase after it."""
    now, good, bad = widget.match.now, [], []
    for move in now.state.moves():
        pairs = [(now.state, move)]
        if move == Finish() and not now.state.final:
            pairs = [(now.state.play(move), then) for then in now.state.play(move).moves()]
        for state, last in pairs:
            if not isinstance(last, Take) or last.card in now.board.shelf:
                (good if is_good(widget, state, now.draws, last) else bad).append(last)
    return good, bad


@pytest.mark.parametrize(("name", "at"), EVERY)
def test_each_lesson_is_solved_by_tapping(name, at):
    widget = opened(name, at)
    assert widget.verdict is None
    while widget.verdict is None:
        make(widget, choices(widget)[0][0])
    assert widget.verdict.solved
    assert widget.lesson.explanation in text(widget)
    assert widget.announcement.startswith("Solved.")


@pytest.mark.parametrize(("name", "at"), EVERY)
def test_a_wrong_move_is_explained_with_its_rule_and_can_be_taken_back(name, at):
    widget = opened(name, at)
    while not (moves := choices(widget))[1]:
        make(widget, moves[0][0])
    before = widget.match.now.state
    make(widget, moves[1][0])
    assert not widget.verdict.solved
    assert f'href="rules.ipynb#{widget.lesson.rules[0].lower()}"' in widget.html
    press(widget, "undo")
    assert widget.verdict is None
    assert widget.match.now.state == before


@pytest.mark.parametrize(("name", "at"), EVERY)
def test_hints_come_one_at_a_time(name, at):
    widget = opened(name, at)
    first, second = widget.lesson.hints
    assert first not in text(widget)
    press(widget, "hint")
    assert first in text(widget)
    assert second not in text(widget)
    press(widget, "hint", "hint")
    assert second in text(widget)


@pytest.mark.parametrize("card", ["farmer", "laborer", "guard"])
def test_every_move_that_meets_the_goal_is_accepted(card):
    widget = court.lesson("costs")
    press(widget, f"card:{card}")
    assert widget.verdict.solved


def test_the_rulebooks_whole_turn_plays_as_printed():
    widget = court.lesson("whole turn")
    press(widget, "roll", "die:2", "use:laborer", "roll", "use:guard", "die:3", "roll")
    press(widget, "use:astronomer", "die:2", "die:2", "roll", "die:1", "roll", "die:0")
    assert widget.match.now.state.turn.kept == (2, 2, 2, 2, 4)
    press(widget, "card:hunter")
    assert widget.verdict.solved


def test_each_puzzles_last_hint_is_the_engines_answer():
    answers = [
        finish(GAME.adviser.advise(puzzle.start.view(0), puzzle.test.aim, 1)).best.words
        for puzzle in LESSONS["puzzles"]
    ]
    assert list(zip((puzzle.hints[1] for puzzle in LESSONS["puzzles"]), answers, strict=True)) == [
        ("Keep only the 6.", "Keep the 6, then roll"),
        ("Keep the 2, and hold the Guard back.", "Keep the 2, then roll"),
        (
            "Spend the Laborer before you roll.",
            "Use the Laborer to add a die to the roll, then roll",
        ),
        ("Keep the lone 3, not the pair of 6s.", "Keep the 3, then roll"),
    ]


def test_a_puzzle_is_not_over_until_the_roll():
    widget = court.lesson("puzzles")
    make(widget, Keep(6))
    assert widget.verdict is None
    make(widget, Roll())
    assert widget.match.now.state.to_move is CHANCE
    assert "52.3%" in text(widget)
    assert "lesson:1" in actions(widget)


def test_the_first_lessons_chart_moves():
    widget = court.lesson("first turn")
    widget.settle()
    assert figures(widget)[0].data[0].x[0] == pytest.approx(100 * 193 / 243, abs=1e-4)
    press(widget, "roll", "keep-all")
    assert figures(widget)[0].data[0].x == (0, 0, 0)


def test_the_page_shows_every_lesson_and_they_meet_every_rule_of_play():
    page = json.loads((ROOT / "book/to_court_the_king/learn.ipynb").read_text(encoding="utf-8"))
    code = "".join(line for cell in page["cells"] for line in cell["source"])
    assert all(f'lesson("{name}")' in code for name in LESSONS)
    met = {rule for series in LESSONS.values() for lesson in series for rule in lesson.rules}
    assert met == {f"TCK-{number}" for number in range(4, 25)}
