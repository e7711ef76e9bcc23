"""The book's rating of each card, from 0 to 100. It is a judgement, not a solved value."""

from ..model.costs import Cost, Reaches, Strength
from ..model.pieces import CARDS, most_dice
from ..model.state import ToCourtState
from .goals import Goal

RATINGS = {
    "fool": 8,
    "charlatan": 26,
    "farmer": 28,
    "serving_maid": 15,
    "philosopher": 14,
    "laborer": 27,
    "guard": 28,
    "hunter": 31,
    "astronomer": 24,
    "merchant": 12,
    "noblewoman": 26,
    "pawn_broker": 33,
    "knight": 35,
    "magician": 30,
    "alchemist": 26,
    "bishop": 37,
    "nobleman": 25,
    "general": 55,
}
WEAKEST_KING = Strength(7, 1)
KING = 88
"""The King's rating at the weakest mark. Each step up in strength adds one, up to 100."""


def rating(card: str, mark: Strength = WEAKEST_KING) -> int:
    """Rate a purchase. The King rates higher for a higher mark."""
    if card != "king":
        return RATINGS[card]
    return min(100, KING + 6 * (mark.size - WEAKEST_KING.size) + mark.face - WEAKEST_KING.face)


def best_card_goal(state: ToCourtState) -> Goal:
    """Play for the highest-rated card on offer. The payoff is its rating over 100."""
    prizes: dict[Cost, float] = {}
    for card in state.on_offer():
        prizes[CARDS[card].cost] = rating(card) / 100
        mark = WEAKEST_KING
        while card == "king" and rating(card, mark) < 100 and mark.size <= most_dice(state.hand):
            mark = mark.next()
            prizes[Reaches(mark)] = rating(card, mark) / 100
    return Goal.best_of(prizes)
