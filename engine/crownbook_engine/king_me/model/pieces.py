"""The thirteen characters, and the stand-in goal cards that name six of them each."""

from functools import cache

Card = int
"""A goal card's favourites: bit ``who`` is set for each."""
Deck = tuple[Card, ...]


IDS = "abcdefgilmnop"
EVERYONE = range(len(IDS))
FAVOURITES = 6
CARDS = 26


def card_of(ids: str) -> Card:
    """Make a card from its favourites' ids, as in ``bdemnp``."""
    return sum(1 << IDS.index(letter) for letter in set(ids))


@cache
def favourites(card: Card) -> tuple[int, ...]:
    """List the characters on a card."""
    return tuple(who for who in EVERYONE if card >> who & 1)


STAND_IN: Deck = tuple(
    sum(1 << (who + shift) % len(IDS) for who in pattern)
    for pattern in ((1, 3, 4, 9, 10, 12), (2, 5, 6, 7, 8, 11))
    for shift in EVERYONE
)
"""The squares and the non-squares modulo 13, shifted: every pair shares five cards."""
