"""The rest of a round, played quickly under the model, and what its end is worth."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from math import exp
from random import Random
from typing import NamedTuple

from .cast import EVERYONE, Card
from .castle import OUT, ROOM, ROUNDS, THRONE, TOP_FLOOR, WAITING, leaders, left_over, score
from .model import Table, climbing_table, placements, seeks_zero, veto_chance
from .state import KingMe

LEAD = {1: 3.6, 2: 5.0}
"""By rounds left: the lead in points that multiplies one's odds on a rival by e."""


class Ending(NamedTuple):
    """The castle with its King, and how many ``candidates`` it took from the position given."""

    castle: Sequence[int]
    candidates: int


@cache
def _rows(table: Table, card: Card) -> tuple[tuple[float, ...], ...]:
    return tuple((*table[card >> who & 1], 0, 0) for who in EVERYONE)


def play_round(state: KingMe, rng: Random, aims: Mapping[int, bool] | None = None) -> Ending:
    """Finish a dealt round. ``aims`` fixes whether some seats play for zero."""
    if state.has_king:
        return Ending(state.castle, 0)
    aims, last, random = aims or {}, state.is_last_round, rng.random
    cards = [state.deck[goal] for goal in state.goals]
    castle, noes, turn, players = list(state.castle), list(state.noes), state.turn, len(cards)
    for _ in range(castle.count(WAITING) - left_over(players)):
        weights = placements(castle, cards[turn], aims.get(turn, False))
        ((who, castle[who]),) = rng.choices(list(weights), list(weights.values()))
        turn = (turn + 1) % players
    castle = [0 if level == WAITING else level for level in castle]
    crowds = [castle.count(level) for level in range(WAITING + 1)]
    votes, candidates, rows = state.votes, 0, None
    while True:
        if rows is None:
            zero = [aims.get(s, last and seeks_zero(castle, c)) for s, c in enumerate(cards)]
            rows = [_rows(climbing_table(castle, c, zero[s]), c) for s, c in enumerate(cards)]
        if crowds[THRONE]:
            candidates, vetoed = candidates + 1, False
            for place in range(players):
                seat, luck = (turn + place) % players, random()
                if noes[seat] and (
                    not votes[place]
                    if place < len(votes)
                    else luck < veto_chance(castle, cards[seat], zero[seat])
                ):
                    noes[seat], vetoed = noes[seat] - 1, True
            if not vetoed:
                return Ending(castle, candidates)
            castle[castle.index(THRONE)], crowds[THRONE], votes = OUT, 0, ()
            turn, rows = (turn + 1) % players, None if last else rows
            continue
        pairs = zip(rows[turn], castle)  # noqa: B905 (the check would slow the innermost loop)
        sums = [*accumulate([row[at] if crowds[at + 1] < ROOM else 0 for row, at in pairs])]
        who = bisect(sums, random() * sums[-1])
        level = castle[who]
        castle[who] = level + 1
        crowds[level] -= 1
        crowds[level + 1] += 1
        if level < TOP_FLOOR:
            turn, rows = (turn + 1) % players, None if last and not level else rows


def totals_after(state: KingMe, castle: Sequence[int]) -> Sequence[int]:
    """Give each seat's total if the round ends with this castle."""
    if state.has_king:
        return state.totals
    last = state.is_last_round
    return [
        total + score(castle, state.deck[goal], last_round=last)
        for total, goal in zip(state.totals, state.goals, strict=True)
    ]


def outlook_of(totals: Sequence[int], rounds_left: int, seat: int) -> float:
    """Turn the totals between rounds into a chance of winning, by a formula fitted to bot play."""
    return 1 / sum([exp((total - totals[seat]) / LEAD[rounds_left]) for total in totals])


def winning_chance(state: KingMe, castle: Sequence[int], seat: int) -> float:
    """Value a round's end for a seat: its share of the win, or its chance from the totals."""
    totals = totals_after(state, castle)
    if not state.is_last_round:
        return outlook_of(totals, ROUNDS - state.round, seat)
    winners = leaders(totals, castle, [state.deck[goal] for goal in state.goals])
    return (seat in winners) / len(winners)
