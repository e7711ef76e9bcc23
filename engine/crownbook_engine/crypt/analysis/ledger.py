"""A rough count in coins: what cards, sets in the making and rested dice are worth.

The labs' careful player goes by it, and the network starts from it.
"""

from functools import lru_cache
from math import comb, erf, sqrt

from ...core.dice import Dice
from ..model.cards import IDOL, KINDS, MANUSCRIPT, POTTERY, REMAINS, TAPESTRY, Card
from ..model.pieces import ACTION_SIDES, PRICES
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
