import pytest

from crownbook_engine import CHANCE
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.moves import Keep, Roll
from crownbook_widgets import to_court_the_king as court
from crownbook_widgets.to_court_the_king.lessons import LESSONS
from tests.widgets.reader import actions, figures, press, text
from tests.widgets.to_court_the_king.player import make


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
        finish(GAME.adviser.advise(puzzle.start.view(0), puzzle.test.aim, 1)).best.words(NUMBERED)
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


def test_the_lessons_meet_every_rule_of_play():
    met = {rule for series in LESSONS.values() for lesson in series for rule in lesson.rules}
    assert met == {f"TCK-{number}" for number in range(4, 25)}
