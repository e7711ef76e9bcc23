"""Number every handful of a given size, so that adding or removing a die is an index table."""

from functools import cache, lru_cache
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....core.dice import Dice

Index = NDArray[np.intp]
Values = NDArray[Any]

# A handful's key holds its count of each face in five bits, the 6s highest.
UNIT = 32 ** np.arange(6, dtype=np.intp)


@cache
def number(size: int) -> int:
    """Count the different handfuls of some size."""
    return comb(size + 5, 5)


@lru_cache(maxsize=4096)
def row(dice: Dice) -> int:
    """Return a handful's place among those of its size."""
    return sum(comb(face - 1 + place, place + 1) for place, face in enumerate(dice))


def key(dice: Dice) -> int:
    """Return a handful's key."""
    return sum(1 << 5 * (face - 1) for face in dice)


@cache
def keys(size: int) -> Index:
    """List the key of each handful, in rising order."""
    if size == 0:
        return np.zeros(1, dtype=np.intp)
    smaller = keys(size - 1)
    # Those whose highest die is `top` extend the first rows of the size below.
    return np.concatenate([smaller[: comb(size - 1 + top, top)] + UNIT[top] for top in range(6)])


def rows(size: int, wanted: Index) -> Index:
    """Find handfuls by key."""
    return keys(size).searchsorted(wanted)


@cache
def tallies(size: int) -> Index:
    """Count each face in each handful: (face, handful)."""
    return keys(size) // UNIT[:, None] % 32


@lru_cache(maxsize=256)
def within(dice: Dice, size: int) -> Index:
    """List the key of each handful of some size that can be picked from ``dice``."""
    picked, sizes = np.zeros(1, dtype=np.intp), np.zeros(1, dtype=np.intp)
    for face in set(dice):
        taken = np.arange(dice.count(face) + 1)[:, None]
        picked, sizes = (picked + taken * UNIT[face - 1]).ravel(), (sizes + taken).ravel()
    fitting: Index = picked[sizes == size]
    return fitting


@cache
def plus(size: int) -> Index:
    """Give each handful's row after one more die: (face, handful)."""
    return rows(size + 1, keys(size) + UNIT[:, None])


def packed(choices: Index, valid: NDArray[np.bool_]) -> Index:
    """Move each column's valid choices to the top, and fill up by repeating the first.

    A maximum over the result is a maximum over the valid choices, with no mask.
    """
    depth = valid.sum(axis=0)
    top = np.take_along_axis(choices, np.argsort(~valid, axis=0, kind="stable"), axis=0)
    top = top[: depth.max()]
    return np.where(np.arange(len(top))[:, None] < depth, top, top[:1])


@cache
def minus(size: int) -> Index:
    """Give the rows that each handful leaves when it loses one die: (choice, handful)."""
    return packed(rows(size - 1, keys(size) - UNIT[:, None]), tallies(size) > 0)


@cache
def splits(size: int) -> Index:
    """As ``minus``, but index (face lost, row left) pairs, laid out face by face."""
    left = rows(size - 1, keys(size) - UNIT[:, None])
    return packed(left + number(size - 1) * np.arange(6)[:, None], tallies(size) > 0)


@cache
def ways(size: int) -> NDArray[np.float64]:
    """Count the ordered rolls that give each handful.

    Whole numbers add up without rounding, so a certain goal comes out as exactly 1.
    """
    if size == 0:
        return np.ones(1)
    return np.bincount(plus(size - 1).ravel(), np.tile(ways(size - 1), 6)).astype(np.float64)
