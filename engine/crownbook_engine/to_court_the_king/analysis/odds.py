"""The chance of a cost, and the best move for a goal, at any point of a turn."""

from collections.abc import Iterable, Sequence

from ...analysis.advice import EQUAL
from ...analysis.probability import Probability
from ...core.protocol import Move
from ...core.work import Work
from ..model.costs import Cost
from ..model.moves import Finish, Keep, Roll
from ..model.pieces import CARDS, Hand, most_dice
from ..model.turn import Turn
from .best_play import Play, best_play
from .goals import Goal

_MOVES_PER_SLICE = 32


def goal_chance(turn: Turn, goal: Goal) -> Work[Probability]:
    """Find the best-play chance of a goal that pays 0 or 1: exact, or a labelled bound."""
    _, value, exact = yield from best_play(turn, goal)
    return Probability.exact(value) if exact else Probability.at_least(value)


def cost_chance(turn: Turn, cost: Cost) -> Work[Probability]:
    """Find the chance of meeting one cost, playing for nothing else."""
    if cost == Cost():
        return Probability.exact(1.0)
    return (yield from goal_chance(turn, Goal.meeting(cost)))


def rank_slowly(plan: Play, turn: Turn) -> Work[list[tuple[Move, float]]]:
    """Value every legal move, with pauses: a large hand has thousands of moves."""
    ranked = []
    for place, move in enumerate(turn.moves()):
        if place % _MOVES_PER_SLICE == 0:
            yield
        ranked.append((move, plan.value(turn.after(move)).real))
    return ranked


def plainest_best(turn: Turn, ranked: Sequence[tuple[Move, float]]) -> Move:
    """Among the moves of the highest value, pick the one that a person would find natural."""
    top = max(value for _, value in ranked)
    dice = turn.kept + turn.active

    def fuss(move: Move) -> tuple[int, int]:
        if isinstance(move, Keep):
            return 1, -dice.count(move.face)
        return (0 if isinstance(move, Finish) else 2 if isinstance(move, Roll) else 3), 0

    return min((move for move, value in ranked if value >= top - EQUAL * top), key=fuss)


def within_reach(hand: Hand, cards: Iterable[str]) -> list[str]:
    """Pick out the cards that have a cost for which a hand has enough dice."""
    dice = most_dice(hand)
    return [card for card in cards if 0 < CARDS[card].tier <= dice - 2]
