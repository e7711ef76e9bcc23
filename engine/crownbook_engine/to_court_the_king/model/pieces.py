"""The twenty cards, and what a hand of them gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ...core.dice import FACES, Dice
from .costs import Cost, Groups, Only, Run, Strength, Total, TripleAndPair

Hand = tuple[str, ...]
Edition = Literal["italian", "english"]
EDITIONS: tuple[Edition, ...] = ("italian", "english")
"""The English rules allow no card before the first roll, and never run out of Fools (R1, R7)."""
PLAYERS = range(2, 6)
MOST_DICE = 20
"""The rolls of any more cannot be counted exactly in a float."""
MOST_CHARLATANS = 18
"""The most in one hand, 36 turns' worth. The rolls of many more dice could not be listed."""
_COPIES = {
    2: (2, 2, 1, 1, 1, 1),
    3: (3, 2, 2, 2, 2, 1),
    4: (4, 3, 3, 2, 2, 1),
    5: (5, 4, 3, 3, 3, 1),
}


@dataclass(frozen=True)
class Card:
    """A courtier. It gives ``bonus`` dice, or ``adds`` a die, or ``changes`` active dice."""

    tier: int
    cost: Cost
    bonus: int = 0
    adds: Dice = ()
    changes: bool = False


CARDS = {
    "fool": Card(0, Cost(), changes=True),
    "charlatan": Card(0, Cost(), bonus=1),
    "farmer": Card(1, Groups(1, 2), bonus=1),
    "serving_maid": Card(1, Only((1, 3, 5)), changes=True),
    "philosopher": Card(1, Only((2, 4, 6)), changes=True),
    "laborer": Card(1, Total(15), adds=(1,)),
    "guard": Card(1, Groups(1, 3), adds=(2,)),
    "hunter": Card(2, Groups(1, 4), adds=(3,)),
    "astronomer": Card(2, Groups(2, 2), changes=True),
    "merchant": Card(2, Total(20), changes=True),
    "noblewoman": Card(3, TripleAndPair(), changes=True),
    "pawn_broker": Card(3, Total(30), adds=(4,)),
    "knight": Card(3, Groups(1, 5), adds=(5,)),
    "magician": Card(3, Run(5), changes=True),
    "alchemist": Card(4, Run(6), changes=True),
    "bishop": Card(4, Groups(3, 2), adds=(6,)),
    "nobleman": Card(4, Groups(2, 3), changes=True),
    "general": Card(4, Groups(1, 6), bonus=2),
    "queen": Card(5, Groups(1, 7), adds=FACES),
    "king": Card(5, Groups(1, 7)),
}
FOR_SALE = tuple(card for card in CARDS if card not in {"charlatan", "queen"})
MOST_MADE_UP = 6
MADE_UP = {(face, copy): f"adds_{face}_{copy}" for face in FACES for copy in range(MOST_MADE_UP)}
"""Add cards that are in no box, for questions."""
ANY_CARD = CARDS | {card: Card(0, Cost(), adds=(face,)) for (face, _), card in MADE_UP.items()}
_ORDER = {card: place for place, card in enumerate(ANY_CARD)}


def copies(card: str, players: int) -> int:
    """Count the copies of a card in a new display (TCK-2). Charlatans are Fools, flipped."""
    return _COPIES[players][CARDS[card].tier]


def grandeur(card: str) -> tuple[bool, bool, int, int]:
    """Order cards for show: the King, then those that bring dice, and each kind by its tier."""
    about = CARDS[card]
    return card == "king", bool(about.bonus or about.adds), about.tier, about.bonus


def most_fools(edition: Edition) -> int:
    """Count the Fools and Charlatans that one player can come to hold."""
    return MOST_CHARLATANS if edition == "english" else copies("fool", PLAYERS[-1])


def fools(hand: Hand) -> int:
    """Count the Fools in a hand, whichever side is up."""
    return hand.count("fool") + hand.count("charlatan")


def in_order(cards: Iterable[str]) -> Hand:
    """Sort cards as the display has them."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def starting_dice(hand: Hand) -> int:
    """Count the dice that a turn starts with (TCK-7)."""
    return 3 + sum(ANY_CARD[card].bonus for card in hand)


def add_cards(cards: Iterable[str]) -> Hand:
    """Pick out the cards that add a die."""
    return tuple(card for card in cards if ANY_CARD[card].adds)


def usable(hand: Hand) -> Hand:
    """Pick out the add and change cards."""
    return tuple(card for card in hand if ANY_CARD[card].adds or ANY_CARD[card].changes)


def most_dice(hand: Hand) -> int:
    """Count the dice that a hand can bring into one turn."""
    return starting_dice(hand) + len(add_cards(hand))


def with_card(hand: Hand, card: str) -> Hand:
    """Return a hand after a purchase. The King is held apart, and brings the Queen."""
    if card == "charlatan":
        hand = tuple(held for held in hand if held != "fool")
    return in_order((*hand, "queen" if card == "king" else card))


def to_take_king(hand: Hand, mark: Strength) -> Strength:
    """Return the weakest result with which a hand takes the King (TCK-21, TCK-22)."""
    return mark if "queen" in hand else mark.next()
