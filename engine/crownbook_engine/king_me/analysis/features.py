"""What the networks are told: of castles in mid-round, and of the totals between rounds."""

from typing import NamedTuple

import numpy as np

from ...analysis.network import Array, Inputs, of_others, positions_first, softmax
from ..model.castle import JACKPOT, OUT, POINTS, ROOM, ROUNDS, THRONE, TOP_FLOOR, WAITING
from ..model.pieces import EVERYONE, Deck

_POINTS = np.array(POINTS, dtype=np.float32)
_CROWNING = np.array([POINTS[THRONE] - points for points in POINTS], dtype=np.float32)
_LIKELY = np.array([1, 1.7, 2.4, 3.1, 3.6, 3.6, 0, 0, 2.4], dtype=np.float32)
"""A first guess at the points that a character on each level ends the round with."""
_LEVELS = np.array([*range(TOP_FLOOR + 1), OUT, WAITING])[:, None, None]
_LEAD = (1.0, 3.4, 4.6, 5.5)
"""By rounds left: a first guess at the lead that multiplies one's odds on a rival by e."""


class Castles(NamedTuple):
    """Some positions of one round, by position last.

    ``levels`` goes by character, ``cards`` by seat and character, and ``noes`` by seat. A part of a
    No card stands for the chance that it is still held.
    """

    levels: Array
    cards: Array
    noes: Array
    turn: Array


def cards_of(deck: Deck, goals: Array) -> Array:
    """Mark the favourites on some cards, given by seat and position."""
    marks = np.array(deck)[goals][:, None] >> np.array(EVERYONE)[:, None] & 1
    found: Array = marks.astype(np.float32)
    return found


def scores(levels: Array, cards: Array, round_: int) -> Array:
    """Score each seat."""
    points: Array = (cards * _POINTS[levels]).sum(1)
    return points + JACKPOT * (points == 0) if round_ == ROUNDS else points


def between_rounds(totals: Array, rounds_left: int, first: int) -> Inputs:
    """Describe the totals, by seat and position, before a round that the seat ``first`` opens."""
    players = len(totals)
    wait = (np.arange(players)[:, None] - first) % players
    facts = [
        (totals - of_others(totals, 0)) / 10,
        (totals - totals.max(0)) / 10,
        wait == 0,
        wait / players,
        rounds_left == 1,
        players / 4,
    ]
    return positions_first(totals / _LEAD[rounds_left], facts)


def in_mid_round(castles: Castles, totals: Array, round_: int) -> Inputs:
    """Describe castles with nobody on the throne."""
    levels, cards, noes, turn = castles
    players, last = len(cards), round_ == ROUNDS
    wait, armed = (np.arange(players)[:, None] - turn) % players, np.minimum(noes, 1)
    stands = (levels == _LEVELS).astype(np.float32)
    crowds, own = stands.sum(1), np.einsum("lcn,scn->lsn", stands, cards)
    points, likely = (np.tensordot(each[_LEVELS[:, 0, 0]], own, 1) for each in (_POINTS, _LIKELY))
    scorers = own[1 : TOP_FLOOR + 1].sum(0) + own[-1]
    zero = [last * (scorers == count) for count in range(4)]
    likely = likely + 20 * zero[0] + 10 * zero[1] + 3 * zero[2]
    guess = (totals + likely) / (_LEAD[ROUNDS - round_] + 0.6 + 1.2 * last)

    # What would come of putting up each of the highest few characters now.
    highest = np.argsort(-np.where(levels > TOP_FLOOR, -1, levels), axis=0, kind="stable")[:6]
    floors = np.take_along_axis(levels, highest, 0)
    mine = np.take_along_axis(cards, highest[None], 1)
    crowned = points[:, None] + mine * _CROWNING[floors]
    crowned += JACKPOT * last * (crowned == 0)
    wins = softmax((totals[:, None] + crowned) / np.float32(_LEAD[ROUNDS - round_]), 0)
    gains = wins - softmax(guess, 0)[:, None].astype(np.float32)
    passes = (1 - armed[:, None] * (0.5 - 0.5 * np.tanh(15 * gains + 0.3))).prod(0)
    stakes = mine - of_others(mine, 0)
    tops = []
    for is_there in (floors == TOP_FLOOR, floors == TOP_FLOOR - 1):
        promise, doomed = is_there * passes * gains * 5, is_there * (1 - passes) * stakes
        tops += [promise.sum(1), promise.max(1), promise.min(1), (is_there * passes).sum(0) / 2]
        tops += [doomed.sum(1) / 2, doomed.min(1), (is_there * gains).max(1) * 3]
    facts = [
        *(own - of_others(own, 1)) / 2,
        *own[4:6] / 2,
        *crowds[3:] / 3,
        *(crowds[3:6] == ROOM),
        *tops,
        tops[1] * (wait == 0),
        *zero,
        last * own[0] / 2,
        (points - of_others(points, 0)) / 6,
        (totals - of_others(totals, 0)) / 10,
        (totals + points - (totals + points).max(0)) / 10,
        noes / 2,
        armed,
        (armed.sum(0) - armed) / 2,
        (noes.sum(0) - noes) / 6,
        wait == 0,
        wait == 1,
        wait / players,
        round_ == 1,
        last,
        players / 4,
    ]
    return positions_first(guess, facts)
