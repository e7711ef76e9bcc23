"""The table's odds as records."""

from crownbook_engine.analysis.report import answers
from crownbook_engine.core.words import NUMBERED

from ..words.report import ABOVE
from .odds import above_unseen


def report(view):
    yield
    if view.to_move not in (0, 1) or view.masked.card_of(view.seat) is None:
        return []
    return answers(ABOVE, [NUMBERED[view.seat]], [above_unseen(view)])
