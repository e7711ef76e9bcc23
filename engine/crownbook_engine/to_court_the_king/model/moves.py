"""The moves, and chance's. Dice are kept one at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...core.dice import Dice, join
from ...core.protocol import Move


class ToCourtMove(Move):
    """Any move of this game."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Roll(ToCourtMove):
    """Roll every active die."""

    verb = "roll"


@dataclass(frozen=True, slots=True)
class Rolled(ToCourtMove):
    """Chance's move: how the dice in the air land."""

    verb = "rolled"
    dice: Dice


@dataclass(frozen=True, slots=True)
class Keep(ToCourtMove):
    """Set one active die aside."""

    verb = "keep"
    face: int


@dataclass(frozen=True, slots=True)
class Use(ToCourtMove):
    """Use a card: the ``old`` active dice leave and the ``new`` ones arrive.

    A reroll has no new dice yet, and an add card before the first roll has neither.
    """

    verb = "use"
    card: str
    old: Dice = ()
    new: Dice = ()


@dataclass(frozen=True, slots=True)
class Finish(ToCourtMove):
    """Make the kept dice the result."""

    verb = "finish"


@dataclass(frozen=True, slots=True)
class Take(ToCourtMove):
    """Take a card. Taking the Charlatan is flipping one's Fool."""

    verb = "take"
    card: str


@dataclass(frozen=True, slots=True)
class Pass(ToCourtMove):
    """End the turn with no new card."""

    verb = "pass"


def steps(line: Sequence[Move]) -> Iterator[Move | Dice]:
    """Yield some moves, with each run of keeps as one handful, whatever its order."""
    for keeping, moves in groupby(line, key=lambda move: isinstance(move, Keep)):
        if keeping:
            yield join((), (move.face for move in moves if isinstance(move, Keep)))
        else:
            yield from moves


def well_formed(move: object) -> Move | None:
    """Return a move with its dice in order, or ``None`` for anything that is not a move."""
    match move:
        case Roll() | Finish() | Pass() | Take(str()):
            return move
        case Keep(face) if type(face) is int:
            return move
        case Rolled(dice) if _are_dice(dice):
            return Rolled(tuple(sorted(dice)))
        case Use(str(card), old, new) if _are_dice(old) and _are_dice(new):
            return Use(card, tuple(sorted(old)), tuple(sorted(new)))
    return None


def _are_dice(dice: object) -> bool:
    return isinstance(dice, tuple | list) and all(type(n) is int and abs(n) < 100 for n in dice)
