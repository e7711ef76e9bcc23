"""The calls that every game's pages make in the same way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from crownbook_engine.protocol import Game

from .lab import Lab
from .lesson import Lesson
from .lessons import Lessons
from .reference import Sheet, numbered_rules


@dataclass(frozen=True)
class Chapter:
    """The names of ``lessons`` and ``labs`` are in readers' saves and links, so they stay."""

    game: Game
    style: Path
    lessons: Mapping[str, Sequence[Lesson]]
    labs: Mapping[str, Callable[[], Lab]]

    def lesson(self, name: str) -> Lessons:
        """Show one series of lessons."""
        return Lessons(self.game, self.style, self.lessons[name], name)

    def lab(self, name: str) -> Lab:
        """Show one lab. Its ``to_plotly()`` gives the chart as a ``go.Figure``."""
        return self.labs[name]().named(name)

    def rules(self, first: int, last: int) -> Sheet:
        """Show a run of the numbered rules."""
        return numbered_rules(self.game.rulebook, first, last)
