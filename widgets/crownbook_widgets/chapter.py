"""The calls that every game's pages make in the same way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import ipywidgets

from .play.equipment import Equipment
from .play.table import TableShell
from .teach.lab import Lab
from .teach.lesson import Lesson
from .teach.path import Path, ShortPath, stops
from .teach.puzzles import Puzzles
from .teach.reference import RulesBox, Sheet, glossary, numbered_rules, numbered_rulings, words_of
from .teach.series import LessonSeries
from .teach.strategy import strategy_guide
from .teach.unboxing import SetUp, Unboxing
from .teach.walkthrough import Teach, Walkthrough


@dataclass(frozen=True)
class Chapter:
    """The names of ``lessons`` and ``labs`` are in readers' saves and links, so they stay.

    ``by_edition`` has the same series again for each edition in which they go otherwise.
    """

    equipment: Equipment
    lessons: Mapping[str, Sequence[Lesson]]
    labs: Mapping[str, Callable[[], Lab]]
    path: Path = field(default_factory=dict)
    set_up: SetUp | None = None
    example: Teach | None = None
    by_edition: Mapping[str, Mapping[str, Sequence[Lesson]]] = field(default_factory=dict)

    def play(self, seed: int | None = None) -> ipywidgets.VBox:
        """Show the whole game. A ``seed`` gives the same cards and dice every time."""
        puzzles = Puzzles(self.equipment, is_saved=True)
        table = TableShell(self.equipment, self.equipment.seating(), seed, is_saved=True)
        table.replay.reviewer.offer = puzzles.take
        return ipywidgets.VBox([table, puzzles])

    def lesson(self, name: str) -> LessonSeries:
        """Show one series of lessons."""
        editions = {key: every[name] for key, every in self.by_edition.items() if name in every}
        return LessonSeries(self.equipment, self.lessons[name], name, editions, stops(self.path))

    def unbox(self) -> Unboxing:
        """Show how to set a real table up, for any number of players."""
        assert self.set_up
        return Unboxing(self.equipment, self.set_up)

    def explain(self) -> Walkthrough:
        """Show the teach: words to read aloud, over an example."""
        assert self.example
        return Walkthrough(self.equipment, self.example)

    def short_path(self) -> ShortPath:
        """Show how far the reader is along the lessons that a first game needs."""
        return ShortPath(self.equipment.game.id, self.path)

    def lab(self, name: str) -> Lab:
        """Show one lab. Its ``to_plotly()`` gives the chart as a ``go.Figure``."""
        return self.labs[name]().named(name)

    def strategy(self) -> Sheet:
        """Show the strategy guide."""
        return strategy_guide(self.equipment.game.id)

    def ask(self) -> RulesBox:
        """Show the box that answers a question about the rules."""
        return RulesBox(self.equipment.game.id)

    def rules(self, first: int, last: int) -> Sheet:
        """Show a run of the numbered rules."""
        return numbered_rules(self.equipment.game.rulebook, first, last)

    def rulings(self) -> Sheet:
        """Show the rulings."""
        return numbered_rulings(words_of(self.equipment.game, "rulings").RULINGS)

    def glossary(self) -> Sheet:
        """Show the glossary."""
        return glossary(words_of(self.equipment.game, "rulings").GLOSSARY)
