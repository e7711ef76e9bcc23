"""The bots, and what the shared search needs to know."""

from crownbook_engine.analysis.search import Effort, Playouts, SearchBot
from crownbook_engine.core.protocol import RandomBot

from .evaluator import worth


class Rivals(Playouts):
    def effort(self, view):
        return Effort(sifting=80, trials=200)

    def plans(self, view):
        return [(move,) for move in view.moves()]

    def value(self, state, seat, rng):
        return worth(state, seat)


BOTS = {"random": RandomBot(), "casual": RandomBot(), "strong": SearchBot(Rivals())}
