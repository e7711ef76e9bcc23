"""What the characters and the levels are called."""

from typing import Literal, NamedTuple

from ...core.words import Names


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
RANKS = ("Servants", "Craftsmen", "Merchants", "Officers", "Dignitaries", "Nobles", "King")


def cast(names: Names) -> tuple[str, ...]:
    """Name the characters as a reader's copy of the game does, or else by the stand-ins."""
    return names.cast or NAMES
