"""Who is winning, over every deal that fits a view."""

from dataclasses import replace
from itertools import permutations

from crownbook_engine.analysis.search import Line, Search

from ..model.moves import Choose
from ..model.pieces import CARDS


def deals(view):
    cards = (*view.masked.cards, None, None, None, None)[:4]
    for deal in permutations(CARDS):
        if all(card in (None, dealt) for card, dealt in zip(cards, deal, strict=True)):
            yield replace(view.masked, cards=deal)


def first_wins(state):
    while state.to_move is not None:
        state = state.play(Choose(False))
    return float(0 in state.winners)


def shares(states):
    wins = [first_wins(state) for state in states]
    return [sum(wins) / len(wins), 1 - sum(wins) / len(wins)]


class HighCardEvaluator(Search):
    def weigh(self, view, begun=()):
        yield
        moves = begun or view.moves()
        return [Line((m,), shares(deal.play(m) for deal in deals(view))) for m in moves]

    def standing(self, view):
        yield
        return shares(deals(view))


EVALUATOR = HighCardEvaluator()
