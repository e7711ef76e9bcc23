"""The moves. A turn is three ``Play``s, and an Assassin with a target adds a decision."""

from dataclasses import dataclass

from ...core.protocol import Move
from .missions import MISSIONS, SECRET
from .pieces import CARD_NAMES, DOMAIN, FACE_DOWN, HIDDEN, KINDS, TURNS_EACH, place_words


@dataclass(frozen=True, slots=True)
class Play(Move):
    """Play a card from the hand to a place."""

    card: int
    place: int

    def __str__(self) -> str:
        card = "a Spy" if self.card == FACE_DOWN else f"the {CARD_NAMES[self.card]}"
        return f"Play {card} {place_words(self.place)}"


@dataclass(frozen=True, slots=True)
class Eliminate(Move):
    """Have the Assassin just played eliminate a face-up card. Copies in one place are alike."""

    card: int
    place: int

    def __str__(self) -> str:
        return f"Eliminate the {CARD_NAMES[self.card]} {place_words(self.place)}"


@dataclass(frozen=True, slots=True)
class EliminateSpy(Move):
    """Have it eliminate a Spy. Spies are numbered from 1, in the order that they were played."""

    number: int

    def __str__(self) -> str:
        return f"Eliminate Spy {self.number}"


@dataclass(frozen=True, slots=True)
class Spare(Move):
    """Have it eliminate nobody."""

    def __str__(self) -> str:
        return "Spare everyone"


@dataclass(frozen=True, slots=True)
class Deal(Move):
    """Chance's move: the next card of the pile goes to the seat whose hand is short."""

    card: int

    def __str__(self) -> str:
        return "Deal a card" if self.card == HIDDEN else f"Deal the {CARD_NAMES[self.card]}"


@dataclass(frozen=True, slots=True)
class DealMission(Move):
    """Chance's move: a mission goes to the first seat that lacks one."""

    mission: int

    def __str__(self) -> str:
        if self.mission == SECRET:
            return "Deal a mission"
        return f"Deal the mission “{MISSIONS[self.mission].title}”"


# Listing and sampling moves hands out these, made once.
PLAYS = tuple(
    tuple(Play(card, place) for place in range(DOMAIN + max(TURNS_EACH))) for card in range(KINDS)
)
DEALS = tuple(map(Deal, range(KINDS)))
SPARE = Spare()
