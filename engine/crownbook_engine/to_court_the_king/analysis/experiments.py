"""What the labs run beside the solver, to test it."""

from random import Random

from ...core.work import Work
from ..model.turn import Turn
from .best_play import best_play
from .following import Follower
from .goals import Goal


def trials(turn: Turn, goal: Goal, number: int, rng: Random) -> Work[list[float]]:
    """Play a turn out many times by the solver's plan, with real rolls. Return each payoff."""
    follower = Follower((yield from best_play(turn, goal, to_the_end=True)).plan)
    payoffs = []
    for _ in range(number):
        result = yield from follower.play(turn, rng)
        payoffs.append(goal.payoff(result).real)
    return payoffs
