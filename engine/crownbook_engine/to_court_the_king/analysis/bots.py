"""The strong bot: it solves each turn for the best card, and the final round for a lasting mark."""

from math import exp, prod
from random import Random

from ...core.protocol import Bot, Move
from ...core.work import Work
from ..model.costs import Reaches, Strength
from ..model.moves import Pass, Take
from ..model.pieces import CARDS, Hand, most_dice
from ..model.state import ToCourtState, ToCourtView
from .best_play import best_play
from .evaluator import best_card_goal, rating
from .final_round import stronger_results
from .goals import Goal
from .odds import plainest_best, rank_slowly

# About a second of solving in a browser.
_BUDGET = 5_000_000


class StrongBot(Bot[ToCourtView]):
    """Plays the solver's best move for the book's card ratings."""

    def think(self, view: ToCourtView, rng: Random) -> Work[Move]:
        state, turn = view.state, view.state.turn
        if turn.stage == "finished":
            cards = state.affordable(turn.kept)
            return Take(max(cards, key=rating)) if cards else Pass()
        if len(moves := turn.moves()) == 1:
            return moves[0]
        goal = lasting_mark_goal(state) if state.final else best_card_goal(state)
        plan = (yield from best_play(turn, goal, _BUDGET)).plan
        return plainest_best(turn, (yield from rank_slowly(plan, turn)))


def lasting_mark_goal(state: ToCourtState) -> Goal:
    """Value each final-round result by a quick guess at whether later players will top it."""
    later = [state.hands[seat] for seat in state.still_to_play()]
    return Goal(
        tuple(
            (Reaches(mark), prod((1 - _threat(hand, mark) for hand in later), start=1.0))
            for mark in stronger_results(state.needed(), most_dice(state.hand))
        )
    )


def _threat(hand: Hand, mark: Strength) -> float:
    """Guess the chance that a hand tops a mark, from its dice and its change cards."""
    if most_dice(hand) < mark.size:
        return 0.0
    fixers = sum(CARDS[card].changes or card == "queen" for card in hand)
    usual = min(0.6 * most_dice(hand) + 0.8 * fixers + 0.3, most_dice(hand) + 0.5)
    return 1 / (1 + exp(1.8 * (mark.size + (mark.face - 1) / 6 - usual)))
