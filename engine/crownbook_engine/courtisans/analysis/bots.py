"""The three bots, and what the shared search needs to know about the game."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ...analysis.search import Effort, Plan, Playouts, SearchBot
from ...core.protocol import Bot, Move, RandomBot, State
from ...core.work import Work
from ..model.state import Court
from ..model.view import CourtView
from .beliefs import likely_deal
from .evaluator import Prospects
from .plans import ranked_plans
from .playouts import Rollout

_HORIZON = 4
_CANDIDATES = 6
_MARGIN = 1.0


class CasualBot(Bot[CourtView]):
    """Plays the turn that would leave it furthest ahead if the game ended there."""

    def think(self, view: CourtView, rng: Random) -> Work[Move]:
        yield
        plans = ranked_plans(view, far_sighted=False)
        return rng.choice([plan for lead, plan in plans if lead > plans[0][0] - 1e-9])[0]


class CourtPlayouts(Playouts[CourtView]):
    """Plays a few turns on by rule of thumb, then judges the position, or scores it if over."""

    def effort(self, view: CourtView) -> Effort:
        return Effort(sifting=200)

    def plans(self, view: CourtView) -> Sequence[Plan]:
        ranked = ranked_plans(view)[:_CANDIDATES]
        return [plan for lead, plan in ranked if lead >= ranked[0][0] - _MARGIN]

    def redeal(self, view: CourtView, rng: Random) -> Court:
        return likely_deal(view, rng)

    def value(self, state: State, seat: int, rng: Random) -> float:
        assert isinstance(state, Court)
        game = Rollout(state, rng, _HORIZON).run(_HORIZON)
        return Prospects(game.tally, game.turns_left).win_chance(seat, game.missions, game.seat)


PLAYOUTS = CourtPlayouts()
BOTS: dict[str, Bot[Any]] = {
    "random": RandomBot(),
    "casual": CasualBot(),
    "strong": SearchBot(PLAYOUTS),
}
