"""The course: first what hands can reach, from the solver; then who wins, from self-play."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from math import exp
from random import Random

import numpy as np

from ...analysis.evaluator import Chances
from ...analysis.weights import Weights
from ...core.work import finish
from ...learning.course import Course, Sample, Size, Stop, hindsight
from ..model.costs import Reaches
from ..model.moves import Finish
from ..model.pieces import CARDS, EDITIONS, Hand, in_order, most_dice
from ..model.state import ToCourtState
from ..model.turn import Turn
from .best_play import best_play
from .following import Follower
from .goals import Goal
from .prizes import Judge, won
from .reach import HELD, STRENGTHS, reach_inputs

_TABLES = (*[2] * 16, 3, 3, 4, 5)
_ON_REACH = 0.1
"""The part of the course that is spent on reach alone."""
_BUDGET = 2_500_000
_TRIALS = 0.2
"""The part of the turns that end with a prize drawn by lot, whatever the dice."""
_BOLDNESS = 0.12
"""A prize is drawn e times less often for each such share of a win that it seems to cost."""
_APPEAL = [3 if CARDS[card].bonus else 2 if CARDS[card].adds else 1 for card in HELD]


def _some_hand(rng: Random) -> Hand:
    drawn = rng.choices(HELD, _APPEAL, k=rng.randint(1, rng.choice((9, 12))))
    return in_order([*set(drawn), *["charlatan"] * (drawn.count("charlatan") - 1)])


def _reaches(rng: Random) -> Iterator[Sample]:
    """Solve some hands, each for strengths that it might or might not reach."""
    for _ in range(6):
        hand, edition = _some_hand(rng), rng.choice(EDITIONS)
        inputs = reach_inputs(hand, edition)
        doubt = np.exp(-np.abs(inputs.guess[:, 0]) / 4)
        for at in rng.choices(range(len(doubt)), list(doubt), k=2 + 2 * (most_dice(hand) < 10)):
            goal = Goal.meeting(Reaches(STRENGTHS[at]))
            answer = finish(best_play(Turn.start(hand, edition), goal, _BUDGET))
            yield Sample("reach", inputs.pick(at), np.array([answer.value]))


def _game(judge: Judge, rng: Random) -> Iterator[Sample]:
    state = ToCourtState.start(rng.choice(_TABLES), 0, rng.choice(EDITIONS))
    stops: list[Stop] = []
    due = None
    while not state.over:
        (said,), prizes = judge.chances([state]), judge.prizes(state)
        inputs = judge.inputs([state]).pick(0)
        stops.append(Stop("value", inputs, said, said if due is None else due))
        answer = finish(best_play(state.turn, prizes.goal, _BUDGET, to_the_end=True))
        due = prizes.shared_out(answer.value)
        if not state.final and rng.random() < _TRIALS:
            odds = [exp(-abs(value - answer.value) / _BOLDNESS) for value in prizes.values.values()]
            state = won(state, *rng.choices(list(prizes.values), odds))
            continue
        result = finish(Follower(answer.plan).play(state.turn, rng))
        state = replace(state, turn=Turn("choosing", (), kept=result)).play(Finish())
        if state.turn.stage == "finished" and not state.over:
            state = state.play(max(state.moves(), key=partial(prizes.of, result=result)))
    return hindsight(stops, Chances.at_the_end(state).seats if due is None else list(due), 0.7)


def _player(weights: Weights, done: float) -> Callable[[Random], Iterable[Sample]]:
    return _reaches if done < _ON_REACH else partial(_game, Judge(weights))


COURSE = Course(
    {
        "reach": Size(40, 20, memory=100, repeats=600),
        "value": Size(64, 40, memory=36, repeats=120),
    },
    _player,
    generations=60,
    games=180,
)
