"""The game's dice: handfuls as counts of each face, and their rolls."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product
from math import factorial, prod
from random import Random
from typing import NamedTuple

from ...core.reading import MAX_CHARACTERS, MAX_ITEMS, quote
from ...core.words import agree, listed

DICE = 7
LETTERS = "CDKS"
NAMES = ("crown", "dagger", "skull", "scroll")
SIDES = (1, 1, 2, 2)
_DIE = "CDKKSS"
_WORDS = {
    **dict(zip(NAMES, LETTERS, strict=True)),
    **{f"{name}s": letter for name, letter in zip(NAMES, LETTERS, strict=True)},
    **dict(zip(("corona", "pugnale", "teschio", "pergamena"), LETTERS, strict=True)),
    **dict(zip(("corone", "pugnali", "teschi", "pergamene"), LETTERS, strict=True)),
}


def several(number: int, thing: str) -> str:
    """Write ``a crown`` or ``3 crowns``."""
    count = {0: "no", 1: "a"}.get(number, number)
    return f"{count} {agree(number, thing)}"


class Faces(NamedTuple):
    """A handful of dice. Its ``str`` is English, and ``letters`` is like ``CCDKKSS``."""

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

    def __str__(self) -> str:
        parts = [several(n, name) for n, name in zip(self, NAMES, strict=True) if n] or ["no dice"]
        return listed(parts)


NO_DICE = Faces()
FacesLike = Faces | str | Iterable[str]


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


def read_faces(dice: FacesLike) -> Faces:
    """Read dice written as ``CCDKKSS``, ``c-c-d``, ``2 crowns and a dagger`` or a list."""
    if isinstance(dice, Faces):
        if not all(type(n) is int and 0 <= n <= DICE for n in dice):
            raise ValueError(f"Each face is counted from 0 to {DICE}, not {quote(tuple(dice))}.")
        return dice
    if isinstance(dice, list | tuple) and len(dice) <= MAX_ITEMS:
        dice = " ".join(dice) if all(isinstance(die, str) for die in dice) else dice
    if not isinstance(dice, str):
        raise ValueError(f"Write dice as letters, like CCDKKSS, not as {quote(dice)}.")
    if len(dice) > MAX_CHARACTERS:
        raise ValueError(f"That is too long for dice: the limit is {MAX_CHARACTERS} characters.")
    letters = ""
    pattern = r"(?:([1-7])\s*[x×]?\s*)?([a-z]+)|([^\s,;+/-])"
    for count, word, other in re.findall(pattern, dice.casefold()):
        if word in {"a", "and", "e", "none"} and not count:
            continue
        found = _WORDS.get(word, word.upper())
        if other or set(found) - set(LETTERS):
            raise ValueError(
                f"A die shows C (crown), D (dagger), K (skull) or S (scroll), "
                f"not {quote(word or other)}."
            )
        if count and len(found) > 1:
            raise ValueError(f"Put one face after the {count}, not {quote(word)}.")
        letters += found * int(count or 1)
    if len(letters) > DICE:
        raise ValueError(f"The game has {DICE} dice, not {len(letters)}.")
    return Faces(*map(letters.count, LETTERS))
