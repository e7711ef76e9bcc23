"""The two-player base game, solved for the chance of winning."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np

from ....core.protocol import Move
from ....core.work import Work
from ...model.moves import Stop
from ...model.pieces import DICE, Faces
from ...model.state import CrownsState
from ..memo import shared
from .iteration import Places, Values, converge
from .lattice import REROLLS, Lattice, lattice, own_die, rival_die, spot_of

GOAL = 3
SCORES = list(product(range(GOAL), repeat=2))

Policy = Callable[[Faces], Move]


@dataclass(frozen=True)
class Duel:
    """The active player's chance of winning, by spot and score.

    The dice in the air are that player's in ``own``, and the rival's in ``rival``.
    """

    grid: Lattice
    own: Values
    rival: Values
    sides: int

    def chance(self, state: CrownsState, seat: int) -> float:
        """Give one seat's chance of winning. If a policy was given, seat 0 follows it."""
        if state.stage == "over":
            return float(seat == state.seat)
        table = self.rival if state.stage == "rival" else self.own
        mine, theirs = state.seats[state.seat].tokens, state.seats[1 - state.seat].tokens
        column = (state.seat % self.sides * GOAL + mine) * GOAL + theirs
        chance = float(table[self.grid.index[spot_of(state)], column])
        return chance if seat == state.seat else 1 - chance


def _next_turns(grid: Lattice, sides: int) -> tuple[Places, Places]:
    """For each hand and column, find the cell where the rival's turn opens, and mark the wins."""
    _, daggers, skulls, _, held_crowns, held_daggers = grid.counts[:6, :, None]
    side, mine, theirs = np.array([(side, *score) for side in range(sides) for score in SCORES]).T
    stolen = (skulls == DICE) * (theirs > 0)
    mine = np.maximum(mine + grid.claims[:, None] + stolen - (daggers == DICE), 0)
    column = ((side + 1) % sides * GOAL + theirs - stolen) * GOAL + np.minimum(mine, GOAL - 1)
    rows = np.array([*map(grid.opening, held_crowns.flat, held_daggers.flat)])
    return rows[:, None] * len(side) + column, mine >= GOAL


@shared
def solve_duel(policy: Policy | None = None) -> Work[Duel]:
    """Solve for perfect play by both seats, or by seat 1 against a policy for seat 0."""
    grid = yield from lattice()
    sides = 2 if policy else 1
    cells, won = _next_turns(grid, sides)
    rival = rival_die(daggers_return=False)
    die, rows = own_die(rival), np.arange(len(grid.hands))
    moves: list[Move] = [Stop(), *REROLLS]
    picks = np.array(
        [moves.index(policy(hand)) if policy and hand.daggers < 3 else 0 for hand in grid.hands]
    )
    yield

    def sweep(settled: Values) -> Values:
        table = grid.land(settled, die)
        stop = np.where(won, 1, 1 - table.take(cells))
        choices = np.concatenate([stop[None], table.take(grid.rerolls, axis=0)])
        best: Values = choices.max(axis=0)
        if policy:
            best[:, : len(SCORES)] = choices[picks, rows, : len(SCORES)]
        return best

    settled = yield from converge(sweep, np.full(cells.shape, 0.5))
    return Duel(grid, grid.land(settled, die), grid.land(settled, rival), sides)
