"""What the network is told of the court after each of some turns, on each of some deals."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...analysis.network import Array, Inputs, of_others, positions_first
from ..model.missions import MISSIONS, REWARD
from ..model.pieces import (
    ABOVE,
    ASSASSIN,
    BELOW,
    COPIES,
    DOMAIN,
    FACE_DOWN,
    FAMILY,
    GUARD,
    NOBLE,
    PLAIN,
    ROLE,
    SIX,
    SPY,
)
from ..model.position import Position
from .plans import Turn
from .rough import at_least, collects, esteem, stays_fewer

_SPAN = np.arange(-25, 26)
_KINDS = sorted({mission.kind for mission in MISSIONS})
_KIND_OF = np.array([[mission.kind == kind for mission in MISSIONS] for kind in _KINDS])
_ROLE_MISSIONS = [mission for mission in MISSIONS if mission.kind == "role"]
_FAMILIES = np.arange(len(SIX))[:, None]
_SLOTS = len(SIX) * len(COPIES)


class Deals(NamedTuple):
    """Guesses at the secrets, by deal last: each face-down Spy's family, and all the missions."""

    spies: Array
    missions: Array

    def first(self, count: int) -> "Deals":
        """Keep only a few."""
        return Deals(self.spies[..., :count], self.missions[..., :count])


class Courts(NamedTuple):
    """Some courts, by court last. ``cards`` counts by place, family and role.

    ``secret`` has what each seat's own Spies add to each family's margin, and ``seen`` the cards
    of each family and role that have been played.
    """

    cards: Array
    secret: Array
    seen: Array
    missions: Array


def face_down(court: Position) -> list[int]:
    """List where the Spies are, among the pieces, whose families a seat must guess."""
    return [at for at, piece in enumerate(court.pieces) if piece.card == FACE_DOWN]


def courts_after(court: Position, turns: Sequence[Turn], deals: Deals) -> Courts:
    """Lay out the court for each turn, and within that for each deal."""
    places, players, count = DOMAIN + court.players, court.players, deals.missions.shape[-1]
    # A row for each place and card; then, the same size, for what is played and each seat's secret.
    seen, secrets = places * _SLOTS, (places + 1) * _SLOTS
    rows = secrets + players * len(SIX)

    def marks(card: int, place: int, by: int) -> list[tuple[int, int]]:
        found = [(place * _SLOTS + card, 1)]
        if place < DOMAIN and ROLE[card] == SPY:
            found.append((secrets + by * len(SIX) + FAMILY[card], 1 if place == ABOVE else -1))
        return found

    before, pieces, hidden = [0] * rows, court.pieces, face_down(court)
    for card, place, by, gone in pieces:
        if card != FACE_DOWN:
            before[seen + card] += 1
            for row, step in () if gone else marks(card, place, by):
                before[row] += step
    known = np.repeat(np.array(before, dtype=np.float32)[:, None], len(turns), axis=1)
    alive = np.ones((len(hidden), len(turns)), dtype=np.float32)
    for column, (_, lays, victims) in enumerate(turns):
        for play in lays:
            for row, step in ((seen + play.card, 1), *marks(play.card, play.place, court.seat)):
                known[row, column] += step
        for at in victims:
            if at in hidden:
                alive[hidden.index(at), column] = 0
            for row, step in () if at in hidden else marks(*pieces[at][:3]):
                known[row, column] -= step
    every, each = np.repeat(known[..., None], count, axis=2), np.arange(count)
    for at, families, lives in zip(hidden, deals.spies, alive, strict=True):
        every[seen + SPY + len(COPIES) * families, :, each] += 1
        for (row, step), stride in zip(
            marks(SPY, *pieces[at][1:3]), (len(COPIES), 1), strict=False
        ):
            every[row + stride * families, :, each] += step * lives * (not pieces[at].gone)
    flat = every.reshape(rows, -1)
    return Courts(
        flat[:seen].reshape(places, len(SIX), len(COPIES), -1),
        flat[secrets:].reshape(players, len(SIX), -1),
        flat[seen:secrets].reshape(len(SIX), len(COPIES), -1),
        np.tile(deals.missions, len(turns)),
    )


@cache
def _tables(turns: int, players: int) -> Array:
    """Tabulate the rough model, each row by a number from ``_SPAN``."""
    rounds, chance = turns / players, esteem(turns)
    margins = [max(-20, min(n, 20)) for n in _SPAN.tolist()]
    rows = [
        [chance[n] for n in margins],
        [stays_fewer(n, rounds) for n in margins],
        [at_least(5 - n, turns / 8) for n in margins],
        [1 if n else at_least(1, turns / 9) for n in margins],
        *([collects(m.subject, m.number - n, rounds) for n in margins] for m in _ROLE_MISSIONS),
    ]
    return np.array(rows, dtype=np.float32)


def _look_up(table: Array, numbers: Array) -> Array:
    found: Array = table.take(numbers.astype(np.intp) - _SPAN[0], mode="clip")
    return found


def _at_most(chances: Array, most: int) -> Array:
    """Give the chance that at most so many families meet a test."""
    counts = np.zeros((most + 2, chances.shape[1]), dtype=np.float32)
    counts[1] = 1
    for chance in chances:
        counts[1:] += (counts[:-1] - counts[1:]) * chance
    found: Array = counts.sum(0)
    return found


def mission_chances(cards: Array, turns: int, *, double_nobles: bool) -> Array:
    """Guess, by seat and mission, whether it comes true. With no turn left, that is exact."""
    players, heads = len(cards) - DOMAIN, cards.sum(2)
    weight = heads + cards[:, :, NOBLE]
    counted, margin = weight if double_nobles else heads, weight[ABOVE] - weight[BELOW]
    rises, fewer, deep, some, *collecting = _tables(turns, players)
    found = np.empty((players, len(MISSIONS), cards.shape[-1]), dtype=np.float32)
    found[:, :6] = _look_up(fewer, np.roll(counted[DOMAIN:], -1, axis=0) - counted[DOMAIN:])
    for at, (mission, table) in enumerate(zip(_ROLE_MISSIONS, collecting, strict=True), 6):
        found[:, at] = _look_up(table, cards[DOMAIN:, :, mission.subject].sum(1))
    found[:, 10:16] = falls = _look_up(rises, -margin)
    found[:, 16] = 1 - _at_most(falls, MISSIONS[16].number - 1)
    found[:, 17] = _at_most(_look_up(rises, margin), MISSIONS[17].number)
    found[:, 18] = 1 - (1 - _look_up(deep, counted[BELOW])).prod(0)
    found[:, 19] = _look_up(some, counted[BELOW]).prod(0)
    return found


class Outlook:
    """Some courts with ``turns`` still to be played, the first by the seat ``mover``."""

    def __init__(self, court: Position, courts: Courts, turns: int, mover: int) -> None:
        self._court, self._courts, self._turns, self._mover = court, courts, turns, mover
        cards, doubled = courts.cards, court.rules.double_nobles
        weight = cards.sum(2) + cards[:, :, NOBLE]
        self._held, self.margin = weight[DOMAIN:], weight[ABOVE] - weight[BELOW]
        rises = _tables(turns, court.players)[0]
        self._worths = rises - rises[::-1]
        self.worth = _look_up(self._worths, self.margin)
        every = mission_chances(cards, turns, double_nobles=doubled)
        self.missions = np.take_along_axis(every, courts.missions, axis=1)
        self.totals = (self._held * self.worth).sum(1) + REWARD * self.missions.sum(1)
        """Each seat's likely score, which with no turn left is its score."""

    def inputs(self) -> Inputs:
        """Describe the courts."""
        (cards, secret, seen, missions), held, worth = self._courts, self._held, self.worth
        turns, players, margin = self._turns, self._court.players, self.margin
        waits = (np.arange(players)[:, None] - self._mover) % players
        own_turns = (turns - waits + players - 1) // players
        is_last, late = (turns - 1 - waits) % players == 0, 1 / (1 + turns / players)
        stake = held - of_others(held, 0)
        falling, fewer = missions[:, 1:] == _FAMILIES + 10, missions[:, :1] == _FAMILIES
        pull = stake - 1.5 * (falling - of_others(falling, 0))
        swings = [pull * (_look_up(self._worths, margin + n) - worth) for n in (-2, -1, 1, 2)]
        exposed = np.minimum(cards[:, :, PLAIN] + cards[:, :, ASSASSIN], 1)
        exposed = np.maximum(exposed, 2 * np.minimum(cards[:, :, NOBLE], 1))
        unplayed = np.array(COPIES)[:, None] - seen
        parts = [
            margin / 3,
            np.abs(margin) / 3,
            worth,
            held / 3,
            stake / 3,
            stake * worth / 3,
            *swings,
            exposed[ABOVE] / 2,
            exposed[BELOW] / 2,
            exposed[DOMAIN:] * worth / 2,
            unplayed.sum(1) / 8,
            unplayed[:, NOBLE] / 2,
            secret,
            secret.sum(0) - secret,
            falling,
            fewer * (1 - 2 * self.missions[:, :1]),
            (waits == 0)[:, None],
            is_last[:, None],
            late,
        ]
        doubt = (stake * stake * (1 - worth * worth)).sum(1)
        spread = np.sqrt(9 * (turns / players) ** 0.5 + doubt.mean(0))
        tempo = (own_turns + 0.3 * is_last) * (1.45 + 3.15 / (players - 1)) * late**0.5
        facts = [
            (self.totals - of_others(self.totals, 0)) / 6,
            *self.missions.transpose(1, 0, 2),
            *(self.missions * (1 - self.missions) * 4).transpose(1, 0, 2),
            *_KIND_OF[:, missions].sum(2),
            np.maximum(swings[1], swings[2]).max(1) / 3,
            np.minimum(swings[1], swings[2]).min(1) / 3,
            (exposed[DOMAIN:] * worth).max(1) / 2,
            (exposed[DOMAIN:] * worth).min(1) / 2,
            (cards[DOMAIN:, :, GUARD] * worth).sum(1) / 3,
            np.sqrt(doubt) / 4,
            unplayed[:, ASSASSIN].sum(0) / (1 + unplayed.sum((0, 1))) * 7,
            waits == 0,
            waits / players,
            is_last,
            own_turns == 0,
            own_turns - turns / players,
            *(turns == n for n in (1, 2)),
            turns / players / 5,
            late,
            2 / players,
            self._court.rules.double_nobles,
        ]
        return positions_first(1.7 * (self.totals + tempo) / spread, facts, parts, len(SIX))
