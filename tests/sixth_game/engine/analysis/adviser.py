"""The coach's judgement."""

from crownbook_engine.analysis.search import SearchAdviser

from ..words import advice as words
from .evaluator import EVALUATOR


class HighCardAdviser(SearchAdviser):
    search = EVALUATOR

    def words(self, view, plan, names):
        return plan[0].words(names)

    def because(self, view, best, rival, names):
        return words.BECAUSE

    def nudge(self, view, advice, names):
        return words.NUDGE
