"""The questions that the odds answer."""

from ...core.words import Names
from ..model.costs import Strength


def cards(seat: int, names: Names) -> str:
    """Ask for each card's chance."""
    return (
        f"Can {names.within(seat)} pay for this card this turn, with best play for that card alone?"
    )


def king(seat: int, names: Names) -> str:
    """Ask for the chance of a final-round turn."""
    return f"Does {names.within(seat)} take the King this turn, with best play for that alone?"


def mark(least: Strength) -> str:
    """Name the results that take the King."""
    return f"{least} or better"


def winner(*, solved: bool) -> str:
    """Ask who wins the final round."""
    return f"Who wins, if everyone plays {'best to win' if solved else 'strongly'}?"
