"""The change cards, a table at a time.

Each function takes the values once the card is spent, with a row per handful of ``size`` active
dice, and gives the value of its best use. Leaving the dice as they are counts as a use: that is
never better than holding the card, so it does no harm.
"""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from ....core.dice import FACES, counts
from ...model.abilities import MAID_RAISES
from .handfuls import UNIT, Index, Values, key, keys, minus, number, packed, plus, rows, tallies

# Gathers deeper than this go in pieces, which bounds the scratch memory.
_PIECE = 1 << 17


def best_of(values: Values, choices: Index) -> Values:
    """Take the best of several rows, for each column of ``choices``."""
    depth = max(1, _PIECE // (choices.shape[1] * values.shape[1]))
    best: Values = np.maximum.reduce(values.take(choices[:depth], axis=0))
    for start in range(depth, len(choices), depth):
        piece = values.take(choices[start : start + depth], axis=0)
        np.maximum(best, np.maximum.reduce(piece) if depth > 1 else piece[0], out=best)
    return best


def any_face(values: Values, size: int) -> Values:
    """Value each handful that is one die short, when that die may show any face."""
    return best_of(values, plus(size - 1))


def random_face(values: Values, size: int) -> Values:
    """Value each handful that is one die short, when that die is rolled."""
    mean: Values = np.add.reduce(values.take(plus(size - 1), axis=0))
    mean /= 6
    return mean


def kept_face(values: Values, size: int, copies: Index) -> Values:
    """Value each handful that is one die short, when that die may copy a kept face."""
    by_face = values.take(plus(size - 1).T, axis=0).reshape(number(size - 1), -1)
    best: Values = by_face.take(copies[0], axis=1)
    for choice in copies[1:]:
        np.maximum(best, by_face.take(choice, axis=1), out=best)
    return best


def raise_one(values: Values, size: int, lifted: Values) -> None:
    """Improve ``lifted`` (face lifted, handful left, column) with the Serving Maid's raises."""
    raised = values.take(plus(size - 1)[1:], axis=0)
    for step in MAID_RAISES:
        np.maximum(lifted[:-step], raised[step - 1 :], out=lifted[:-step])


def reroll_any(values: Values, size: int) -> Values:
    """Reroll the best choice of dice: the Merchant."""
    held = [values]
    for smaller in range(size, 0, -1):
        held.append(random_face(held[-1], smaller))
    best = held.pop()
    for larger in range(1, size + 1):
        best = np.maximum(held.pop(), best_of(best, minus(larger)))
    return best


@cache
def _raises(size: int, step: int) -> list[tuple[Index, Index]]:
    """List (rows, rows after) for raising 1, 2, 4… dice of each face, which sum to any number.

    Low faces come first here, so last in play: no die is raised twice.
    """
    shifts = []
    for face in range(6 - step):
        for power in range(size.bit_length()):
            able = np.flatnonzero(tallies(size)[face] >= 1 << power)
            moved = keys(size)[able] + ((UNIT[face + step] - UNIT[face]) << power)
            shifts.append((able, rows(size, moved)))
    return shifts


def raise_any(values: Values, size: int, step: int) -> Values:
    """Raise the best choice of dice by ``step``: the Noblewoman and the Nobleman."""
    best = values.copy()
    for able, after in _raises(size, step):
        best[able] = np.maximum(best.take(able, axis=0), best.take(after, axis=0))
    return best


@cache
def _pools(size: int, lifted: int) -> tuple[Index, Index]:
    """Index the pools (total lifted, handful left): what fills each, and which a handful makes."""
    picks = list(combinations_with_replacement(FACES, lifted))
    totals = sorted({sum(pick) for pick in picks})
    alike = [[pick for pick in picks if sum(pick) == total] for total in totals]
    fills = [
        np.concatenate(
            [rows(size, keys(size - lifted) + key(group[at % len(group)])) for group in alike]
        )
        for at in range(max(map(len, alike)))
    ]
    makes = [
        rows(size - lifted, keys(size) - key(pick))
        + number(size - lifted) * totals.index(sum(pick))
        for pick in picks
    ]
    able = [(tallies(size) >= np.array(counts(pick))[:, None]).all(axis=0) for pick in picks]
    return np.array(fills), packed(np.array(makes), np.array(able))


def move_pips(values: Values, size: int, lifted: int) -> Values:
    """Give some dice new faces with the same total: the Philosopher and the Alchemist."""
    fills, makes = _pools(size, lifted)
    return best_of(best_of(values, fills), makes)
