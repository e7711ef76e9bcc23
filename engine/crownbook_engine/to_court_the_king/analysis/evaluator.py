"""Who is winning: the solver plays the turn for learnt prizes, and the final round is solved."""

from functools import cached_property
from typing import TYPE_CHECKING

from ...analysis.evaluator import Chances, Evaluator
from ...analysis.weights import weights_of
from ...core.work import Work
from ..model.state import ToCourtState, ToCourtView
from ..model.turn import Turn
from .best_play import best_play
from .final_round import PastBudget, exact_chances

if TYPE_CHECKING:
    from .prizes import Judge

QUICK_BUDGET = 5_000_000
"""About a second of solving in a browser, at the most."""


class ToCourtEvaluator(Evaluator[ToCourtView]):
    """Before a turn's first move, the quick answer is the network's alone."""

    @cached_property
    def judge(self) -> "Judge":
        """The networks, which bring NumPy with them."""
        from .prizes import Judge

        return Judge(weights_of("to_court_the_king"))

    def chances(self, view: ToCourtView) -> Work[Chances]:
        state = view.state
        if state.over:
            return Chances.at_the_end(state)
        if state.turn == Turn.start(state.hand, state.edition):
            return Chances(tuple(self.judge.chances([state])[0].tolist()))
        return (yield from self._through_the_turn(state))

    def refined(self, view: ToCourtView) -> Work[Chances]:
        state = view.state
        if state.final:
            try:
                return Chances(tuple((yield from exact_chances(state))), exact=True)
            except PastBudget:
                pass
        return (yield from self._through_the_turn(state))

    def _through_the_turn(self, state: ToCourtState) -> Work[Chances]:
        prizes, turn = self.judge.prizes(state), state.turn
        if turn.stage == "finished":
            return Chances(tuple(prizes.shared_out(prizes.goal.payoff(turn.kept).real).tolist()))
        _, value, is_whole = yield from best_play(turn, prizes.goal, QUICK_BUDGET)
        return Chances(tuple(prizes.shared_out(value).tolist()), is_whole and prizes.are_final)


EVALUATOR = ToCourtEvaluator()
