"""The rest of a round, played quickly under the model."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from ...core.protocol import Move
from ..model.castle import OUT, ROOM, THRONE, TOP_FLOOR, WAITING, left_over, on, score
from ..model.moves import NO, PLACES, RAISES, YES
from ..model.pieces import EVERYONE, Card
from ..model.position import Position
from .habits import (
    PLACE,
    PLACE_FOR_ZERO,
    Table,
    climbing_table,
    climbs,
    is_guarded,
    par,
    seeks_zero,
    veto_chance,
)

Record = list[tuple[int, Move]] | None
"""Where a play-out notes each seat and its move, so that the rules can check them."""

_TRIES = range(24)


class Ending(NamedTuple):
    """The castle with its King, and how many ``candidates`` it took from the position given."""

    castle: Sequence[int]
    candidates: int


class _Tastes(NamedTuple):
    """One player's weights by character and level, as shares of the largest."""

    zero: bool
    rows: tuple[tuple[float, ...], ...]


@cache
def _tastes(table: Table, card: Card, zero: bool) -> _Tastes:
    top = max(map(max, table))
    strangers, favourites = ((*(weight / top for weight in row), 0, 0) for row in table)
    return _Tastes(zero, tuple(favourites if card >> who & 1 else strangers for who in EVERYONE))


def _place(
    state: Position, rng: Random, aims: Mapping[int, bool], made: Record
) -> tuple[list[int], int]:
    """Finish the placing, by drawing placements evenly and keeping each as often as its weight."""
    castle, turn, random = list(state.castle), state.turn, rng.random
    waiting, rest = on(castle, WAITING), left_over(state.players)
    while len(waiting) > rest:
        zero = aims.get(turn, False)
        rows = _tastes(PLACE_FOR_ZERO if zero else PLACE, state.deck[state.goals[turn]], zero).rows
        while True:
            who, floor = waiting[int(random() * len(waiting))], 1 + int(random() * 4)
            if random() < rows[who][floor] and castle.count(floor) < ROOM:
                break
        if made is not None:
            made.append((turn, PLACES[who][floor]))
        castle[who], turn = floor, (turn + 1) % state.players
        waiting.remove(who)
    return [0 if level == WAITING else level for level in castle], turn


def play_round(
    state: Position, rng: Random, aims: Mapping[int, bool] | None = None, made: Record = None
) -> Ending:
    """Finish a dealt round. ``aims`` fixes whether some seats play for zero."""
    if state.has_king:
        return Ending(state.castle, 0)
    aims, last, random = aims or {}, state.is_last_round, rng.random
    cards, noes = state.cards, list(state.noes)
    (castle, turn), players = _place(state, rng, aims, made), len(cards)
    crowds = [castle.count(level) for level in range(WAITING + 1)]
    votes, candidates, tastes = state.votes, 0, None
    while True:
        if tastes is None:
            zeros = [aims.get(s, last and seeks_zero(castle, c)) for s, c in enumerate(cards)]
            tastes = [
                _tastes(climbing_table(castle, card, zero, is_guarded(noes, seat)), card, zero)
                for seat, (card, zero) in enumerate(zip(cards, zeros, strict=True))
            ]
        if crowds[THRONE]:
            candidates, vetoed, usual = candidates + 1, False, par(castle)
            for place in range(players):
                seat = (turn + place) % players
                if no := noes[seat] and (
                    not votes[place]
                    if place < len(votes)
                    else random() < veto_chance(castle, cards[seat], tastes[seat].zero, usual)
                ):
                    noes[seat], vetoed = noes[seat] - 1, True
                if made is not None and place >= len(votes):
                    made.append((seat, NO if no else YES))
            if not vetoed:
                return Ending(castle, candidates)
            castle[castle.index(THRONE)], crowds[THRONE], votes = OUT, 0, ()
            turn, tastes = (turn + 1) % players, None
            continue
        rows = tastes[turn].rows
        for _ in _TRIES:  # as in placing; the weighted draw below has the same law, but is slower
            who = int(ticket := random() * 13)
            level = castle[who]
            if ticket - who < rows[who][level] and crowds[level + 1] < ROOM:
                break
        else:
            weights = climbs(castle, cards[turn], tastes[turn].zero, is_guarded(noes, turn))
            (who,) = rng.choices(EVERYONE, weights)
            level = castle[who]
        if made is not None:
            made.append((turn, RAISES[who]))
        castle[who] = level + 1
        crowds[level] -= 1
        crowds[level + 1] += 1
        if level < TOP_FLOOR:
            turn, tastes = (turn + 1) % players, None if last and not level else tastes


def totals_after(state: Position, castle: Sequence[int]) -> Sequence[int]:
    """Give each seat's total if the round ends with this castle."""
    if state.has_king:
        return state.totals
    last = state.is_last_round
    return [
        total + score(castle, state.deck[goal], last_round=last)
        for total, goal in zip(state.totals, state.goals, strict=True)
    ]
