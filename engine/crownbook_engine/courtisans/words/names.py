"""What the cards, places and missions are called."""

from ...core.words import Names
from ..model.pieces import ABOVE, DOMAIN
from ..model.scoring import DISGRACED, ESTEEMED, NEUTRAL

FAMILIES = ("Butterfly", "Toad", "Nightingale", "Hare", "Stag", "Carp")
ITALIAN_FAMILIES = ("Farfalla", "Rospo", "Usignolo", "Lepre", "Cervo", "Carpa")
ROLES = ("Courtier", "Noble", "Guard", "Spy", "Assassin")
ITALIAN_ROLES = ("Cortigiano", "Nobile", "Guardia", "Spia", "Assassino")
CARD_NAMES = (*(f"{family} {role}" for family in FAMILIES for role in ROLES), "Spy", "card")
STATUS = {ESTEEMED: "esteemed", NEUTRAL: "neutral", DISGRACED: "disgraced"}

_MISSIONS = (
    *((f"Less {name}", f"You have less {name} than the player on your left.") for name in FAMILIES),
    ("3+ Nobles", "Your domain has at least 3 Nobles."),
    ("2+ Assassins", "Your domain has at least 2 Assassins."),
    ("4+ Guards", "Your domain has at least 4 Guards."),
    ("3+ Spies", "Your domain has at least 3 Spies."),
    *((f"{name} falls", f"The {name} family ends in disgrace.") for name in FAMILIES),
    ("2+ disgraced", "At least 2 families end in disgrace."),
    ("At most 3 esteemed", "At most 3 families end esteemed."),
    ("5+ of one below", "One family has 5 or more below the mat."),
    ("All six below", "All six families have a card below the mat."),
)
MISSION_TITLES = tuple(title for title, _ in _MISSIONS)
MISSION_TEXTS = tuple(text for _, text in _MISSIONS)


def place_words(place: int, names: Names) -> str:
    """Say where a card lies, in an order."""
    if place < DOMAIN:
        return f"{'above' if place == ABOVE else 'below'} the mat"
    return f"in front of {names.within(place - DOMAIN, 'yourself')}"


def where(place: int, names: Names) -> str:
    """Say where a card lies, in the log or on a label."""
    if place < DOMAIN:
        return place_words(place, names)
    return f"in {names.whose_within(place - DOMAIN)} domain"
