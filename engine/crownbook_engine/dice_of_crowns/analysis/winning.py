"""Each seat's chance of winning: exact where the game is solved, and otherwise an estimate."""

from random import Random

from ...analysis.probability import Probability
from ...core.work import Work
from ..model.state import AnyState
from .bots import trials
from .solved import is_solved, solution

GAMES_IN_AN_ESTIMATE = 300


def win_chances(
    state: AnyState, rng: Random, games: int = GAMES_IN_AN_ESTIMATE
) -> Work[tuple[Probability, ...]]:
    """Give each seat's chance of winning. An estimate is from games by the rule of thumb."""
    seats = range(state.players)
    if state.stage == "over":
        return tuple(Probability.exact(float(seat in state.winners)) for seat in seats)
    if is_solved(state):
        first = (yield from solution(state))(state)
        return tuple(map(Probability.exact, (first, 1 - first)[: state.players]))
    results = yield from trials(state, "thumb", games, rng)
    return tuple(Probability.estimate(results.count((seat,)), games) for seat in seats)


def estimate_size(state: AnyState) -> int | None:
    """Say from how many games ``win_chances`` estimates by default; ``None`` if it is exact."""
    return None if is_solved(state) else GAMES_IN_AN_ESTIMATE
