"""Value every way to take a turn with the dice, in one pass of the network."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ...analysis.network import Array, Inputs, Network
from ...analysis.search import Plan
from ...analysis.weights import Weights
from ...core.dice import FACES
from ..model.claims import Claim, closed
from ..model.moves import RECOVER, Place
from ..model.position import Position
from .features import Bids, round_of

_CARDS_COMBINED = 3
"""A Claim on several cards is tried only among so many: those that do best alone."""


@cache
def _every_claim(cards: int, ready: int) -> tuple[Array, Array]:
    """List the dice and efforts on each card, starting with none, and then by size."""
    shares = (share for share in product(range(ready + 1), repeat=cards) if sum(share) <= ready)
    claims = [
        (share, efforts)
        for share in sorted(shares, key=sum)
        for efforts in product(*(FACES if dice else (0,) for dice in share))
    ]
    dice, efforts = np.array(claims).transpose(1, 2, 0).copy()
    return dice, efforts


class Claims(NamedTuple):
    """The new ``dice`` and ``efforts`` of some Claims, and the chances after each.

    The first places none: it is a Recover, or the end of a Claim that has begun.
    """

    table: Position
    dice: Array
    efforts: Array
    chances: Array

    def plans(self, places: Array) -> list[Plan]:
        """Give the moves of some of them."""
        table, found = self.table, []
        for dice, efforts in zip(
            self.dice.T[places].tolist(), self.efforts.T[places].tolist(), strict=True
        ):
            bids = tuple(Place(slot, n, efforts[slot]) for slot, n in enumerate(dice) if n)
            found.append(closed(table, bids) if bids or table.stage != "claim" else (RECOVER,))
        return found

    @property
    def best(self) -> int:
        """The place of the mover's best."""
        return int(self.chances[:, self.table.seat].argmax())


class Judge:
    """The learnt chances of winning, on a table as one seat sees it."""

    def __init__(self, weights: Weights) -> None:
        self.network = Network(weights.get("value", {}))

    def inputs(self, table: Position) -> Inputs:
        """Describe a table as it lies. A Claim that has begun is taken to be over."""
        turn = 0 if table.stage in {"top", "window"} else table.turn + (table.stage == "placing")
        return round_of(table).inputs(table, Bids.on(table), turn)

    def chances(self, table: Position) -> Array:
        """Give each seat's chance on such a table."""
        found: Array = self.network.chances(self.inputs(table))[0]
        return found

    def _after(self, table: Position, dice: Array, efforts: Array) -> Inputs:
        now, is_new = Bids.on(table), dice > 0
        spent = now.spent.repeat(dice.shape[1], axis=1)
        spent[table.seat] *= is_new.any(axis=0) | (table.stage != "claim")
        owner = np.where(is_new, table.seat, now.owner)
        placed, effort = np.where(is_new, dice, now.dice), np.where(is_new, efforts, now.effort)
        return round_of(table).inputs(table, Bids(owner, placed, effort, spent), table.turn + 1)

    def claim_inputs(self, table: Position, bids: Claim) -> Inputs:
        """Describe a table after one Claim by the seat to move."""
        dice, efforts = np.zeros((2, len(table.row) or 1, 1), dtype=int)
        for bid in bids:
            dice[bid.slot], efforts[bid.slot] = bid.dice, bid.effort
        return self._after(table, dice, efforts)

    def claims(self, table: Position) -> Claims:
        """Value the legal Claims."""
        seat, row = table.seat, table.row
        dice, efforts = _every_claim(len(row) or 1, table.seats[seat].ready * bool(row))
        standing = np.array([[99 if slot.seat == seat else slot.bid] for slot in row] or [[0]])
        legal, is_single = ((dice == 0) | (dice * efforts > standing)).all(0), (dice > 0).sum(0) < 2

        def weigh(wanted: Array) -> Claims:
            chosen = dice.compress(legal & wanted, axis=1), efforts.compress(legal & wanted, axis=1)
            return Claims(table, *chosen, self.network.chances(self._after(table, *chosen)))

        if table.lights_out or len(row) <= _CARDS_COMBINED:
            return weigh(is_single | (not table.lights_out))
        alone = weigh(is_single)
        promise = (alone.chances[:, seat] * (alone.dice > 0)).max(axis=1)
        poor = np.argsort(-promise, kind="stable")[_CARDS_COMBINED:]
        if not (legal & (wanted := ~is_single & (dice[poor] == 0).all(0))).any():
            return alone
        more = weigh(wanted)
        bids = (
            np.hstack(pair) for pair in ((alone.dice, more.dice), (alone.efforts, more.efforts))
        )
        return Claims(table, next(bids), next(bids), np.vstack([alone.chances, more.chances]))
