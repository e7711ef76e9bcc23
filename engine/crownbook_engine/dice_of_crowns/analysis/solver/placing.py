"""A roll under dagger passing for two, where the rival sees it all before placing any dagger.

A dagger that waits to be placed stays in a spot's last place, with the dice in the air. The dice
are independent until then, so the roll is still averaged one die at a time, on the same lattice.
"""

from dataclasses import dataclass
from math import factorial

import numpy as np
from numpy.typing import NDArray

from ....core.work import Work
from ...model.pieces import DICE
from ..memo import shared
from .iteration import Places, Values
from .lattice import AIR, Lattice, lattice, rival_die

GIVEN, KEPT = 1, 5
"""The two places that a dagger can be put in."""


@dataclass(frozen=True)
class Placing:
    """``rounds`` has, for each die of a roll, the spots with that many loose and where it lands.

    ``seven`` is the chance that the rival's roll of all seven dice ends on each spot, and
    ``seven_kept`` on each hand if they must keep their daggers.
    """

    grid: Lattice
    rounds: list[tuple[slice, Places]]
    seven: Values
    seven_kept: Values

    def place(self, settled: Values, always_gives: NDArray[np.bool_] | None = None) -> Values:
        """Extend the hands' values to every spot, if its loose dice are daggers to be placed.

        The rival leaves the active player the lower value, but for the columns ``always_gives``.
        """
        table = np.empty((len(self.grid.index) + 1, settled.shape[1]))
        table[: len(settled)], table[-1] = settled, -1
        for rows, landings in self.grid.levels:
            given, kept = table.take(landings[GIVEN], axis=0), table.take(landings[KEPT], axis=0)
            np.minimum(given, kept, out=table[rows])
            if always_gives is not None:
                np.copyto(table[rows], given, where=always_gives)
        return table

    def land(self, placed: Values, die: Values) -> Values:
        """Value each spot with its loose dice in the air. The last of ``die`` is a dagger to place.

        After round *n*, a spot's value is for *n* dice in the air and the rest waiting.
        """
        table = placed.copy()
        for rows, landings in self.rounds:
            table[rows].reshape(-1)[:] = die @ table.take(landings, axis=0).reshape(AIR, -1)
        return table


def _seven(counts: Places, die: Values) -> Values:
    """Give the chance that seven dice land as each column of some counts."""
    orders = np.array([*map(factorial, range(DICE + 1))])
    chances: Values = orders[DICE] * (die[:, None] ** counts / orders[counts]).prod(axis=0)
    return chances


@shared
def placing() -> Work[Placing]:
    """Link the spots for a roll whose daggers wait."""
    grid = yield from lattice()
    first, end = len(grid.hands), len(grid.index)
    landings = np.concatenate([landings for _, landings in grid.levels], axis=1)
    landings[KEPT] = np.arange(first, end)
    rounds = [
        (slice(rows.start, end), landings[:, rows.start - first :].copy())
        for rows, _ in grid.levels
    ]
    keeps = rival_die(daggers_return=False)
    waits = np.insert(keeps, KEPT, 0)
    spots = np.array(list(grid.index)).T
    return Placing(grid, rounds, _seven(spots, waits), _seven(grid.counts[:AIR], keeps))
