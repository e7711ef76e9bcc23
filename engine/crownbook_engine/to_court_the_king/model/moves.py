"""The moves, in the rulebook's words. Dice are kept one at a time."""

from dataclasses import dataclass

from ...core.dice import Dice, show
from ...core.protocol import Move
from .pieces import CARDS


@dataclass(frozen=True, slots=True)
class Roll(Move):
    """Roll every active die."""

    def __str__(self) -> str:
        return "Roll"


@dataclass(frozen=True, slots=True)
class Rolled(Move):
    """Chance's move: how the dice in the air land."""

    dice: Dice

    def __str__(self) -> str:
        return f"The dice show {show(self.dice)}"


@dataclass(frozen=True, slots=True)
class Keep(Move):
    """Set one active die aside."""

    face: int

    def __str__(self) -> str:
        return f"Keep a {self.face}"


@dataclass(frozen=True, slots=True)
class Use(Move):
    """Use a card: the ``old`` active dice leave and the ``new`` ones arrive.

    A reroll has no new dice yet, and an add card before the first roll has neither.
    """

    card: str
    old: Dice = ()
    new: Dice = ()

    def __str__(self) -> str:
        if self.old and self.new:
            effect = f"turn {show(self.old)} into {show(self.new)}"
        elif self.old:
            effect = f"reroll {show(self.old)}"
        elif self.new:
            effect = f"add a {show(self.new)}"
        else:
            effect = "add a die to the roll"
        return f"Use the {CARDS[self.card].name} to {effect}"


@dataclass(frozen=True, slots=True)
class Finish(Move):
    """Make the kept dice the result."""

    def __str__(self) -> str:
        return "Finish"


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Take a card. Taking the Charlatan is flipping one's Fool."""

    card: str

    def __str__(self) -> str:
        if self.card == "charlatan":
            return "Flip the Fool to a Charlatan"
        return f"Take the {CARDS[self.card].name}"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """End the turn with no new card."""

    def __str__(self) -> str:
        return "Take no card"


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
