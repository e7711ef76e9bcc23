"""Exact odds."""

from crownbook_engine.analysis.probability import Probability


def above_unseen(view):
    return Probability.exact((view.masked.card_of(view.seat) - 1) / 3)
