"""The three bots."""

from random import Random
from typing import Any

from ...analysis.search import SearchBot
from ...core.protocol import Bot, Move, RandomBot
from ...core.work import Work
from ..model.view import CourtisansView
from .evaluator import EVALUATOR
from .plans import ranked_plans


class CasualBot(Bot[CourtisansView]):
    """Plays the turn that would leave it furthest ahead if the game ended there."""

    def think(self, view: CourtisansView, rng: Random) -> Work[Move]:
        yield
        plans = ranked_plans(view)
        return rng.choice([plan for lead, plan in plans if lead > plans[0][0] - 1e-9])[0]


BOTS: dict[str, Bot[Any]] = {
    "random": RandomBot(),
    "casual": CasualBot(),
    "strong": SearchBot(EVALUATOR),
}
