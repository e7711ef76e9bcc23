"""What the coach says."""

from ...analysis.probability import percent
from ...core.words import Names
from ..model.castle import JACKPOT, THRONE
from ..model.moves import Raise
from ..model.pieces import STAND_IN, Deck
from .names import cast

MEASURE = "your chance of winning"
POINTS = "A point is one hundredth of a win, estimated with everyone playing like a casual bot."
NUDGES = {
    "vote": "Set your score against your rivals’. Then ask who else might pay for a veto.",
    "zero": f"Few of your favourites still score, and nothing at all is worth {JACKPOT}.",
    "election": "It is a good moment for an election. Whom do you want crowned, or thrown out?",
    "favourite": "Look at your favourites. Which of them are your rivals least likely to share?",
    "stranger": (
        "Look at the characters who are not on your card. Where would one do you least harm?"
    ),
}
_MORALS = {
    "veto": " That is worth a No card.",
    "assent": " Keep your No card.",
    "zero": f" A veto brings you nearer to nothing, which scores {JACKPOT}.",
    "favourite": "",
    "stranger": " If {name} is vetoed, you lose no points.",
}


def deck_note(deck: Deck) -> str:
    """Warn, if need be, that a figure rests on cards that are not the printed ones."""
    return " The goal cards are stand-ins." if deck == STAND_IN else ""


def climb(move: Raise, level: int, names: Names) -> str:
    """Tell a climb with the level that it reaches."""
    return f"{move.words(names)} to {'the throne' if level == THRONE else f'floor {level}'}"


def coronation(
    who: int, points: int, mean: float, survival: float, moral: str, names: Names
) -> str:
    """Weigh a coronation against the rivals' ``mean`` score, and say what follows from that."""
    name = cast(names)[who]
    return (
        f"Crowning {name} now scores you {points}, against about {mean:.0f} for the average rival, "
        f"and the chance that no rival vetoes is {percent(survival, 0)}."
    ) + _MORALS[moral].format(name=name)


def backers(
    who: int, sharers: float, rivals: int, names: Names, *, mine: bool, placing: bool
) -> str:
    """Explain a placement or a lower climb by how many rivals seem to back the character."""
    name, backed = cast(names)[who], f"about {sharers:.1f} of your {rivals} rivals"
    if mine:
        return f"{name} is on your card, and by their play so far on those of {backed}."
    if placing:
        return f"{name} is not on your card, but should be on those of {backed}."
    return f"{name} is not on your card: the move changes who has room, and hides your aims."
