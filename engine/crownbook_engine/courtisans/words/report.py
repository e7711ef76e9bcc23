"""The questions that the odds answer."""

from ...core.words import Names, plural
from .advice import ASSUMES
from .names import FAMILIES, STATUS

STATUSES = tuple(status.capitalize() for status in STATUS.values())


def _when(trials: int) -> str:
    """Say what a figure supposes: an end now, or else some play-outs to the real end."""
    if not trials:
        return f"if the game ended now and {ASSUMES}"
    return f"at the end of {plural(trials, 'play-out')} in which everyone follows one rule of thumb"


def standing(family: int, trials: int = 0) -> str:
    """Ask for a family's status."""
    return f"How does the {FAMILIES[family]} family stand, {_when(trials)}?"


def mission(trials: int = 0) -> str:
    """Ask whether each of a seat's missions holds."""
    return f"Does this mission hold, {_when(trials)}?"


def score(seat: int, names: Names) -> str:
    """Ask for a seat's score."""
    return f"What is {names.whose_within(seat)} score, {_when(0)}?"


def points(total: int) -> str:
    """Name a score."""
    return plural(total, "point")


WINNER = "Who wins, if everyone plays strongly and a shared win is split?"
