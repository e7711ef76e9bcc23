"""The course: self-play at every size of table, with each game seen through one seat's eyes."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

import numpy as np

from ...analysis.evaluator import Chances
from ...analysis.network import Array, Inputs
from ...analysis.search import Plan
from ...analysis.weights import Weights
from ...core.work import finish
from ...learning.course import Course, Sample, Size, Stop, hindsight
from ..arrange import start
from ..model.claims import bids_of
from ..model.pieces import Action
from ..model.position import Position
from ..model.view import CryptView, look
from .evaluator import CryptEvaluator

_TABLES = (1, 2, 2, 2, 2, 2, 2, 3, 3, 4)
_SELDOM = 0.3
"""The part of the positions between two rounds of bidding that is learnt from."""
_TRIALS = 0.15
_BOLDNESS = 0.03
"""A trial move is e times less likely for each such share of a win that it seems to cost."""


def _turn(evaluator: CryptEvaluator, view: CryptView, rng: Random) -> tuple[Plan, Array | float]:
    """Choose some moves, and say what they give up against the best."""
    table, is_trial = view.table, rng.random() < _TRIALS
    # Spelling out hundreds of Claims would take longer than valuing them.
    claims = (
        evaluator.judge.claims(table) if table.stage == "claim" and not table.actions() else None
    )
    lines = [] if claims else finish(evaluator.weigh(view))
    chances = claims.chances if claims else np.array([line.chances for line in lines])
    own = chances[:, view.seat]
    at = best = int(own.argmax())
    if is_trial:
        (at,) = rng.choices(range(len(own)), np.exp((own - own[best]) / _BOLDNESS).tolist())
    plan = claims.plans(np.array([at]))[0] if claims else lines[at].plan
    return plan, chances[best] - chances[at]


def _is_between(state: Position) -> bool:
    return state.stage in {"window", "roll", "mend"} or (state.stage == "deal" and not state.row)


def _game(evaluator: CryptEvaluator, rng: Random) -> Iterator[Sample]:
    players, judge = rng.choice(_TABLES), evaluator.judge
    sides = rng.choice(["A", "A", "A", "B", "".join(rng.choices("AB", k=6))])
    state: Position = start(players, 0, sides)
    watcher, stops = rng.randrange(players), []
    regret: Array | float = 0.0

    def note(inputs: Inputs) -> None:
        nonlocal regret
        said = judge.network.chances(inputs)[0]
        stops.append(Stop("value", inputs.pick(0), said, said + regret))
        regret = 0.0

    while state.stage != "over":
        if state.stage in {"claim", "ghost"} or (_is_between(state) and rng.random() < _SELDOM):
            note(judge.inputs(look(state, watcher)))
        if not isinstance(seat := state.to_move, int):
            state = state.play(state.sample(rng))
            continue
        view = CryptView(seat, look(state, seat))
        plan, regret = _turn(evaluator, view, rng)
        if state.lights_out and not isinstance(plan[0], Action):
            # The rules go straight on from the last Claim, so no position shows what it left.
            note(judge.claim_inputs(look(state, watcher), tuple(bids_of(plan))))
        for move in plan:
            state = state.play(move)
    return hindsight(stops, Chances.at_the_end(state).seats, 0.7)


def _player(weights: Weights, _done: float) -> Callable[[Random], Iterable[Sample]]:
    return partial(_game, CryptEvaluator(weights, deals=1))


COURSE = Course(
    {"value": Size(48, 24, 16, memory=24, repeats=24)}, _player, generations=48, games=120
)
