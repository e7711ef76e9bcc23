"""The moves, the deal, and the public record that they leave."""

from dataclasses import dataclass
from typing import NamedTuple

from ...core.protocol import Move
from .castle import THRONE
from .pieces import EVERYONE


class KingMeMove(Move):
    """Any move of this game."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Place(KingMeMove):
    """Put a waiting character on a floor."""

    verb = "place"
    who: int
    floor: int


@dataclass(frozen=True, slots=True)
class Raise(KingMeMove):
    """Move a character up one level."""

    verb = "raise"
    who: int


@dataclass(frozen=True, slots=True)
class Vote(KingMeMove):
    """Commit a vote card. The table sees it face down, as ``Vote(None)``."""

    verb = "vote"
    yes: bool | None


@dataclass(frozen=True, slots=True)
class Deal(KingMeMove):
    """Give the next seat the goal card at this place in the deck. The table sees ``Deal(None)``."""

    verb = "deal"
    card: int | None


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
