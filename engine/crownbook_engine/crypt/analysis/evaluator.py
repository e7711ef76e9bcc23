"""The bots' judgement, in coins: what cards, sets in the making and rested dice are worth.

The constants are judgements, not solved values.
"""

from functools import lru_cache
from math import comb, erf, sqrt

from ...core.dice import Dice
from ..model.cards import DICE, IDOL, KINDS, MANUSCRIPT, POTTERY, REMAINS, TAPESTRY, Card
from ..model.pieces import ACTION_SIDES, PRICES, at_risk
from ..model.position import Position
from ..model.scoring import bonus

AVERAGE = 2.5
"""The mean value of a card, in every deck."""

SHARE = {1: 0.58, 2: 0.48, 3: 0.33, 4: 0.25}
"""The part of the cards still to come that one player can expect."""

ACTIONS = {IDOL: 0.45, MANUSCRIPT: 0.2, POTTERY: 2.2, REMAINS: 0.8}
"""What it is worth to be able to use each collector once more."""

FATIGUE = {
    1: (0, 1.3, 2.9, 4.0),
    2: (0, 1.3, 2.9, 4.0),
    3: (0, 1.0, 2.3, 3.4),
    4: (0, 1.1, 2.5, 3.8),
}
"""What each number of exhausted dice costs while there are rounds to play."""


def _potential(kind: int, side: str, values: Dice, more: int, players: int, rival: float) -> float:
    """Expect a collector's bonus, when ``more`` cards of its kind are still to be dealt."""
    share, expected = SHARE[players], 0.0
    growth = more * share * (players > 1)
    for extra in range(more + 1):
        held = [*values, *(3, 2) * 4][: len(values) + extra]
        if kind == TAPESTRY and side == "A" and growth:
            theirs = rival + AVERAGE * (more - extra) * (players - 1) ** -0.6
            gap = (sum(held) + 0.5 - theirs) / sqrt(2.5 * more + 2 * (players - 2))
            coins = 2.5 * (1 + erf(gap)) * bool(held)
        elif kind == IDOL and side == "B" and len(values) < 2 <= len(held) and growth:
            coins = 2 if rival else 3.8
        else:
            coins = bonus(kind, side, held, rival + growth * (kind == TAPESTRY))
        expected += coins * comb(more, extra) * share**extra * (1 - share) ** (more - extra)
    return expected


@lru_cache(maxsize=1 << 15)
def _set_worth(
    kind: int, side: str, values: Dice, flipped: int, outlook: tuple[int, int, int], rival: float
) -> float:
    more, players, rounds = outlook
    coins = sum(values) + _potential(kind, side, values, more, players, rival)
    if rounds and side == ACTION_SIDES.get(kind):
        uses, spare = divmod(len(values) - flipped, PRICES[kind])
        pairing = 0.6 * spare * (1 - (1 - SHARE[players]) ** more)
        coins += ACTIONS[kind] * (uses + pairing) * (1 if rounds > 1 else 0.8)
    return coins


class Ledger:
    """Every collection of a position, sorted by kind, and what each may grow into.

    It reads a card of value 0 as an average one.
    """

    def __init__(self, table: Position) -> None:
        self.sides, self.players = table.sides, table.players
        self.rounds = table.setup.rounds - table.round + (table.stage == "deal")
        self.values: list[list[Dice]] = []
        self.flipped: list[list[int]] = []
        self._more = [len(table.setup.values)] * len(KINDS)
        for seat in table.seats[: self.players]:
            values: list[Dice] = [()] * len(KINDS)
            flipped = [0] * len(KINDS)
            for kind, value, _, is_flipped in seat.cards:
                values[kind] += (value or 2 + len(values[kind]) % 2,)
                flipped[kind] += is_flipped
                self._more[kind] -= 1
            self.values.append(values)
            self.flipped.append(flipped)
        for card in table.discards:
            self._more[card.kind] -= 1
        for slot in table.row:
            self._more[slot.card.kind] -= 1

    def _rival(self, seat: int, kind: int) -> int:
        if kind == TAPESTRY:
            measure = sum if self.sides[kind] == "A" else len
            held = [measure(v[kind]) for other, v in enumerate(self.values) if other != seat]
            return max(held, default=0)
        if kind == IDOL and self.sides[kind] == "B":
            return not self.flipped[seat][kind] and any(f[kind] for f in self.flipped)
        return 0

    def worth(self, seat: int, kind: int, extra: Dice = ()) -> float:
        """Value a seat's cards of one kind, with some ``extra`` values among them."""
        return _set_worth(
            kind,
            self.sides[kind],
            self.values[seat][kind] + extra,
            self.flipped[seat][kind],
            (self._more[kind], self.players, min(2, self.rounds)),
            self._rival(seat, kind),
        )

    def gain(self, seat: int, card: Card, judge: int) -> float:
        """Value one more card for a seat, as far as the ``judge`` can tell what it is."""
        kind = card.kind
        if card.seen >> judge & 1:
            return self.worth(seat, kind, (card.value,)) - self.worth(seat, kind)
        either = self.worth(seat, kind, (2,)) + self.worth(seat, kind, (3,))
        return either / 2 - self.worth(seat, kind)


def fatigue(spent: int, players: int, rounds: int) -> float:
    """Give the cost of some exhausted dice, with some rounds left. At the end it is exact."""
    return FATIGUE[players][spent] if rounds else spent


@lru_cache(maxsize=1 << 13)
def toll(efforts: Dice, spent: int, idols: int, players: int, rounds: int) -> float:
    """Expect the cost of a seat's dice once it has rolled for some efforts, and any Idols used."""
    price = ACTIONS[IDOL] * bool(rounds)

    def settle(failed: Dice, idols: int) -> float:
        cost = fatigue(spent + len(failed), players, rounds)
        if not failed or not idols:
            return cost
        risk = (failed[0] - 1) / 6
        again = risk * settle(failed, idols - 1) + (1 - risk) * settle(failed[1:], idols - 1)
        return min(cost, price + again)

    def roll(rest: Dice, failed: Dice) -> float:
        if not rest:
            return settle(failed, idols)
        risk = (rest[0] - 1) / 6
        return risk * roll(rest[1:], (*failed, rest[0])) + (1 - risk) * roll(rest[1:], failed)

    return roll(tuple(sorted(efforts)), ())


def projection(state: Position) -> list[float]:
    """Project each player's final coins from a position in which no bid can be pushed out."""
    ledger, players = Ledger(state), state.players
    for slot in state.row:
        if slot.dice:
            ledger.values[slot.seat][slot.card.kind] += (slot.card.value,)
    to_come = DICE + AVERAGE * SHARE[players] * state.undealt
    projected = []
    for seat in range(players):
        idols = len(ledger.values[seat][IDOL]) - ledger.flipped[seat][IDOL]
        dice = toll(
            tuple(at_risk(state.row, seat)),
            state.seats[seat].spent,
            idols if state.sides[IDOL] == "A" else 0,
            players,
            min(1, ledger.rounds),
        )
        projected.append(to_come - dice + sum([ledger.worth(seat, kind) for kind in KINDS]))
    return projected
