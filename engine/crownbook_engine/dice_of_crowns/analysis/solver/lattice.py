"""Every way that the seven dice can lie during a turn at a table of two to six.

Without a choice between a die's roll and a rival's reroll of it, the dice are independent. So a
roll of many is averaged one die at a time, and its outcomes are never listed.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

import numpy as np

from ...model.moves import BOTH, SCROLLS, SKULLS, rerolls
from ...model.pieces import DICE, Faces, claim_of
from ..memo import shared

if TYPE_CHECKING:
    from ....core.work import Work
    from ...model.state import CrownsState
    from .iteration import Places, Values

Spot = tuple[int, ...]
"""The hand's crowns, daggers, skulls and scrolls; rivals' crowns and daggers; dice in the air."""

AIR = 6
REROLLS = (SKULLS, SCROLLS, BOTH)
MESSENGER = (1 / 3) ** DICE
"""The chance that a roll of every die is all scrolls."""


def rival_die(*, daggers_return: bool) -> Values:
    """Give the chance that a rival's roll puts a die in each of a spot's first six places."""
    return np.array([0, daggers_return / 6, 2 / 6, 2 / 6, 1 / 6, (not daggers_return) / 6])


def own_die(rival: Values) -> Values:
    """Give the same for the active player's roll, with a scroll passed and rolled again."""
    return rival / 3 + (1 / 6, 1 / 6, 2 / 6, 0, 0, 0)


def moved(spot: Spot, source: int, target: int) -> Spot:
    """Move one die from one place to another."""
    counts = list(spot)
    counts[source] -= 1
    counts[target] += 1
    return tuple(counts)


def spot_of(state: CrownsState, *, hostile: bool = False) -> Spot:
    """Place a position's dice. Daggers still to be given out count as in the air.

    If rivals are ``hostile``, those are in the hand instead, or under the Messenger held.
    """
    placed = state.to_place * hostile
    crowns = sum(seat.crowns for seat in state.seats)
    daggers = sum(seat.daggers for seat in state.seats) + placed * state.messenger
    c, d, k, s = state.hand
    d += placed * (not state.messenger)
    return c, d, k, s, crowns, daggers, DICE - c - d - k - s - crowns - daggers


@dataclass(frozen=True)
class Lattice:
    """The spots by number. Those with no dice in the air come first, and are the ``hands``.

    A table of values has a row for each spot, and a last row of -1 for moves that are not legal.
    ``rerolls`` has, for each reroll and hand, the spot that it leads to; ``lifts`` has the same
    for picking up one die from each of the six places.
    """

    index: dict[Spot, int]
    hands: list[Faces]
    counts: Places
    claims: Places
    levels: list[tuple[slice, Places]]
    rerolls: Places
    lifts: Places

    def opening(self, crowns: int, daggers: int, away: int = 0) -> int:
        """Find the start of a turn in which the other players hold ``away`` dice."""
        return self.index[crowns, daggers, 0, 0, away, 0, DICE - crowns - daggers - away]

    def land(self, settled: Values, die: Values) -> Values:
        """Extend the hands' values to every spot, if each die in the air lands like ``die``."""
        table = np.empty((len(self.index) + 1, settled.shape[1]))
        table[: len(settled)], table[-1] = settled, -1
        for rows, landings in self.levels:
            table[rows].reshape(-1)[:] = die @ table.take(landings, axis=0).reshape(AIR, -1)
        return table


@shared
def lattice() -> Work[Lattice]:
    """Number the spots and link them."""
    places = range(AIR + 1)
    spots = [tuple(map(dice.count, places)) for dice in combinations_with_replacement(places, DICE)]
    spots.sort(key=lambda spot: spot[AIR])
    index = {spot: row for row, spot in enumerate(spots)}
    yield
    levels = []
    for air in range(1, DICE + 1):
        level = [spot for spot in spots if spot[AIR] == air]
        landings = [[index[moved(spot, AIR, place)] for spot in level] for place in range(AIR)]
        levels.append((slice(index[level[0]], index[level[-1]] + 1), np.array(landings)))
    yield
    settled = [spot for spot in spots if not spot[AIR]]
    hands = [Faces(*spot[:4]) for spot in settled]
    rerolled = np.full((len(REROLLS), len(hands)), len(index))
    for row, hand in enumerate(hands):
        for move in rerolls(hand) if hand.daggers < 3 else ():
            kept, lifted = move.lift(hand)
            rerolled[REROLLS.index(move), row] = index[(*kept, *settled[row][4:AIR], lifted)]
    yield
    lifts = [[index.get(moved(s, place, AIR), len(index)) for s in settled] for place in range(AIR)]
    claims = np.array([claim_of(hand) * (hand.daggers < 3) for hand in hands])
    return Lattice(index, hands, np.array(settled).T, claims, levels, rerolled, np.array(lifts))
