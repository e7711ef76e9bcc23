"""The one shape that every game has: states, views, moves and bots."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import Enum
from fractions import Fraction
from pkgutil import resolve_name
from random import Random
from typing import Any, ClassVar, Final, Generic, Literal, Self, TypeVar

from .events import Event
from .reading import native, quote
from .words import NUMBERED, Names, Sketch, listed, move_words, plural, sketch
from .work import Work, finish


class Chance(Enum):
    """The player who rolls the dice and deals the cards."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"


CHANCE: Final = Chance.CHANCE
Mover = int | Literal[Chance.CHANCE] | None


def check_seat(seat: object, players: int, *, first: bool = False) -> int:
    """Return a value that is one of a table's seats, or raise a ``ValueError``."""
    seat = seat if type(seat) is int else native(seat)
    if type(seat) is not int or not 0 <= seat < players:
        lead = "The first player needs a seat. " if first else ""
        raise ValueError(f"{lead}Seats run from 0 to {players - 1}, not {quote(seat)}.")
    return seat


def _code(value: object) -> str:
    if isinstance(value, tuple):
        return "".join(map(_code, value))
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


class Move:
    """A seat's move or an outcome of chance: a frozen dataclass, whose ``str`` is English.

    Saves hold its code, so its ``verb``, and the order and meaning of its fields, never change.
    """

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]
    verb: ClassVar[str]

    @property
    def code(self) -> str:
        """A short ASCII id that never changes, such as ``keep:5``."""
        parts = (_code(getattr(self, field.name)) for field in fields(self))
        return ":".join([self.verb, *parts]).rstrip(":")

    def words(self, names: Names) -> str:
        """Tell the move as an order."""
        return move_words(self, names)

    def __str__(self) -> str:
        return self.words(NUMBERED)


class _Pictured(ABC):
    """How states and views print. Their dataclasses say ``repr=False``, to leave this in force."""

    __slots__ = ()

    @abstractmethod
    def _heading(self, title: str) -> str:
        """Write the first line."""

    def _label(self, title: str) -> str:
        return self._heading(title)

    def __repr__(self) -> str:
        return f"<{self._label(sketch(self, NUMBERED).title)}>"

    def __str__(self) -> str:
        title, lines = sketch(self, NUMBERED)
        return "\n".join([self._heading(title), *lines])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str | None:
        """Have a notebook draw the board. The engine needs the widgets for nothing else."""
        try:
            picture = resolve_name("crownbook_widgets.notebook.pictures:picture")
        except ImportError:
            return None
        drawn: str | None = picture(self)
        return drawn


class State(_Pictured):
    """A whole position, secrets included. Immutable and hashable."""

    __slots__ = ()

    @property
    @abstractmethod
    def players(self) -> int:
        """The number of seats."""

    @property
    @abstractmethod
    def to_move(self) -> Mover:
        """A seat from 0, ``CHANCE``, or ``None`` when the game is over."""

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the game is over."""

    @abstractmethod
    def moves(self) -> Sequence[Move]:
        """List the legal moves of the seat to move; none at ``CHANCE`` or after the end."""

    @abstractmethod
    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        """List each outcome with its exact probability; none unless ``CHANCE`` is to move."""

    @abstractmethod
    def sample(self, rng: Random) -> Move:
        """Draw one outcome at ``CHANCE``, without listing them all."""

    @abstractmethod
    def play(self, move: Move) -> Self:
        """Return the state after a move or an outcome, or raise ``IllegalMove``."""

    @abstractmethod
    def events(self, move: Move) -> Sequence[Event]:
        """List what a legal move sets off, secrets included. Mask them before anyone looks."""

    @abstractmethod
    def view(self, seat: int) -> View:
        """Return what one seat may know."""

    @abstractmethod
    def to_text(self) -> str:
        """Write the state as short, URL-safe, versioned text that ``from_text`` reads."""

    def onlooker(self, seat: int) -> View:
        """Return what everyone knows, from one seat's chair. A game with secrets hides them all."""
        return self.view(seat)

    def shown(self, move: Move) -> Move:
        """Return a move from this state as the whole table sees it, with any secret left out."""
        return move

    def move(self, code: str) -> Move:
        """Return the legal move or outcome that has a code, or raise a ``ValueError``."""
        legal = self.moves() or [outcome for outcome, _ in self.chances()]
        for move in legal:
            if move.code == code:
                return move
        some = ", ".join(move.code for move in legal[:6]) + ", …" * (len(legal) > 6)
        why = f"Legal here: {some}" if legal else "The game is over."
        raise ValueError(f"No legal move has the code {quote(code)}. {why}")

    def _heading(self, title: str) -> str:
        if (seat := self.to_move) is None:
            winners = listed([NUMBERED[winner] for winner in self.winners])
            now = f"won by {winners}" if winners else "over, with no winner"
        else:
            now = f"{'chance' if seat is CHANCE else NUMBERED[seat]} to move"
        return f"{title}, {plural(self.players, 'player')}: {now}"

    def _label(self, title: str) -> str:
        return f"{title}: {self.to_text()}"


class View(_Pictured):
    """What one seat may know. Equal whenever that seat cannot tell two states apart."""

    __slots__ = ()
    seat: int

    @property
    @abstractmethod
    def to_move(self) -> Mover:
        """Who moves next."""

    @abstractmethod
    def moves(self) -> Sequence[Move]:
        """List this seat's legal moves; none when it is not to move."""

    @abstractmethod
    def redeal(self, rng: Random) -> State:
        """Return a full state that this seat cannot tell from the real one."""

    def _heading(self, title: str) -> str:
        return f"{self.redeal(Random(0))._heading(title)} ({NUMBERED.whose(self.seat)} view)"


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


@dataclass(frozen=True, repr=False)
class OpenView(View, Generic[S]):
    """A seat's view of a game that has no secrets."""

    seat: int
    state: S

    def __post_init__(self) -> None:
        object.__setattr__(self, "seat", check_seat(self.seat, self.state.players))

    @property
    def to_move(self) -> Mover:
        return self.state.to_move

    def moves(self) -> Sequence[Move]:
        return self.state.moves() if self.to_move == self.seat else ()

    def redeal(self, rng: Random) -> S:
        return self.state


@sketch.register(OpenView)
def _open_view(view: OpenView[State], names: Names) -> Sketch:
    return sketch(view.state, names)


class Bot(ABC, Generic[V]):
    """A player that decides from its own view alone."""

    def choose(self, view: V, rng: Random) -> Move:
        """Return a legal move for the view's seat, which must be the one to move."""
        if view.to_move != view.seat:
            raise ValueError(f"Seat {view.seat} is not to move.")
        return finish(self.think(view, rng))

    @abstractmethod
    def think(self, view: V, rng: Random) -> Work[Move]:
        """Choose in slices, so that a table stays responsive meanwhile."""


class RandomBot(Bot[View]):
    """Plays every legal move equally often."""

    def think(self, view: View, rng: Random) -> Work[Move]:
        yield
        return rng.choice(view.moves())
