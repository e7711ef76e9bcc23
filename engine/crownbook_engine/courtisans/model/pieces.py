"""The courtiers, and the places where they can lie. Both are small whole numbers."""

from typing import NamedTuple

from ...core.reading import NamesLike, Vocabulary

FAMILIES = ("Butterfly", "Toad", "Nightingale", "Hare", "Stag", "Carp")
ITALIAN_FAMILIES = ("Farfalla", "Rospo", "Usignolo", "Lepre", "Cervo", "Carpa")
ROLES = ("Courtier", "Noble", "Guard", "Spy", "Assassin")
ITALIAN_ROLES = ("Cortigiano", "Nobile", "Guardia", "Spia", "Assassino")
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
CARD_NAMES = (*(f"{family} {role}" for family in FAMILIES for role in ROLES), "Spy", "card")

ABOVE, BELOW, DOMAIN = range(3)
"""A place is a side of the mat, or ``DOMAIN + seat``."""

TURNS_EACH = {2: 10, 3: 8, 4: 7, 5: 6}
HAND = 3

_CARDS = Vocabulary(
    "card",
    {
        str(card): (
            CARD_NAMES[card],
            f"{ITALIAN_ROLES[ROLE[card]]} {ITALIAN_FAMILIES[FAMILY[card]]}",
            *((FAMILIES[FAMILY[card]], ITALIAN_FAMILIES[FAMILY[card]]) * (ROLE[card] == PLAIN)),
        )
        for card in range(KINDS)
    },
)


class Piece(NamedTuple):
    """A card that the seat ``by`` has played to a place. It is ``gone`` once eliminated."""

    card: int
    place: int
    by: int
    gone: bool = False


def card_of(family: int, role: int) -> int:
    """Return the card of a family and a role."""
    return 5 * family + role


def read_card(name: str) -> int:
    """Read a card such as ``hare noble``. A family alone is its plain Courtier."""
    return int(_CARDS.read(name))


def read_cards(names: NamesLike) -> list[int]:
    """Read a list of cards, such as ``2 toad nobles, carp spy``."""
    return [int(card) for card in _CARDS.read_all(names)]


def area_of(place: int) -> int:
    """Return a place's area: the two sides of the mat are one."""
    return ABOVE if place == BELOW else place


def place_words(place: int) -> str:
    """Say where a card lies."""
    if place < DOMAIN:
        return f"{'above' if place == ABOVE else 'below'} the mat"
    return f"in front of player {place - DOMAIN + 1}"


def removed(players: int) -> int:
    """Count the cards that stay in the box, unseen."""
    return len(DECK) - HAND * players * TURNS_EACH[players]
