"""Every lesson and puzzle of every game, played by tapping."""

from importlib import import_module

import pytest

from crownbook.sources import ROOT
from crownbook_engine import GAMES
from crownbook_engine.core.words import say
from crownbook_engine.core.work import finish
from crownbook_widgets.teach.lesson import BestPlay
from tests.widgets.reader import press, text, visit
from tests.widgets.teaching import owning

CHAPTERS = {game: import_module(f"crownbook_widgets.{game}") for game in GAMES}
PLAYERS = {game: import_module(f"tests.widgets.{game}.player") for game in GAMES}
EVERY = [
    (game, f"{edition}/{name}".lstrip("/"), at)
    for game, chapter in CHAPTERS.items()
    for edition, lessons in {"": chapter.LESSONS, **chapter._CHAPTER.by_edition}.items()
    for name, series in lessons.items()
    for at in range(len(series))
]


def opened(game, name, at):
    edition, _, name = name.rpartition("/")
    widget = CHAPTERS[game].lesson(name)
    if edition:
        visit(widget, owning(game, edition))
    press(widget, f"lesson:{at}")
    return widget


def make(widget, move):
    PLAYERS[widget.game.id].make(widget, move)


def is_good(widget, state, move):
    lesson = widget.lesson
    if isinstance(lesson.test, BestPlay):
        adviser, view = widget.game.adviser, state.view(lesson.seat)
        advice = finish(adviser.advise(view, lesson.test.aim))
        return not finish(adviser.appraise(view, advice, [move])).cost
    return finish(lesson.test.is_open(state.play(move), widget.match.now.draws, lesson))


def choices(widget):
    """Sort the moves on show into good and bad."""
    good, bad = [], []
    for state, move in PLAYERS[widget.game.id].tappable(widget):
        (good if is_good(widget, state, move) else bad).append(move)
    return good, bad


@pytest.mark.parametrize(("game", "name", "at"), EVERY)
def test_each_lesson_is_solved_by_tapping(game, name, at):
    widget = opened(game, name, at)
    assert widget.verdict is None
    while widget.verdict is None:
        make(widget, choices(widget)[0][0])
    assert widget.verdict.solved
    assert say(widget.lesson.explanation, widget.area.names) in text(widget)
    assert widget.announcement.startswith("Solved.")


@pytest.mark.parametrize(("game", "name", "at"), EVERY)
def test_a_wrong_move_is_explained_with_its_rule_and_can_be_taken_back(game, name, at):
    widget = opened(game, name, at)
    while not (moves := choices(widget))[1]:
        make(widget, moves[0][0])
    before = widget.match.now.state
    make(widget, moves[1][0])
    assert not widget.verdict.solved
    assert f'href="rules.ipynb#{widget.lesson.rules[0].lower()}"' in widget.html
    press(widget, "undo")
    assert widget.verdict is None
    assert widget.match.now.state == before


@pytest.mark.parametrize(("game", "name", "at"), EVERY)
def test_hints_come_one_at_a_time_and_then_the_solution_plays_out(game, name, at):
    widget = opened(game, name, at)
    first, second = (say(hint, widget.area.names) for hint in widget.lesson.hints)
    assert first not in text(widget)
    press(widget, "hint")
    assert first in text(widget)
    assert second not in text(widget)
    press(widget, "hint", "hint")
    assert second in text(widget)
    press(widget, "solution")
    assert widget.verdict.solved
    assert "That is the solution." in text(widget)
    assert not widget.done


@pytest.mark.parametrize("game", GAMES)
def test_the_learn_page_shows_every_lesson_and_ends_with_puzzles(game):
    page = (ROOT / f"book/{game}/learn.ipynb").read_text(encoding="utf-8")
    assert all(f'lesson(\\"{name}\\")' in page for name in CHAPTERS[game].LESSONS)
    assert len(CHAPTERS[game].LESSONS["puzzles"]) >= 3
