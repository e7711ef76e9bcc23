"""What a game gives the shared widgets: a board that draws a view and turns touches into moves."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Self

from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move, V
from crownbook_engine.core.words import Names

from ..charts.odds_panel import OddsPanel
from ..kit.frame import Panel
from ..kit.markup import Content, Html
from .marks import NO_MARKS, Marks


@dataclass(frozen=True)
class Scene:
    """What surrounds the board. ``live`` is true while the reader may move.

    ``latest`` holds the events of the last move as far as they have been shown, and ``earlier``
    those before it, back to the reader's own. While the playback dwells on one, that is the
    ``event``, the view is its position if it has one, and ``coming`` holds the rest.
    ``changes`` marks how each gauge has moved. While the table ``is_covered``, the view is an
    onlooker's, and the curtain lies over the foot of the board. ``advised`` is a line of play
    from this view, for the board to point out, live or not. The board turns it into ``marks``.
    """

    names: Names
    live: bool
    pins: Mapping[str, str]
    event: Event | None = None
    earlier: Sequence[Event] = ()
    latest: Sequence[Event] = ()
    coming: Sequence[Event] = ()
    changes: Mapping[str, Html] = field(default_factory=dict)
    is_covered: bool = False
    advised: Sequence[Move] = ()
    marks: Marks = NO_MARKS


class Drawing(NamedTuple):
    """What to do now, in two short lines at most; all that a turn needs; and sheets of detail.

    With no ``prompt``, the last line of the log stands there, so that a rival can be followed.
    """

    prompt: Content
    board: Content
    panels: Mapping[str, Panel] = {}


class Board(ABC, Generic[V]):
    """How one game lies on the table: an immutable value, so that undo restores it too.

    A board holds only what the rules do not, such as which die lies where or which card is
    picked up. It sees views and keeps none, and sees moves only as the whole table does.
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

    def after(self, move: Move, before: V, view: V) -> Self:
        """Follow a move, given the view that it was made in and the one that it led to."""
        return self.at_rest()

    @abstractmethod
    def odds(self, view: V, names: Names) -> Generator[OddsPanel | None, None, None]:
        """Work out the live odds in slices, yielding them whenever there is more to show."""

    def dwell(self, event: Event, *, is_last: bool) -> float:
        """Say for how many seconds the playback stays on an event. With 0 it goes straight on."""
        return 0

    def at_rest(self) -> Self:
        """Put down whatever is picked up."""
        return self

    def for_puzzle(self) -> Self:
        """Lay the position out as the review's puzzles show it, with no aim chosen."""
        return self.at_rest()

    def pause(self, move: Move | None) -> float:
        """Say for how many seconds a move stays on show before a bot makes the next."""
        return 0.7
