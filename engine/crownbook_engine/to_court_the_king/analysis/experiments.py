"""What the labs run beside the solver, to test it."""

from random import Random

from ...core.dice import roll
from ...core.protocol import Move
from ...core.work import Work
from ..model.moves import Rolled
from ..model.turn import Turn
from .best_play import best_play
from .goals import Goal
from .odds import plainest_best, rank_slowly


def trials(turn: Turn, goal: Goal, number: int, rng: Random) -> Work[list[float]]:
    """Play a turn out many times by the solver's plan, with real rolls. Return each payoff."""
    plan = (yield from best_play(turn, goal, to_the_end=True)).plan
    chosen: dict[Turn, Move] = {}
    payoffs = []
    for _ in range(number):
        now = turn
        while now.stage != "finished":
            if now.stage == "rolling":
                now = now.after(Rolled(roll(now.cup, rng)))
                continue
            if now not in chosen:
                chosen[now] = plainest_best(now, (yield from rank_slowly(plan, now)))
            now = now.after(chosen[now])
        payoffs.append(goal.payoff(now.kept).real)
        yield
    return payoffs
