"""The courtiers, and the places where they can lie. Both are small whole numbers."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

SIX = range(6)
"""The families."""
PLAIN, NOBLE, GUARD, SPY, ASSASSIN = range(5)
COPIES = (4, 4, 3, 2, 2)
"""How many cards of each role a family has."""

KINDS = 30
"""A card is ``5 * family + role``. The two numbers after those stand for cards unseen."""
FACE_DOWN, HIDDEN = 30, 31

FAMILY = (*(card // 5 for card in range(KINDS)), -1, -1)
ROLE = (*(card % 5 for card in range(KINDS)), SPY, -1)
WEIGHT = tuple(2 if role == NOBLE else 1 for role in ROLE)
DECK = tuple(card for card in range(KINDS) for _ in range(COPIES[ROLE[card]]))

ABOVE, BELOW, DOMAIN = range(3)
"""A place is a side of the mat, or ``DOMAIN + seat``."""

TURNS_EACH = {2: 10, 3: 8, 4: 7, 5: 6}
HAND = 3


class Played(NamedTuple):
    """A card that the seat ``by`` has played to a place. It is ``gone`` once eliminated."""

    card: int
    place: int
    by: int
    gone: bool = False


def card_of(family: int, role: int) -> int:
    """Return the card of a family and a role."""
    return 5 * family + role


def area_of(place: int) -> int:
    """Return a place's area: the two sides of the mat are one."""
    return ABOVE if place == BELOW else place


def stock_without(cards: Iterable[int]) -> tuple[int, ...]:
    """Return the rest of the deck."""
    return tuple((Counter(DECK) - Counter(cards)).elements())


def removed(players: int) -> int:
    """Count the cards that stay in the box, unseen."""
    return len(DECK) - HAND * players * TURNS_EACH[players]
