"""The moves, the deal, and the public record that they leave."""

from dataclasses import dataclass
from typing import NamedTuple

from ...core.protocol import Move
from .castle import THRONE
from .pieces import EVERYONE, NAMES


@dataclass(frozen=True, slots=True)
class Place(Move):
    """Put a waiting character on a floor."""

    who: int
    floor: int

    def __str__(self) -> str:
        return f"Place {NAMES[self.who]} on floor {self.floor}"


@dataclass(frozen=True, slots=True)
class Raise(Move):
    """Move a character up one level."""

    who: int

    def __str__(self) -> str:
        return f"Raise {NAMES[self.who]}"


@dataclass(frozen=True, slots=True)
class Vote(Move):
    """Commit a vote card. The table sees it face down, as ``Vote(None)``."""

    yes: bool | None

    def __str__(self) -> str:
        return "Vote in secret" if self.yes is None else "Vote Yes" if self.yes else "Vote No"


@dataclass(frozen=True, slots=True)
class Deal(Move):
    """Give the next seat the goal card at this place in the deck. The table sees ``Deal(None)``."""

    card: int | None

    def __str__(self) -> str:
        return "Deal a goal card" if self.card is None else f"Deal goal card {self.card + 1}"


YES, NO = Vote(yes=True), Vote(yes=False)
RAISES = tuple(map(Raise, EVERYONE))
PLACES = tuple(tuple(Place(who, floor) for floor in range(THRONE)) for who in EVERYONE)


class Step(NamedTuple):
    """A seat placed a character on a level, or raised it there."""

    seat: int
    who: int
    level: int


class Election(NamedTuple):
    """A vote on the candidate that ``seat`` put up, and the seats that said No."""

    seat: int
    who: int
    vetoes: tuple[int, ...]


class Round(NamedTuple):
    """A finished round: each seat's goal card, by its place in the deck, and its score."""

    goals: tuple[int, ...]
    scores: tuple[int, ...]
