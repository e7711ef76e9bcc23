"""The calls that every game's pages make in the same way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import ipywidgets

from .play.equipment import Equipment
from .play.table import TableShell
from .teach.lab import Lab
from .teach.lesson import Lesson
from .teach.reference import Sheet, glossary, numbered_rules, numbered_rulings, words_of
from .teach.series import LessonSeries


@dataclass(frozen=True)
class Chapter:
    """The names of ``lessons`` and ``labs`` are in readers' saves and links, so they stay."""

    equipment: Equipment
    lessons: Mapping[str, Sequence[Lesson]]
    labs: Mapping[str, Callable[[], Lab]]

    def play(self, seed: int | None = None) -> ipywidgets.VBox:
        """Show the whole game. A ``seed`` gives the same cards and dice every time."""
        puzzles = LessonSeries(self.equipment, ())
        table = TableShell(self.equipment, self.equipment.seating(), seed, is_saved=True)
        table.reviewer.offer = puzzles.offer_puzzles
        return ipywidgets.VBox([table, puzzles])

    def lesson(self, name: str) -> LessonSeries:
        """Show one series of lessons."""
        return LessonSeries(self.equipment, self.lessons[name], name)

    def lab(self, name: str) -> Lab:
        """Show one lab. Its ``to_plotly()`` gives the chart as a ``go.Figure``."""
        return self.labs[name]().named(name)

    def rules(self, first: int, last: int) -> Sheet:
        """Show a run of the numbered rules."""
        return numbered_rules(self.equipment.game.rulebook, first, last)

    def rulings(self) -> Sheet:
        """Show the rulings."""
        return numbered_rulings(words_of(self.equipment.game, "rulings").RULINGS)

    def glossary(self) -> Sheet:
        """Show the glossary."""
        return glossary(words_of(self.equipment.game, "rulings").GLOSSARY)
