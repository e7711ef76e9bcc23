"""The table's odds as records: how each choice can end the turn, and who wins."""

from ...analysis.report import Odds, answers
from ...core.words import NUMBERED
from ...core.work import Work
from ..model.state import CrownsView
from ..words import report as ask
from .evaluator import EVALUATOR
from .odds import turn_odds


def report(view: CrownsView) -> Work[list[Odds]]:
    """List the turn's odds and then the game's."""
    state, found = view.state, []
    if state.stage != "over":
        turn = yield from turn_odds(state)
        for move, ends in [(None, turn.now), *turn.choices.items()]:
            question = ask.ending(state.seat, move, turn.assumes, NUMBERED)
            found += answers(question, ask.ENDINGS, ends)
    wins = yield from EVALUATOR.chances(view)
    question = ask.winner(state.players, exact=wins.exact)
    return found + answers(question, NUMBERED.each(state.players), wins.probabilities())
