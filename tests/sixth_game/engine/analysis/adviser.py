"""The coach's judgement."""

from crownbook_engine.analysis.search import SearchAdviser

from ..words import advice as words
from .bots import Rivals


class HighCardAdviser(SearchAdviser):
    playouts, measure, points = Rivals(), words.MEASURE, words.POINTS

    def words(self, view, plan, names):
        return plan[0].words(names)

    def because(self, view, best, rival, names):
        return words.BECAUSE

    def nudge(self, view, advice, names):
        return words.NUDGE
