"""What the cards, the bids, the ranks and the Ghost are called."""

from ...core.words import Common, Names
from ..model.cards import Card
from ..model.ghost import GHOST
from ..model.scoring import RANK_SCORES

NAMES = ("Idol", "Jewelry", "Manuscript", "Pottery", "Remains", "Tapestry")
PLURALS = ("Idols", "Jewelry", "Manuscripts", "Pottery", "Remains", "Tapestries")
ITALIAN = ("Idoli", "Gioielli", "Manoscritti", "Ceramiche", "Resti Sacri", "Arazzi")
PLACES = ("left", "middle", "right")
RANKS = dict(zip(("Fool", "Petty", "Rich", "Magnificent"), RANK_SCORES, strict=True))


def rank(total: int) -> str:
    """Name the rank of a solo score."""
    return [name for name, least in RANKS.items() if total >= least][-1]


def card_name(card: Card) -> str:
    """Name a card with its value, if that is known."""
    return f"{NAMES[card.kind]} {card.value}" if card.value else f"face-down {NAMES[card.kind]}"


def public_name(card: Card) -> str:
    """Name a card as every player can."""
    return card_name(card._replace(value=0) if card.face_down else card)


def bid_words(dice: int, effort: int) -> str:
    """Write a bid as ``3+3``."""
    return "+".join([str(effort)] * dice)


def with_ghost(names: Names, solo: bool) -> Names:
    """Name the Ghost too, at a table that has one."""
    return names.with_seat(GHOST, Common("The Ghost")) if solo else names
