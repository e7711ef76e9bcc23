"""What a coronation now would be worth, and how likely it is to happen."""

from math import fsum
from typing import NamedTuple

from ..model.castle import THRONE, TOP_FLOOR, Castle, moved, on, score
from ..model.view import KingMeView
from .beliefs import beliefs_of


class Prospect(NamedTuple):
    """One character as King: this seat's exact score, and two figures that assume the model."""

    who: int
    points: int
    rivals: dict[int, float]
    """Each rival's mean score."""
    survival: float
    """The chance that no rival votes No."""

    @property
    def mean(self) -> float:
        """The average rival's score."""
        return fsum(self.rivals.values()) / len(self.rivals)


def contenders(castle: Castle) -> list[int]:
    """List the candidate; or else those on floor 5; or else those on the highest floor in use."""
    return next((found for level in range(THRONE, -1, -1) if (found := on(castle, level))), [])


def is_contest(castle: Castle) -> bool:
    """Tell whether anyone is on the throne or one move from it."""
    return THRONE in castle or TOP_FLOOR in castle


def prospect(view: KingMeView, who: int) -> Prospect:
    """Put a character on the throne, leaving the others where they are."""
    table, beliefs = view.table, beliefs_of(view)
    castle, last = moved(table.castle, who, THRONE), table.is_last_round
    scores = [score(castle, card, last_round=last) for card in table.deck]
    rivals = {
        seat: sum(chance * scores[card] for card, chance in cards.items())
        for seat, cards in beliefs.cards.items()
    }
    return Prospect(who, scores[table.goals[view.seat]], rivals, beliefs.forecast(castle))
