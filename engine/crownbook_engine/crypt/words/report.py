"""The questions that the odds answer."""

from ...core.words import Names, plural
from ..model.cards import Card
from .names import card_name

ONE_DIE = "Is a die at this effort exhausted, on one roll with no reroll?"
SAVED = "Does one reroll save a die that missed this effort?"
_UNSEEN = "if every unseen card of a kind is equally likely"


def effort(number: int) -> str:
    """Name an effort."""
    return f"Effort {number}"


def dice(number: int) -> str:
    """Count dice."""
    return plural(number, "die")


def coins(number: int) -> str:
    """Count coins."""
    return plural(number, "coin")


def slot(at: int, card: Card) -> str:
    """Name a card of the Crypt."""
    return f"Card {at + 1} ({card_name(card)})"


def exhausted(seat: int, idols: int, names: Names) -> str:
    """Ask what a seat's bids cost it."""
    rerolls = f"{plural(idols, 'Idol')} rerolling the lowest effort" if idols else "no reroll"
    return (
        f"How many dice do {names.whose_within(seat)} bids exhaust, if nobody pushes them out, "
        f"with {rerolls}?"
    )


def value(at: int, card: Card) -> str:
    """Ask for a face-down card's value."""
    return f"What is card {at + 1} ({card_name(card)}) worth, {_UNSEEN}?"


def gain(seat: int, at: int, card: Card, names: Names) -> str:
    """Ask what a card would add to a score."""
    return (
        f"What would card {at + 1} ({card_name(card)}) add to {names.whose_within(seat)} score, "
        f"bonuses included, if the game ended there and {_UNSEEN}?"
    )


KEPT = "Does the Ghost leave this card alone, over every roll of its dice, if the bids stand?"
