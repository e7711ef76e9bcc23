"""What each change card can do to the active dice."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement

from ...core.dice import FACES, Dice, parts, without
from .moves import Use

REROLLS = frozenset({"fool", "merchant"})
RAISES = {"noblewoman": 1, "nobleman": 2}
MAID_RAISES = (1, 2, 3)
# How many dice each card works on. The cards not listed take any number.
REACH = {
    "fool": (1,),
    "serving_maid": (1,),
    "astronomer": (1,),
    "magician": (1,),
    "philosopher": (2,),
    "alchemist": (2, 3),
}


@cache
def same_total(dice: Dice) -> tuple[Dice, ...]:
    """List the other handfuls that have as many dice and as many pips."""
    handfuls = combinations_with_replacement(FACES, len(dice))
    return tuple(other for other in handfuls if sum(other) == sum(dice) and other != dice)


def results(card: str, old: Dice, kept: Dice) -> Iterable[Dice]:
    """List what a change card can turn the chosen dice into. A reroll gives no faces yet."""
    if card in REACH and len(old) not in REACH[card]:
        return ()
    if card in REROLLS:
        return ((),)
    if card in RAISES:
        return (tuple(face + RAISES[card] for face in old),) if old[-1] + RAISES[card] <= 6 else ()
    if card == "serving_maid":
        return ((old[0] + step,) for step in MAID_RAISES if old[0] + step <= 6)
    if card in {"astronomer", "magician"}:
        return ((f,) for f in FACES if f != old[0] and (card == "magician" or f in kept))
    return same_total(old)


def simplest(use: Use) -> Use:
    """Leave out a die that the Alchemist hands back as it was."""
    if use.card == "alchemist":
        return Use(use.card, without(use.old, use.new), without(use.new, use.old))
    return use


def changes(card: str, active: Dice, kept: Dice) -> list[Use]:
    """List each different use of a change card."""
    if card in REACH:
        choices: Iterable[Dice] = sorted({c for n in REACH[card] for c in combinations(active, n)})
    else:
        choices = parts(active)
    uses = (Use(card, old, new) for old in choices for new in results(card, old, kept))
    return [use for use in uses if card != "alchemist" or use == simplest(use)]
