"""The table's odds as records: how each choice can end the turn, and who wins."""

from random import Random

from ...analysis.report import Odds, answers
from ...core.words import NUMBERED
from ...core.work import Work
from ..model.state import CrownsView
from ..words import report as ask
from .odds import turn_odds
from .winning import estimate_size, win_chances


def report(view: CrownsView) -> Work[list[Odds]]:
    """List the turn's odds and then the game's."""
    state, found, games = view.state, [], None
    if state.stage != "over":
        turn, games = (yield from turn_odds(state)), estimate_size(state)
        for move, ends in [(None, turn.now), *turn.choices.items()]:
            question = ask.ending(state.seat, move, turn.assumes, NUMBERED)
            found += answers(question, ask.ENDINGS, ends)
    wins = yield from win_chances(state, Random(state.to_text()))
    return found + answers(ask.winner(state.players, games), NUMBERED.each(state.players), wins)
