"""Each move, and each run of moves, as an order."""

from collections.abc import Sequence

from ...core.dice import Dice, show
from ...core.protocol import Move
from ...core.words import Names, move_words
from ..model.moves import Finish, Keep, Pass, Roll, Rolled, Take, ToCourtMove, Use, steps
from .names import NAMES


def effect(old: Dice, new: Dice) -> str:
    """Say what a card does to the dice."""
    if old:
        return f"turn {show(old)} into {show(new)}" if new else f"reroll {show(old)}"
    return f"add a {show(new)}" if new else "add a die to the roll"


def _clause(step: Move | Dice) -> str:
    match step:
        case tuple():
            return f"keep {'the ' if len(step) == 1 else ''}{show(step)}"
        case Rolled(dice):
            return f"the dice show {show(dice)}"
        case Keep(face):
            return f"keep a {face}"
        case Use(card, old, new):
            return f"use the {NAMES[card]} to {effect(old, new)}"
        case Take("charlatan"):
            return "flip the Fool to a Charlatan"
        case Take(card):
            return f"take the {NAMES[card]}"
        case Pass():
            return "take no card"
    return "roll" if isinstance(step, Roll) else "finish"


def _opening(words: str) -> str:
    return words[0].upper() + words[1:]


@move_words.register(ToCourtMove)
def _order(move: Move, names: Names) -> str:
    return _opening(_clause(move))


def line_within(line: Sequence[Move]) -> str:
    """Tell a run of moves within a sentence. Taking a card is how a player finishes."""
    if isinstance(line[-1], Take | Pass):
        line = [move for move in line if move != Finish()]
    *first, last = map(_clause, steps(line))
    return f"{', '.join(first)}, then {last}" if first else last


def line_words(line: Sequence[Move], names: Names) -> str:
    """Tell a run of moves as an order, such as ``Keep 4-4, then roll``."""
    return _opening(line_within(line))
