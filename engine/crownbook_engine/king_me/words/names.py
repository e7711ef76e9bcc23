"""What the characters and the levels are called."""

from typing import NamedTuple

from ...core.words import Names


class Character(NamedTuple):
    """A character. One whose name and trade no source confirms ``is_stand_in``."""

    name: str
    trade: str
    is_stand_in: bool = False


CAST = (
    Character("Alighiero", "Squire"),
    Character("Beatrice", "Seamstress", is_stand_in=True),
    Character("Clemente", "Sergeant"),
    Character("Dario", "Antiquarian", is_stand_in=True),
    Character("Ernesto", "Duke"),
    Character("Fiorello", "Painter", is_stand_in=True),
    Character("Gavino", "Paladin", is_stand_in=True),
    Character("Irina", "Farmer"),
    Character("Leonardo", "Messenger", is_stand_in=True),
    Character("Merlino", "Soothsayer"),
    Character("Natale", "Guardian", is_stand_in=True),
    Character("Odessa", "Countess"),
    Character("Piero", "Cook"),
)
NAMES = tuple(character.name for character in CAST)
OTHER_TRADES = {"Stable boy": "Alighiero", "Wanderer": "Merlino"}
"""Trades that are never shown, but that an owner's stored list may use."""
RANKS = ("Servants", "Craftsmen", "Merchants", "Officers", "Dignitaries", "Nobles", "King")


def cast(names: Names) -> tuple[str, ...]:
    """Name the characters as a reader's copy of the game does, or else by the stand-ins."""
    return names.cast or NAMES
