"""The one shape that every game has: states, views, moves and bots."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any, Final, Generic, Literal, Self, TypeVar

from .reading import native, quote
from .work import Work, finish

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from fractions import Fraction
    from random import Random

    from .advice import Adviser
    from .rulebook import Rulebook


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


class Move:
    """A seat's move or an outcome of chance: a hashable value whose ``str`` is English."""

    __slots__ = ()


class State(ABC):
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
    def view(self, seat: int) -> View:
        """Return what one seat may know."""

    @abstractmethod
    def to_text(self) -> str:
        """Write the state as short, URL-safe, versioned text that ``from_text`` reads."""

    def shown(self, move: Move) -> Move:
        """Return a move from this state as the whole table sees it, with any secret left out."""
        return move

    def reveals(self, move: Move) -> bool:
        """Tell whether a seat's move shows anyone something that was hidden from them."""
        return False


class View(ABC):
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


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Game:
    """A game's entry in the registry.

    ``options`` lists the values of each keyword that ``start`` takes beside ``players``.
    Position texts open with ``tag`` and a version; ``readers`` has one reader per version.
    ``secrets`` names what a whole position gives away; an open game has none.
    """

    id: str
    title: str
    players: range
    options: Mapping[str, Sequence[object]]
    start: Callable[..., State]
    tag: str
    readers: Mapping[int, Callable[[str], State]]
    rulebook: Rulebook
    bots: Mapping[str, Bot[Any]]
    adviser: Adviser[Any]
    secrets: str = ""

    @property
    def fewest(self) -> int:
        """The smallest table at which there is a rival."""
        return max(2, self.players[0])
