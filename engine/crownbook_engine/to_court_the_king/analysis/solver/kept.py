"""Merge the sets of kept dice that a goal cannot tell apart."""

from typing import NamedTuple

import numpy as np

from ....core.dice import Dice, counts
from ....core.work import Work
from ..goals import Goal
from .handfuls import Index, Values, packed, plus, tallies


class Classes(NamedTuple):
    """The classes of the kept sets of one size. Each class is a column of a table.

    ``copies`` is for the Astronomer: (choice, class) into (face, class once she is used).
    """

    of_row: Index
    payoff: Values
    after_keeping: Index
    copies: Index | None = None

    @property
    def width(self) -> int:
        """How many classes there are."""
        return len(self.payoff)

    @property
    def bytes(self) -> int:
        """The memory that they take."""
        return sum(array.nbytes for array in self if array is not None)


def _merge(signature: list[Values]) -> tuple[Index, Index]:
    """Give equal signatures one class. Return each row's class and a member of each class."""
    order = np.lexsort(signature)
    ranked = np.array(signature).take(order, axis=1)
    opens = np.ones(len(order), dtype=np.bool_)
    opens[1:] = (ranked[:, 1:] != ranked[:, :-1]).any(axis=0)
    of_row = np.empty(len(order), dtype=np.intp)
    of_row[order] = opens.cumsum() - 1
    return of_row, order[opens]


def classify(goal: Goal, root: Dice, most: int) -> Work[list[Classes]]:
    """Classify each way to keep up to ``most`` dice beyond ``root``, indexed by how many.

    Two kept sets are alike if they pay the same now, and stay alike whichever face is kept next.
    All the sets that have failed for good fall into one class, as do all that have succeeded.
    """
    values = np.array([goal.floor, *(value for _, value in goal.rungs)])
    first_equal = (values[:, None] == values).argmax(axis=0)
    layers: list[Classes] = []
    for size in range(most, -1, -1):
        tally = list(tallies(size) + np.array(counts(root))[:, None])
        rung = np.zeros(len(tally[0]), dtype=np.intp)
        for place, (cost, _) in enumerate(goal.rungs, start=1):
            rung[cost.test(tally)] = first_equal[place]
        after = layers[-1].of_row[plus(size)] if layers else np.zeros((0, len(rung)), np.intp)
        of_row, member = _merge([rung, *after])
        layers.append(Classes(of_row, values[rung[member]], after.take(member, axis=1)))
        yield
    return layers[::-1]


def classify_for_astronomer(plain: list[Classes], root: Dice) -> Work[list[Classes]]:
    """Split the classes by which faces are kept, unless the payoff is already settled.

    The new classes come in the order of those that they split.
    """
    layers: list[Classes] = []
    settled = np.ones(plain[-1].width, dtype=np.bool_)
    for size in range(len(plain) - 1, -1, -1):
        coarse = plain[size]
        if layers:
            same = plain[size + 1].payoff[coarse.after_keeping] == coarse.payoff
            settled = (same & settled[coarse.after_keeping]).all(axis=0)
        present = (tallies(size) + np.array(counts(root))[:, None]) > 0
        faces = np.where(settled[coarse.of_row], 0, (1 << np.arange(6)) @ present)
        of_row, member = _merge([faces, coarse.of_row])
        parent = coarse.of_row[member]
        after = layers[-1].of_row[plus(size)[:, member]] if layers else coarse.after_keeping
        copies = packed(parent + coarse.width * np.arange(6)[:, None], present[:, member])
        layers.append(Classes(of_row, coarse.payoff[parent], after, copies))
        yield
    return layers[::-1]
