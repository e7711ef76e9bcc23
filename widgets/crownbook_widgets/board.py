"""What a game gives the shared widgets: a board that draws a view and turns touches into moves."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Self

from crownbook_engine.protocol import Move, V

from .chart import Chart
from .markup import Content, Html, tag


@dataclass(frozen=True)
class Outlook:
    """The live odds: a chart, any ``more`` under it, and short figures to pin on the pieces."""

    chart: Chart | None = None
    pins: Mapping[str, str] = field(default_factory=dict)
    more: Sequence[Chart | Html] = ()

    def draw(self, *, stale: bool = False) -> Content:
        """Draw the panel, if there is anything to put in it."""
        parts = [*filter(None, [self.chart]), *self.more]
        drawn = [part.draw(stale=stale) if isinstance(part, Chart) else part for part in parts]
        return tag("section.cb-panel.cb-odds", drawn, data_key="odds") if drawn else None


@dataclass(frozen=True)
class Scene:
    """What surrounds the board. ``live`` is true while the reader may move."""

    names: Sequence[str]
    live: bool
    pins: Mapping[str, str]


class Drawing(NamedTuple):
    """A board in two parts. A phone shows the coach between them."""

    near: Content
    far: Content = None


class Board(ABC, Generic[V]):
    """How one game lies on the table: an immutable value, so that undo restores it too.

    A board holds only what the rules do not, such as which die lies where or which card is
    picked up. It sees views, never states, and moves only as the whole table is shown them.
    """

    @property
    def aim(self) -> Hashable:
        """What the reader has chosen to play for, as the game's adviser knows it."""
        return None

    @property
    def draft(self) -> Hashable:
        """The move that the reader is still arranging. The odds are redone when it changes."""
        return None

    @abstractmethod
    def draw(self, view: V, scene: Scene) -> Drawing:
        """Draw the position."""

    @abstractmethod
    def touch(self, view: V, verb: str, detail: str) -> tuple[Self, Sequence[Move]]:
        """Answer a touch with the board as it then lies and any moves, or ``IllegalMove``."""

    @abstractmethod
    def after(self, move: Move, before: V, view: V) -> Self:
        """Follow a move, given the view that it was made in and the one that it led to."""

    @abstractmethod
    def narrate(
        self, log: tuple[str, ...], move: Move, before: V, after: V, names: Sequence[str]
    ) -> tuple[str, ...]:
        """Return the log with a move told in it. Everyone reads the log, so it has no secrets."""

    @abstractmethod
    def outlook(self, view: V, names: Sequence[str]) -> Generator[Outlook | None, None, None]:
        """Work out the live odds in slices, yielding them whenever there is more to show."""

    @property
    def untold(self) -> int:
        """How many steps that the last move set off are still to be shown, a log line each."""
        return 0

    def tell_next(self) -> tuple[Self, float]:
        """Show the next of those steps. Also say for how many seconds the present one stays."""
        return self, 0

    def at_rest(self) -> Self:
        """Put down whatever is picked up."""
        return self

    def for_puzzle(self) -> Self:
        """Lay the position out as the review's puzzles show it, with no aim chosen."""
        return self.at_rest()

    def pause(self, move: Move | None) -> float:
        """Say for how many seconds a move stays on show before a bot makes the next."""
        return 0.7
