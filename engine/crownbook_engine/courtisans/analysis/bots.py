"""The three bots, and what the shared search needs to know about the game."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ...analysis.search import Effort, Plan, Playouts, SearchBot
from ...core.protocol import Bot, Move, RandomBot, State
from ...core.work import Work
from ..model.position import Position
from ..model.view import CourtisansView
from .beliefs import likely_deal
from .evaluator import Evaluator
from .plans import ranked_plans
from .playouts import Playout

_HORIZON = 4
_CANDIDATES = 6
_MARGIN = 1.0


class CasualBot(Bot[CourtisansView]):
    """Plays the turn that would leave it furthest ahead if the game ended there."""

    def think(self, view: CourtisansView, rng: Random) -> Work[Move]:
        yield
        plans = ranked_plans(view, far_sighted=False)
        return rng.choice([plan for lead, plan in plans if lead > plans[0][0] - 1e-9])[0]


class CourtisansPlayouts(Playouts[CourtisansView]):
    """Plays a few turns on by rule of thumb, then judges the position, or scores it if over."""

    def effort(self, view: CourtisansView) -> Effort:
        return Effort(sifting=200)

    def plans(self, view: CourtisansView) -> Sequence[Plan]:
        ranked = ranked_plans(view)[:_CANDIDATES]
        return [plan for lead, plan in ranked if lead >= ranked[0][0] - _MARGIN]

    def redeal(self, view: CourtisansView, rng: Random) -> Position:
        return likely_deal(view, rng)

    def value(self, state: State, seat: int, rng: Random) -> float:
        assert isinstance(state, Position)
        game = Playout(state, rng, _HORIZON).run(_HORIZON)
        return Evaluator(game.tally, game.turns_left).win_chance(seat, game.missions, game.seat)


PLAYOUTS = CourtisansPlayouts()
BOTS: dict[str, Bot[Any]] = {
    "random": RandomBot(),
    "casual": CasualBot(),
    "strong": SearchBot(PLAYOUTS),
}
