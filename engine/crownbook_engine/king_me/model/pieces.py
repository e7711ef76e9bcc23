"""The thirteen characters, and the stand-in goal cards that name six of them each."""

from functools import cache
from typing import Literal, NamedTuple

Card = int
"""A goal card's favourites: bit ``who`` is set for each."""
Deck = tuple[Card, ...]


class Character(NamedTuple):
    """A character. ``verified`` says how much of it a source confirms; the rest is a stand-in."""

    name: str
    trade: str
    verified: Literal["both", "name", "neither"]


CAST = (
    Character("Alighiero", "Stable boy", "name"),
    Character("Beatrice", "Seamstress", "neither"),
    Character("Clemente", "Sergeant", "neither"),
    Character("Dario", "Antiquarian", "neither"),
    Character("Ernesto", "Duke", "both"),
    Character("Fiorello", "Painter", "neither"),
    Character("Gavino", "Paladin", "neither"),
    Character("Irina", "Farmer", "both"),
    Character("Leonardo", "Messenger", "neither"),
    Character("Merlino", "Wanderer", "neither"),
    Character("Natale", "Guardian", "neither"),
    Character("Odessa", "Countess", "name"),
    Character("Piero", "Cook", "both"),
)
NAMES = tuple(character.name for character in CAST)
IDS = "".join(name[0].lower() for name in NAMES)
EVERYONE = range(len(CAST))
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
    sum(1 << (who + shift) % len(CAST) for who in pattern)
    for pattern in ((1, 3, 4, 9, 10, 12), (2, 5, 6, 7, 8, 11))
    for shift in EVERYONE
)
"""The squares and the non-squares modulo 13, shifted: every pair shares five cards."""


def check_deck(deck: Deck) -> None:
    """Raise a ``ValueError`` unless these are 26 different cards of six favourites."""
    if len(deck) != CARDS:
        raise ValueError(f"The box has {CARDS} goal cards, not {len(deck)}.")
    for at, card in enumerate(deck):
        if type(card) is not int or card >> len(CAST) or card.bit_count() != FAVOURITES:
            raise ValueError(f"Goal card {at + 1} does not name six of the thirteen characters.")
        if card in deck[:at]:
            raise ValueError(f"Goal cards {deck.index(card) + 1} and {at + 1} are the same.")
