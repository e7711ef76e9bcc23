"""The strong bot: it solves each turn for the best chance of winning the game."""

from functools import partial
from random import Random

from ...core.protocol import Bot, Move
from ...core.work import Work
from ..model.state import ToCourtView
from .best_play import best_play
from .evaluator import EVALUATOR, QUICK_BUDGET
from .odds import plainest_best, rank_slowly


class StrongBot(Bot[ToCourtView]):
    """Plays the solver's best move for the evaluator's prizes."""

    def think(self, view: ToCourtView, rng: Random) -> Work[Move]:
        state, turn = view.state, view.state.turn
        if len(moves := state.moves()) == 1:
            return moves[0]
        prizes = EVALUATOR.judge.prizes(state)
        if turn.stage == "finished":
            return max(moves, key=partial(prizes.of, result=turn.kept))
        plan = (yield from best_play(turn, prizes.goal, QUICK_BUDGET)).plan
        return plainest_best(turn, (yield from rank_slowly(plan, turn)))
