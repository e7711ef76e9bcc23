"""What the end of a round is worth to a seat."""

from collections.abc import Sequence
from math import exp

from ..model.castle import ROUNDS, leaders, score
from ..model.position import Position

LEAD = {1: 3.4, 2: 4.6}
"""By rounds left: the lead in points that multiplies one's odds on a rival by e."""


def totals_after(state: Position, castle: Sequence[int]) -> Sequence[int]:
    """Give each seat's total if the round ends with this castle."""
    if state.has_king:
        return state.totals
    last = state.is_last_round
    return [
        total + score(castle, state.deck[goal], last_round=last)
        for total, goal in zip(state.totals, state.goals, strict=True)
    ]


def chance_from_totals(totals: Sequence[int], rounds_left: int, seat: int) -> float:
    """Turn the totals between rounds into a chance of winning, by a formula fitted to bot play."""
    return 1 / sum([exp((total - totals[seat]) / LEAD[rounds_left]) for total in totals])


def winning_chance(state: Position, castle: Sequence[int], seat: int) -> float:
    """Value a round's end for a seat: its share of the win, or its chance from the totals."""
    totals = totals_after(state, castle)
    if not state.is_last_round:
        return chance_from_totals(totals, ROUNDS - state.round, seat)
    winners = leaders(totals, castle, state.cards)
    return (seat in winners) / len(winners)
