"""Best play for a small turn of To Court the King, by folding its tree back from the leaves."""

from fractions import Fraction
from functools import lru_cache
from random import Random

from crownbook_engine.core.dice import Dice, outcomes, roll
from crownbook_engine.to_court_the_king.model.costs import Cost
from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Roll, Rolled
from crownbook_engine.to_court_the_king.model.turn import Turn


def rolled(dice: Dice) -> Turn:
    """Open the turn of a player with no cards on this first roll."""
    return Turn.start(()).after(Roll()).after(Rolled(tuple(sorted(dice))))


def keeping(turn: Turn, dice: Dice) -> Turn:
    """Keep some dice, and throw the rest if there are any."""
    for face in dice:
        turn = turn.after(Keep(face))
    return turn.after(Roll() if turn.active else Finish())


@lru_cache(maxsize=8192)
def worth(turn: Turn, cost: Cost) -> Fraction:
    """Give the chance of meeting a cost: an average where dice fall, the best where one chooses."""
    if turn.stage == "finished":
        return Fraction(cost.met_by(turn.kept))
    if turn.stage == "rolling":
        ends = (p * worth(turn.after(Rolled(dice)), cost) for dice, p in outcomes(turn.cup))
        return sum(ends, Fraction(0))
    return max(worth(turn.after(move), cost) for move in turn.moves())


def play_out(turn: Turn, cost: Cost, rng: Random) -> bool:
    """Play on by the best moves, with real rolls, and tell whether the cost was met."""
    while turn.stage != "finished":
        if turn.stage == "rolling":
            turn = turn.after(Rolled(roll(turn.cup, rng)))
        else:
            turn = max(map(turn.after, turn.moves()), key=lambda after: worth(after, cost))
    return cost.met_by(turn.kept)
