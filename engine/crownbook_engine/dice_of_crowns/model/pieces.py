"""The game's dice: handfuls as counts of each face, their rolls and what they pay."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import factorial, prod
from random import Random
from typing import NamedTuple

DICE = 7
LETTERS = "CDKS"
NAMES = ("crown", "dagger", "skull", "scroll")
LOCKED = NAMES[:2]
SIDES = (1, 1, 2, 2)
_DIE = "CDKKSS"


class Faces(NamedTuple):
    """A handful of dice. ``letters`` is like ``CCDKKSS``."""

    crowns: int = 0
    daggers: int = 0
    skulls: int = 0
    scrolls: int = 0

    @property
    def size(self) -> int:
        """The number of dice."""
        return sum(self)

    @property
    def letters(self) -> str:
        """One letter for each die."""
        return "".join(letter * number for letter, number in zip(LETTERS, self, strict=True))


NO_DICE = Faces()


@cache
def outcomes(number: int) -> tuple[tuple[Faces, Fraction], ...]:
    """List every roll of some dice with its probability."""
    rolls = (
        Faces(c, d, k, number - c - d - k)
        for c, d, k in product(range(number + 1), repeat=3)
        if c + d + k <= number
    )
    return tuple((faces, Fraction(_ways(faces), 6**number)) for faces in rolls)


def _ways(faces: Faces) -> int:
    orders = factorial(faces.size) // prod(map(factorial, faces))
    return orders << (faces.skulls + faces.scrolls)


@cache
def float_outcomes(number: int) -> tuple[tuple[Faces, float], ...]:
    """List the same rolls as ``outcomes``, for the solvers."""
    return tuple((faces, float(chance)) for faces, chance in outcomes(number))


def roll(number: int, rng: Random) -> Faces:
    """Roll some dice."""
    return Faces(*map(rng.choices(_DIE, k=number).count, LETTERS))


def claim_of(hand: Faces) -> int:
    """Count the claim tokens that a hand earns from the supply on stopping (DOC-8)."""
    return 2 if hand.crowns == DICE else int(hand.crowns >= 3 or hand.skulls >= 5)


def fate_of(hand: Faces) -> int:
    """Count the fate tokens that it can earn instead, if the supply has them (DOC-14)."""
    return min(max(hand.skulls - 2, 0), 2)
