"""Each seat's chance of winning: exact where the game is solved, and otherwise an estimate."""

from random import Random

from ...analysis.probability import Probability
from ...core.work import Work
from ..model.solo import Solo
from ..model.state import Crowns
from .bots import trials
from .solved import is_solved, solution

GAMES_IN_AN_ESTIMATE = 300


def win_chances(
    state: Crowns | Solo, rng: Random, games: int = GAMES_IN_AN_ESTIMATE
) -> Work[tuple[Probability, ...]]:
    """Give each seat's chance of winning. ``win_assumptions`` says with what play."""
    seats = range(state.players)
    if state.stage == "over":
        return tuple(Probability.exact(float(seat in state.winners)) for seat in seats)
    if is_solved(state):
        first = (yield from solution(state))(state)
        return tuple(map(Probability.exact, (first, 1 - first)[: state.players]))
    results = yield from trials(state, "thumb", games, rng)
    return tuple(Probability.estimate(results.count((seat,)), games) for seat in seats)


def win_assumptions(state: Crowns | Solo, games: int = GAMES_IN_AN_ESTIMATE) -> str:
    """Say what kind of figure ``win_chances`` gives."""
    if is_solved(state):
        return f"Exact, with perfect play{' on both sides' * (state.players == 2)}."
    return f"Estimated from {games:,} games played out with everyone following the rule of thumb."
