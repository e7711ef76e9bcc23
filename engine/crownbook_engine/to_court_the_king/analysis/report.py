"""The table's odds as records: each card's chance, or in the final round each player's."""

from ...analysis.report import Odds, answers
from ...core.words import NUMBERED
from ...core.work import Work
from ..model.costs import Reaches
from ..model.pieces import CARDS, most_dice
from ..model.state import ToCourtState, ToCourtView
from ..words import report as ask
from ..words.names import NAMES
from .evaluator import EVALUATOR
from .final_round import forget_everything
from .odds import cost_chance, within_reach

_DIGITS = 12
# With no more dice and unused cards than these, every goal is within the solver's budget.
_SAFE_DICE, _SAFE_CARDS = 8, 6


def report(view: ToCourtView) -> Work[list[Odds]]:
    """List the odds, without the last digits, which depend on the order of a solver's sums."""
    state = view.state
    if not state.over and (state.final or _may_pass_budget(state)):
        forget_everything()
    found = yield from (_final_round(state) if state.final else _cards(state))
    return [each._replace(chance=float(f"{each.chance:.{_DIGITS}g}")) for each in found]


def _may_pass_budget(state: ToCourtState) -> bool:
    return most_dice(state.hand) > _SAFE_DICE or len(state.turn.ready) > _SAFE_CARDS


def _cards(state: ToCourtState) -> Work[list[Odds]]:
    question, found = ask.cards(state.seat, NUMBERED), []
    for card in within_reach(state.hand, state.on_offer()):
        chance = yield from cost_chance(state.turn, CARDS[card].cost)
        found += answers(question, [NAMES[card]], [chance])
    return found


def _final_round(state: ToCourtState) -> Work[list[Odds]]:
    found = []
    if not state.over:
        reach = yield from cost_chance(state.turn, Reaches(state.needed()))
        found = answers(ask.king(state.seat, NUMBERED), [ask.mark(state.needed())], [reach])
    wins = yield from EVALUATOR.refined(state.view(0))
    question = ask.winner(solved=wins.exact)
    return found + answers(question, NUMBERED.each(state.players), wins.probabilities())
