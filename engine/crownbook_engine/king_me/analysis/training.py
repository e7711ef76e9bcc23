"""The course: self-play, which also teaches the style that beliefs expect of a strong rival.

Games in that style are fifty times quicker than the real thing, so they add most of the positions.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from random import Random

import numpy as np

from ...analysis.evaluator import Chances
from ...analysis.network import Inputs
from ...analysis.weights import Weights
from ...core.protocol import Bot, Move
from ...core.work import Work
from ...learning.course import Course, Sample, Size, Stop, certain, hindsight
from ..arrange import start
from ..model.castle import ROUNDS
from ..model.moves import NO, PLACES, RAISES, YES, Step
from ..model.position import Position
from ..model.view import KingMeView, view_of
from .bots import StrongBot
from .evaluator import KingMeEvaluator
from .features import Castles, between_rounds, cards_of, in_mid_round
from .habits import is_guarded
from .judge import Judge
from .styles import STEP_FEATURES, Ballot, Learnt, Style, step_features, vote_features

_TABLES = (3, 4, 4, 4, 4, 5, 6)
_IMITATIONS = 12
"""The games in the learnt style for each that strong bots play."""


class _Imitator(Bot[KingMeView]):
    def __init__(self, style: Style) -> None:
        self._style = style

    def think(self, view: KingMeView, rng: Random) -> Work[Move]:
        yield
        table, seat = view.table, view.seat
        if table.stage == "voting":
            ballot = Ballot.of(seat, table.noes, table.totals, table.round)
            against = ballot.noes and self._style.vetoes(table.deck, table.castle, ballot)
            return NO if against and rng.random() < against[table.goals[seat]] else YES
        guarded = is_guarded(table.noes, seat)
        weights = self._style.weigh(table.castle, view.card, table.is_last_round, guarded)
        ((who, level),) = rng.choices(list(weights), list(weights.values()))
        return PLACES[who][level] if table.stage == "placing" else RAISES[who]


def _habit(state: Position, move: Move) -> Iterator[Sample]:
    """Teach the style one choice."""
    seat = state.to_move
    assert isinstance(seat, int)
    goal = state.goals[seat]
    if state.stage == "voting":
        ballot = Ballot.of(seat, state.noes, state.totals, state.round)
        facts = np.array([vote_features(state.deck, state.castle, ballot)[goal]])
        if ballot.noes:
            yield Sample("vote", Inputs(np.zeros(1), facts), np.array([float(move == NO)]))
        return
    guarded, made = is_guarded(state.noes, seat), state.play(move).story[-1]
    assert isinstance(made, Step)
    steps = step_features(state.castle, state.deck[goal], state.is_last_round, guarded)
    facts = np.zeros((len(steps), STEP_FEATURES))
    for row, (one, other, by) in zip(facts, steps.values(), strict=True):
        row[one], row[other] = 1, by
    if len(steps) > 1:
        target = certain(list(steps).index(made[1:]), len(steps))
        yield Sample("step", Inputs(np.zeros(len(steps)), facts), target)


def _stops(judge: Judge, states: list[Position]) -> Iterator[Stop]:
    """Judge the positions of a game, a round at a time."""
    for _, run in groupby(states, key=lambda state: len(state.past)):
        opening, *rest = run
        totals = np.array(opening.totals)[:, None]
        first, left = opening.turn + opening.has_king, ROUNDS - len(opening.past)
        inputs, (said,) = between_rounds(totals, left, first), judge.before_deal(opening)
        yield Stop("rounds", inputs.pick(0), said, said)
        rest = [state for state in rest if state.stage in {"placing", "climbing"}]
        rows = ((state.castle, state.goals, state.noes, state.turn) for state in rest)
        levels, goals, noes, turn = (np.array(column).T for column in zip(*rows, strict=True))
        castles = Castles(levels, cards_of(opening.deck, goals), noes, turn)
        inputs = in_mid_round(castles, totals, rest[0].round)
        for at, said in enumerate(judge.castles.chances(inputs)):
            yield Stop("castles", inputs.pick(at), said, said)


def _game(judge: Judge, bot: Bot[KingMeView], rng: Random) -> Iterator[Sample]:
    state: Position = start(rng.choice(_TABLES))
    states = []
    while (seat := state.to_move) is not None:
        states.append(state)
        if isinstance(seat, int):
            move = bot.choose(view_of(state, seat), rng)
            yield from _habit(state, move) if isinstance(bot, StrongBot) else ()
        state = state.play(move if isinstance(seat, int) else state.sample(rng))
    yield from hindsight([*_stops(judge, states)], Chances.at_the_end(state).seats, 0.85)


def _player(weights: Weights, _done: float) -> Callable[[Random], Iterable[Sample]]:
    evaluator = KingMeEvaluator(weights, part=0.3)
    bots = [StrongBot(evaluator), *[_Imitator(Learnt(weights))] * _IMITATIONS]
    return lambda rng: (sample for bot in bots for sample in _game(evaluator.judge, bot, rng))


COURSE = Course(
    {
        "castles": Size(48, 24, memory=10, repeats=8),
        "rounds": Size(8, 8, memory=30, repeats=20),
        "step": Size(memory=6, repeats=20),
        "vote": Size(memory=6, repeats=60),
    },
    _player,
    generations=28,
    games=24,
)
