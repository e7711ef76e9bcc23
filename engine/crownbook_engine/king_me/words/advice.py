"""What the coach says."""

from ...analysis.probability import percent
from ...core.words import Names
from ..model.castle import JACKPOT, THRONE, TOP_FLOOR
from ..model.moves import Raise
from ..model.pieces import EVERYONE, FAVOURITES, STAND_IN, Deck
from .names import cast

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
    "veto": "Spend a No on a King who would put you behind",
    "assent": "Save your No unless a King would put you behind",
    "zero": f"Get your favourites thrown out, as nothing at all scores {JACKPOT}",
    "favourite": "Put a favourite up when the vote can pass",
    "stranger": "Put a stranger up, to draw your rivals’ No cards",
    "now": "Call an election before the castle turns against you",
    "not yet": "Do not call an election too soon",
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
    return (
        f"{_MORALS[moral]}: crowning {cast(names)[who]} scores you {points} against about "
        f"{mean:.0f} for a rival, and no rival vetoes {percent(survival, 0)} of the time."
    )


def backers(who: int, level: int, sharers: float, rivals: int, aim: str, names: Names) -> str:
    """Explain a placement or a lower climb by how many rivals seem to back the character."""
    is_shared, is_high = sharers > rivals * FAVOURITES / len(EVERYONE), level >= TOP_FLOOR - 1
    if aim == "zero":
        order = f"Move your last scorers toward a veto, as nothing at all scores {JACKPOT}"
    elif aim == "favourite" and is_shared:
        order = "Lift a favourite that rivals will not veto"
    elif aim == "favourite":
        order = "Back a favourite that few rivals share"
    elif is_high:
        order = "Send a stranger high, to be thrown out in your favourites’ place"
    else:
        order = "Keep your rivals’ favourites low" if is_shared else "Wait with a harmless move"
    whose = "is not on your card, and" if aim == "stranger" else "is on your card, and"
    backed = f"about {sharers:.1f} of your {rivals} rivals"
    return f"{order}: {cast(names)[who]} {whose} seems to be on those of {backed}."
