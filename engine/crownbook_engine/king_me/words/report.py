"""The questions that the odds answer."""

from ...core.words import Names
from ..model.pieces import Deck
from .advice import deck_note

_MODEL = "if each rival plays like the casual bot or the strong one"


def survival(seat: int, deck: Deck, names: Names) -> str:
    """Ask whether each candidate would be crowned."""
    return (
        f"Would this candidate survive the vote, with {names.whose_within(seat)} Yes, "
        f"{_MODEL}?{deck_note(deck)}"
    )


def on_a_card(deck: Deck) -> str:
    """Ask who is on a rival's card, before any play is weighed."""
    return (
        "Is this character on a given rival’s goal card, if every unseen card is equally likely?"
        + deck_note(deck)
    )


def backs(rival: int, deck: Deck, names: Names) -> str:
    """Ask who is on a rival's card, by its play."""
    return (
        f"Does {names.within(rival)} back this character, by this round’s moves and votes, "
        f"{_MODEL}?{deck_note(deck)}"
    )
