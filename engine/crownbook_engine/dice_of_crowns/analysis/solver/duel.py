"""The game for two, with or without dagger passing, solved for the chance of winning."""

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
from .lattice import MESSENGER, REROLLS, Lattice, lattice, own_die, rival_die, spot_of
from .placing import placing

GOAL = 3
SCORES = list(product(range(GOAL), repeat=2))
_RIVAL = rival_die(daggers_return=False)
_OWN = own_die(_RIVAL)

Policy = Callable[[Faces], Move]


@dataclass(frozen=True)
class Duel:
    """The active player's chance of winning, by spot and score.

    The dice in the air are that player's in ``own``, and the rival's in ``rival``. Under dagger
    passing they are daggers to give out in ``placed``, and the Messenger's turn is ``shielded``.
    """

    grid: Lattice
    own: Values
    rival: Values
    placed: Values | None = None
    shielded: "Duel | None" = None

    def chance(self, state: CrownsState, seat: int) -> float:
        """Give one seat's chance of winning. If a policy was given, seat 0 follows it."""
        if state.stage == "over":
            return float(seat == state.seat)
        if state.messenger and self.shielded:
            return self.shielded.chance(state, seat)
        table = {"rival": self.rival, "placing": self.placed}.get(state.stage, self.own)
        assert table is not None
        side = state.seat if table.shape[1] > len(SCORES) else 0
        mine, theirs = state.seats[state.seat].tokens, state.seats[1 - state.seat].tokens
        column = (side * GOAL + mine) * GOAL + theirs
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


def _chooser(grid: Lattice, policy: Policy | None) -> Callable[[Values, Values], Values]:
    """Make the function that values each hand, by the tables of this turn and of the next."""
    cells, won = _next_turns(grid, 2 if policy else 1)
    rows = np.arange(len(grid.hands))
    moves: list[Move] = [Stop(), *REROLLS]
    picks = np.array(
        [moves.index(policy(hand)) if policy and hand.daggers < 3 else 0 for hand in grid.hands]
    )

    def choose(this_turn: Values, next_turn: Values) -> Values:
        stop = np.where(won, 1, 1 - next_turn.take(cells))
        choices = np.concatenate([stop[None], this_turn.take(grid.rerolls, axis=0)])
        best: Values = choices.max(axis=0)
        if policy:
            best[:, : len(SCORES)] = choices[picks, rows, : len(SCORES)]
        return best

    return choose


def _kept(grid: Lattice, settled: Values) -> Duel:
    """Extend the hands' values to a turn in which the rival keeps each dagger."""
    return Duel(grid, grid.land(settled, _OWN), grid.land(settled, _RIVAL))


@shared
def solve_duel(policy: Policy | None = None) -> Work[Duel]:
    """Solve for perfect play by both seats, or by seat 1 against a policy for seat 0."""
    grid = yield from lattice()
    choose = _chooser(grid, policy)
    yield

    def sweep(settled: Values) -> Values:
        table = grid.land(settled, _OWN)
        return choose(table, table)

    guess = np.full((len(grid.hands), len(SCORES) * (2 if policy else 1)), 0.5)
    return _kept(grid, (yield from converge(sweep, guess)))


@shared
def solve_passing_duel(policy: Policy | None = None) -> Work[Duel]:
    """Do the same under dagger passing. A seat that follows a policy gives every dagger away.

    Each hand has two values, which are solved together: without the Messenger, and with him.
    """
    passing = yield from placing()
    grid, row = passing.grid, passing.grid.opening(0, 0)
    choose = _chooser(grid, policy)
    always_gives = np.repeat([False, True], len(SCORES)) if policy else None
    yield

    def land(placed: Values, shielded: Values) -> Values:
        table = passing.land(placed, _OWN)
        table[row] += MESSENGER * (passing.seven_kept @ shielded - passing.seven @ placed[:-1])
        return table

    def sweep(settled: Values) -> Values:
        exposed, shielded = settled
        table = land(passing.place(exposed, always_gives), shielded)
        return np.stack([choose(table, table), choose(grid.land(shielded, _OWN), table)])

    guess = np.full((2, len(grid.hands), len(SCORES) * (2 if policy else 1)), 0.5)
    exposed, shielded = yield from converge(sweep, guess)
    placed = passing.place(exposed, always_gives)
    own, rival = land(placed, shielded), passing.land(placed, _RIVAL)
    return Duel(grid, own, rival, placed, _kept(grid, shielded))


def duel_for(dagger_passing: bool, policy: Policy | None = None) -> Work[Duel]:
    """Solve the game under either dagger rule."""
    return (solve_passing_duel if dagger_passing else solve_duel)(policy)
