"""The course: self-play at the tables that are not solved."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from ...analysis.evaluator import Chances
from ...analysis.weights import Weights
from ...core.work import finish
from ...learning.course import Course, Sample, Size, Stop, hindsight
from ..model.position import Options, Seat
from ..model.state import CrownsState
from .evaluator import CrownsEvaluator
from .features import Race, race_inputs
from .solved import is_solved

_TABLES = (2, 2, 3, 3, 4, 4, 5, 6)


def _table(rng: Random) -> CrownsState:
    while True:
        often = rng.choice((0, 0.3, 0.6))
        options = Options(*(rng.random() < often for _ in Options._fields))
        if not is_solved(state := CrownsState(options, (Seat(),) * rng.choice(_TABLES), 0)):
            return state


def _game(evaluator: CrownsEvaluator, rng: Random) -> Iterator[Sample]:
    state, passed = _table(rng), []
    while (seat := state.to_move) is not None:
        if state.stage == "opening":
            passed.append(Race.of(state))
        if not isinstance(seat, int):
            state = state.play(state.sample(rng))
        elif len(moves := state.moves()) == 1:
            state = state.play(moves[0])
        else:
            after = finish(evaluator.after_each_move(state))
            state = state.play(max(moves, key=lambda move: after[move][seat]))
    inputs = finish(race_inputs(passed))
    chances = enumerate(evaluator.network.chances(inputs))
    stops = [Stop("value", inputs.pick(at), said, said) for at, said in chances]
    return hindsight(stops, Chances.at_the_end(state).seats, 0.6)


def _player(weights: Weights, _done: float) -> Callable[[Random], Iterable[Sample]]:
    return partial(_game, CrownsEvaluator(weights))


COURSE = Course(
    {"value": Size(16, 8, memory=30, repeats=100, rows=512)}, _player, generations=30, games=96
)
