"""What the network is told of a table as one seat sees it, for many ways to bid at once."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from ...analysis.network import Array, Inputs, of_others, positions_first
from ..model.cards import DICE, IDOL, KINDS, TAPESTRY, Card
from ..model.claims import outbidding
from ..model.pieces import ACTION_SIDES, NOBODY, Seat, Slot, Stage
from ..model.position import Position
from ..model.scoring import RANK_SCORES
from ..model.view import recard
from .ledger import AVERAGE, SHARE, Ledger

_BIDDING = frozenset({"top", "window", "claim", "placing", "ghost"})
_OUT_OF_REACH = 3.0
_OUTBIDDING = np.array([[outbidding(n, bid) for bid in range(19)] for n in range(DICE + 1)])
_RISK, _DICE = np.maximum(np.arange(7) - 1, 0) / 6, np.arange(DICE + 1)[:, None]
_RISKS = np.array([_DICE * _RISK, (1 - _RISK) ** _DICE, _RISK**_DICE], dtype=np.float32)
"""By dice and effort: how many are exhausted on average, and the chances of none and of all."""


class Bids(NamedTuple):
    """Some ways for the dice to lie: by card and way, and ``spent`` by seat and way."""

    owner: Array
    dice: Array
    effort: Array
    spent: Array

    @classmethod
    def on(cls, table: Position) -> "Bids":
        """Take the one way that they do lie."""
        row = [slot[1:] for slot in table.row if table.stage != "deal"] or [(NOBODY, 0, 0)]
        owner, dice, effort = np.array(row).T[..., None]
        return cls(owner, dice, effort, np.array([[seat.spent] for seat in table.seats]))


def round_of(table: Position) -> "Round":
    """Find a table's round, which is worked out once however its dice move."""
    is_dealt = table.stage != "deal"
    seats = tuple([Seat(cards=seat.cards) for seat in table.seats])
    row = tuple([Slot(slot.card) for slot in table.row if is_dealt])
    stage: Stage = "claim" if is_dealt else "deal"
    return _rounds(replace(table, seats=seats, row=row, stage=stage, turn=0, failed=(), retry=0))


class Round:
    """All that stays the same while the dice are placed. A hidden card counts as its average."""

    def __init__(self, table: Position) -> None:
        pools = [[value for other, value in table.deck if other == kind] for kind in KINDS]
        means: list[Any] = [round(4 * fmean(pool or [0])) / 4 for pool in pools]
        doubts = [fmean([v * v for v in p or [0]]) - fmean(p or [0]) ** 2 for p in pools]
        held = (card for seat in table.seats for card in seat.cards)
        self._doubt = sum([doubts[card.kind] for card in held if not card.value])
        hidden = [[doubts[slot.card.kind] * (not slot.card.value)] for slot in table.row] or [[0]]
        table = recard(table, lambda c: c if c.value else Card(c.kind, means[c.kind], c.seen), [])
        self._table, self._ledger = table, Ledger(table)
        seats = range(table.players)
        self._worths = np.array([[self._ledger.worth(s, kind) for kind in KINDS] for s in seats])
        cards = [slot.card for slot in table.row]
        self._gains = np.zeros((len(seats), len(cards) or 1, len(seats)))
        for at, card in enumerate(cards):
            self._gains[:, at] = self._gain(card)
        self._pairs = [
            (a, b, self._gain(cards[a], cards[b]) - self._gains[:, a] - self._gains[:, b])
            for a, b in combinations(range(len(cards)), 2)
            if cards[a].kind == cards[b].kind
        ]
        self._fixed = np.array([self._seat_facts(seat) for seat in seats]).T[..., None]
        own = np.einsum("scs->sc", self._gains)[..., None] / 4
        places = np.arange(len(hidden))[:, None] * table.solo / 2
        self._cards = own, of_others(own, 0), np.array(hidden), places

    def _gain(self, *cards: Card) -> Array:
        """Give, for each taker of some cards of a kind, the change in each seat's coins."""
        ledger, kind, seats = self._ledger, cards[0].kind, range(self._table.players)
        found = np.zeros((len(seats), len(seats)))
        for taker, values in enumerate(ledger.values):
            before = values[kind]
            values[kind] += tuple(card.value for card in cards)
            for seat in seats if kind == TAPESTRY else (taker,):
                found[taker, seat] = ledger.worth(seat, kind) - self._worths[seat, kind]
            values[kind] = before
        return found

    def _seat_facts(self, seat: int) -> list[float]:
        table, ledger, size = self._table, self._ledger, len(self._table.seats)
        rounds, leader = ledger.rounds, table.leader + (table.stage != "deal")
        lasts = [(leader + later + table.turns - 1) % size == seat for later in range(rounds)]
        counts = [len(values) for values in ledger.values[seat]]
        spare = [
            (counts[kind] - ledger.flipped[seat][kind]) * (table.sides[kind] == side)
            for kind, side in ACTION_SIDES.items()
        ]
        top = ledger.gain(seat, Card(table.top, 0, 0), seat) if table.top != NOBODY else AVERAGE
        return [
            *(count / 2 for count in counts),
            *((self._worths[seat, k] - sum(ledger.values[seat][k])) / 4 for k in KINDS),
            *(min(count, 3) / 2 for count in spare),
            min(spare[IDOL], 1),
            *(side == "B" for side in table.sides),
            *(size == n for n in (3, 4)),
            table.solo,
            rounds == 0,
            rounds == 1,
            rounds / 4,
            sum(lasts[:1]),
            sum(lasts) - rounds / size,
            bool(rounds) * ((seat - leader) % size) / size,
            (top - AVERAGE) / 2,
            self._doubt / 4,
        ]

    def inputs(self, table: Position, bids: Bids, turn: int) -> Inputs:
        """Describe each way to bid, with the turns from ``turn`` on still to come."""
        (owner, dice, effort, spent), rounds = bids, self._ledger.rounds
        players, size, is_open = table.players, len(table.seats), table.stage in _BIDDING
        coming = [(table.leader + t) % size for t in range(turn, table.turns) if is_open]
        is_due = np.array([[seat in coming] for seat in range(size)])
        holds = (owner == np.arange(size)[:, None, None]).astype(np.float32)
        ready, bid = DICE - spent - (holds * dice).sum(1).astype(int), dice * effort
        armed = ready * is_due
        prices = np.maximum(_OUTBIDDING.take(19 * armed[:, None] + bid), _OUT_OF_REACH * holds)
        price = prices.min(axis=0)
        is_open_to, threat = price < _OUT_OF_REACH, armed.sum(0) - armed[:players]
        holds, ready, spent, prices = (each[:players] for each in (holds, ready, spent, prices))
        is_due, armed, may_take = is_due[:players], armed[:players], prices < _OUT_OF_REACH

        sure = holds * (1 - is_open_to * np.maximum(0.1, 0.6 - 0.4 * price))
        gains = self._gains.reshape(-1, players).T
        taken, likely = (gains @ each.reshape(gains.shape[1], -1) for each in (holds, sure))
        for a, b, more in self._pairs:
            taken += more.T @ (holds[:, a] * holds[:, b])
            likely += more.T @ (sure[:, a] * sure[:, b])
        losses, safe, doomed = (holds * each.take(7 * dice + effort) for each in _RISKS)
        lost, is_idle = losses.sum(1), (holds.sum(1) == 0) & is_open
        tired = spent * (is_due | ~is_idle)
        coins = self._worths.sum(1, keepdims=True) + likely + 1.5 * armed - 1.1 * (tired + lost)
        if table.solo:
            coins += DICE + AVERAGE * SHARE[1] * table.undealt - RANK_SCORES[-1]
        lead = coins if table.solo else coins - of_others(coins, 0)
        guess = coins * (1.7 / (2 + 7 * rounds + 4 * len(coming)) ** 0.5)

        ends = coming[:1] + coming[-1:] or [NOBODY] * 2
        facts = [
            np.maximum(-3, np.minimum(lead / 8, 3)),
            (taken - likely) / 3,
            likely / 4,
            *(tired == n for n in (1, 2, 3)),
            lost,
            (safe + 1 - holds).prod(1),
            (doomed + 1 - holds).prod(1) * (ready == 0) * ~is_idle,
            tired + lost,
            is_idle,
            is_idle * spent,
            is_due,
            armed / 2,
            threat / 3,
            *(np.arange(players)[:, None] == seat for seat in ends),
            len(coming) / 2,
            is_open,
            *self._fixed,
        ]
        parts = [
            *self._cards,
            holds,
            owner == NOBODY,
            holds * self._cards[0],
            bid / 6,
            dice / 2,
            losses,
            is_open_to,
            price * is_open_to,
            may_take,
            prices * may_take,
            len(coming) / 2,
            rounds == 0,
        ]
        return positions_first(guess, facts, parts, len(owner))


_rounds = lru_cache(maxsize=8)(Round)
