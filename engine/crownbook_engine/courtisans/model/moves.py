"""The moves. A turn is three ``Play``s, and an Assassin with a target adds a decision."""

from dataclasses import dataclass

from ...core.protocol import Move
from .pieces import DOMAIN, KINDS, TURNS_EACH


class CourtisansMove(Move):
    """Any move of this game."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Play(CourtisansMove):
    """Play a card from the hand to a place."""

    verb = "play"
    card: int
    place: int


@dataclass(frozen=True, slots=True)
class Eliminate(CourtisansMove):
    """Have the Assassin just played eliminate a face-up card. Copies in one place are alike."""

    verb = "eliminate"
    card: int
    place: int


@dataclass(frozen=True, slots=True)
class EliminateSpy(CourtisansMove):
    """Have it eliminate a Spy. Spies are numbered from 1, in the order that they were played."""

    verb = "eliminate_spy"
    number: int


@dataclass(frozen=True, slots=True)
class Spare(CourtisansMove):
    """Have it eliminate nobody."""

    verb = "spare"


@dataclass(frozen=True, slots=True)
class Deal(CourtisansMove):
    """Chance's move: the next card of the pile goes to the seat whose hand is short."""

    verb = "deal"
    card: int


@dataclass(frozen=True, slots=True)
class DealMission(CourtisansMove):
    """Chance's move: a mission goes to the first seat that lacks one."""

    verb = "deal_mission"
    mission: int


# Listing and sampling moves hands out these, made once.
PLAYS = tuple(
    tuple(Play(card, place) for place in range(DOMAIN + max(TURNS_EACH))) for card in range(KINDS)
)
DEALS = tuple(map(Deal, range(KINDS)))
SPARE = Spare()
