"""Solve a turn by whichever solver answers sooner: NumPy is slow to arrive, and quick after."""

import sys
from typing import NamedTuple, Protocol

from ...core.work import Work
from ..model.turn import Turn
from .goals import Goal
from .small_turns import is_small, solve_small


class Play(Protocol):
    """A solved way to play the rest of a turn."""

    def value(self, turn: Turn) -> complex:
        """Return what it earns on average from a position."""

    def covers(self, turn: Turn) -> bool:
        """Tell whether it weighs every card and die of a position."""

    def can_rank(self, turn: Turn) -> bool:
        """Tell whether it holds the values of a position and of its moves."""


class Answer(NamedTuple):
    """A position's value and the play behind it. If not ``exact``, it is a lower bound."""

    plan: Play
    value: float
    exact: bool


def best_play(
    turn: Turn,
    goal: Goal,
    budget: int | None = None,
    *,
    every_move: bool = False,
    to_the_end: bool = False,
) -> Work[Answer]:
    """Do as ``solver.solve`` does, without importing NumPy for a small turn."""
    if not sys.modules.get("numpy") and is_small(turn, goal):
        plan = yield from solve_small(turn, goal)
        return Answer(plan, plan.value(turn).real, exact=True)

    from .solver import BUDGET, solve

    cells = BUDGET if budget is None else budget
    found = yield from solve(turn, goal, cells, every_move=every_move, to_the_end=to_the_end)
    return Answer(found.plan, found.value.real, found.exact)
