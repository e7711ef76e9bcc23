"""One turn at any table of two to six, played for an aim. Column ``n`` has ``n`` fate tokens."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ....core.work import Work
from ...model.state import CrownsState
from ..aims import Aim
from ..memo import shared
from .iteration import TIE, Places, Values, converge
from .lattice import MESSENGER, Lattice, lattice, own_die, rival_die, spot_of


@dataclass(frozen=True)
class Outlook:
    """A figure for each spot, if the dice in the air are the player's ``own`` or a ``rival``'s."""

    grid: Lattice
    own: Values
    rival: Values

    def at(self, state: CrownsState) -> float:
        """Look up a position whose turn has not yet ended."""
        table = self.rival if state.stage in {"passing", "rival", "placing"} else self.own
        row = self.grid.index[spot_of(state, hostile=True)]
        return float(table[row, state.seats[state.seat].fate])

    def opening(self, crowns: int, daggers: int, away: int = 0) -> float:
        """Look up the start of a turn with no fate tokens, in which others hold ``away`` dice."""
        return float(self.own[self.grid.opening(crowns, daggers, away), 0])


def _land(grid: Lattice, settled: Values, shielded: Outlook | None) -> Outlook:
    """Land the dice. Given the outlook under the Messenger, rivals hand their daggers back."""
    die = rival_die(daggers_return=shielded is not None)
    own, rival = grid.land(settled, own_die(die)), grid.land(settled, die)
    if shielded:
        row = grid.opening(0, 0)
        own[row] += MESSENGER * (shielded.rival[row] - rival[row])
    return Outlook(grid, own, rival)


def _choices(outlook: Outlook, stop: Values) -> Values:
    """Value stopping, each reroll, and each way to spend fate; -1 where it is not legal."""
    grid, columns = outlook.grid, stop.shape[1]
    choices = np.full((10 if columns > 1 else 4, *stop.shape), -1.0)
    choices[0], choices[1:4] = stop, outlook.own.take(grid.rerolls, axis=0)
    if columns > 1:
        choices[4:8, :, 1:] = outlook.own[:, :-1].take(grid.lifts[:4], axis=0)
        choices[8:, :, 2:] = outlook.rival[:, :-2].take(grid.lifts[4:], axis=0)
    return choices


def _solve(
    grid: Lattice, stop: Values, shielded: Outlook | None, choose: Callable[[Values], Values]
) -> Work[Outlook]:
    def sweep(settled: Values) -> Values:
        return choose(_choices(_land(grid, settled, shielded), stop))

    return _land(grid, (yield from converge(sweep, stop)), shielded)


def _payoffs(grid: Lattice, aim: Aim) -> Values:
    worth = {
        hand: [aim.payoff(hand, fate) for fate in range(aim.fate + 1)] for hand in set(grid.hands)
    }
    return np.array([worth[hand] for hand in grid.hands])


@shared
def best_outlook(aim: Aim) -> Work[Outlook]:
    """Find the average payoff of the best play for an aim."""
    grid = yield from lattice()
    shielded = (yield from best_outlook(aim.shielded())) if aim.daggers_return else None
    stop = _payoffs(grid, aim)
    yield
    return (yield from _solve(grid, stop, shielded, lambda choices: choices.max(axis=0)))


@shared
def betrayal_outlook(aim: Aim) -> Work[Outlook]:
    """Find the chance that the same play ends in betrayal. It stops unless going on is better."""
    best = yield from best_outlook(aim)
    grid = best.grid
    shielded = (yield from betrayal_outlook(aim.shielded())) if aim.daggers_return else None
    values = _choices(best, _payoffs(grid, aim))
    picks: Places = (values >= values.max(axis=0) - TIE).argmax(axis=0)
    cells = picks * picks.size + np.arange(picks.size).reshape(picks.shape)
    betrayed = np.repeat(grid.counts[1, :, None] >= 3, aim.fate + 1, axis=1).astype(float)
    yield
    return (yield from _solve(grid, betrayed, shielded, lambda choices: choices.take(cells)))
