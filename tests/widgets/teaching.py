"""What a newcomer reads on a learn page, and how long that takes by a simple model."""

import json
import re

from crownbook.sources import ROOT
from crownbook_engine.core.words import say
from crownbook_engine.core.work import finish
from crownbook_widgets.kit.formats import write_save
from crownbook_widgets.teach.path import stops
from crownbook_widgets.teach.unboxing import Party
from tests.widgets.tables import chapter

READ, ALOUD = 200, 150
"""Words a minute."""
THINKING, MOVE = 5, 2
"""Seconds for each lesson, and for each move of its solution."""


def taught(game):
    return chapter(game)._CHAPTER


def boxes(game):
    """Give each edition's key and keywords."""
    return {each.key: each.options for each in taught(game).equipment.editions} or {"": {}}


def owning(game, edition):
    return {f"{game}-edition": write_save({"data": {"edition": edition}})} if edition else {}


def lessons(game, edition):
    return {**taught(game).lessons, **taught(game).by_edition.get(edition, {})}


def count(*texts):
    return sum(len(re.sub(r"\]\([^)]*\)", "", text).split()) for text in texts)


def prose_on_the_path(game):
    """List the learn page's prose down to the last series of the short path."""
    cells = json.loads((ROOT / f"book/{game}/learn.ipynb").read_text(encoding="utf-8"))["cells"]
    sources = ["".join(cell["source"]) for cell in cells]
    last = f'lesson("{stops(taught(game).path)[-1].series}")'
    end = next(at for at, source in enumerate(sources) if last in source)
    return [sources[at] for at in range(end) if cells[at]["cell_type"] == "markdown"]


def path_minutes(game, edition):
    """Time the page's prose, the longest set-up, and the short path's lessons."""
    it, options = taught(game), boxes(game)[edition]
    every = (it.set_up(Party(players, options)) for players in it.equipment.game.players)
    words = max(count(*(f"{step.title} {step.words}" for step in steps)) for steps in every)
    words, seconds = words + count(*prose_on_the_path(game)), 0
    for series, place in stops(it.path):
        lesson = lessons(game, edition)[series][place]
        texts = lesson.teaches, lesson.task, lesson.explanation
        words += count(*(say(text, lesson.names) for text in texts))
        moves = lesson.solution or finish(lesson.test.solve(lesson, it.equipment.game))
        seconds += THINKING + MOVE * len(moves)
    return words / READ + seconds / 60


def teach_minutes(game, edition):
    example = taught(game).example(boxes(game)[edition])
    return count(*(say(beat.words, example.names) for beat in example.beats)) / ALOUD
