"""The course: self-play, which teaches who wins, and what a rival's plays give away."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

import numpy as np

from ...analysis.evaluator import Chances
from ...analysis.weights import Weights
from ...learning.course import Course, Sample, Size, Stop, certain, hindsight
from ...play.match import deal
from ..arrange import start
from ..model.missions import COLOURS
from ..model.pieces import FAMILY, SIX
from ..model.position import Position
from ..model.view import CourtisansView, view_of
from .beliefs import Record
from .features import Deals, face_down
from .judge import Judge
from .plans import Turn, turns

_TABLES = (*[2] * 21, 3, 4, 5)
_DEALS = 4
_MOST_TURNS = 150
_READ = 0.12
"""The part of the views from which the beliefs learn."""


def _truth(state: Position, view: CourtisansView) -> Deals:
    spies = [FAMILY[state.pieces[at].card] for at in face_down(view.court)]
    return Deals(np.array(spies, dtype=int).reshape(-1, 1), np.array(state.missions)[..., None])


def _secrets(state: Position, view: CourtisansView, rng: Random) -> Iterator[Sample]:
    """Teach what a view's face-down Spies are, and one rival's missions."""
    record, hidden = Record(view.court), face_down(view.court)
    if hidden:
        inputs = record.spies(hidden, np.array(view.unseen_spies()))
        for row, at in enumerate(hidden):
            yield Sample("spy", inputs.pick(row), certain(FAMILY[state.pieces[at].card], len(SIX)))
    rival = (view.seat + rng.randrange(1, state.players)) % state.players
    inputs = record.missions([rival])
    for at, colour in enumerate(COLOURS):
        held = colour.index(state.missions[rival][at])
        yield Sample("mission", inputs.pick((0, at)), certain(held, len(colour)))


def _game(judge: Judge, rng: Random) -> Iterator[Sample]:
    state = deal(start(rng.choice(_TABLES), 0, rng.random() < 0.85), rng)
    inputs = judge.outlook(state, [Turn(())], _truth(state, view_of(state, 0)), 0).inputs()
    said = judge.network.chances(inputs)[0]
    stops = [Stop("value", inputs.pick(0), said, said)]
    while state.stage != "over":
        view = view_of(state, state.seat)
        if rng.random() < _READ:
            yield from _secrets(state, view, rng)
        court, every = view.court, turns(view.court)
        every = rng.sample(every, min(len(every), _MOST_TURNS))
        count = _DEALS * (8 if court.turns_left == 1 else 1)
        guesses = judge.beliefs.deals(view, count, rng)
        if court.turns_left == 1:
            chosen = judge.chances(court, every, guesses)[..., view.seat].mean(1).argmax()
        else:
            # The true deal rides along for the record, and has no say in the choice.
            pairs = zip(_truth(state, view), guesses, strict=True)
            deals = Deals(*(np.concatenate(pair, axis=-1) for pair in pairs))
            inputs = judge.outlook(court, every, deals, 1).inputs()
            chances = judge.network.chances(inputs).reshape(len(every), count + 1, -1)
            chosen = chances[:, 1:, view.seat].mean(1).argmax()
            said = chances[chosen, 0]
            stops.append(Stop("value", inputs.pick(chosen * (count + 1)), said, said))
        for move in every[chosen].plan:
            state = state.play(move)
        state = deal(state, rng)
    yield from hindsight(stops, Chances.at_the_end(state).seats, 0.5)


def _player(weights: Weights, _done: float) -> Callable[[Random], Iterable[Sample]]:
    return partial(_game, Judge(weights))


COURSE = Course(
    {
        "value": Size(24, 12, 12, memory=32, repeats=40, rows=1024),
        "spy": Size(16, 8, memory=20, repeats=6),
        "mission": Size(16, 8, memory=20, repeats=6),
    },
    _player,
    generations=40,
    games=600,
)
