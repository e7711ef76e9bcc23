"""Value the positions that share their unused cards and their number of active dice."""

from typing import NamedTuple

import numpy as np

from ....core.work import Work
from ...model.abilities import RAISES, REACH, REROLLS
from ...model.pieces import ANY_CARD
from . import changes
from .handfuls import Index, Values, number, plus, splits, ways
from .kept import Classes

# A larger layer is filled some columns at a time, which bounds the scratch memory and the slice.
_BLOCK = 1 << 16
_FEWEST_COLUMNS = 8
_NOTHING = np.empty((0, 0))


class Layer(NamedTuple):
    """The values for one set of unused cards and one number of active dice.

    ``must_keep`` and ``may_roll`` have a row per active handful and a column per kept class.
    ``rolled`` is the value of rolling now; ``opening`` may spend add cards first. With no reroll
    card in hand, leave to roll adds nothing but ``opening``, so ``may_roll`` is not stored.
    """

    must_keep: Values
    may_roll: Values | None
    rolled: Values
    opening: Values

    @property
    def bytes(self) -> int:
        """The memory that it takes."""
        arrays = 1 if self.may_roll is None else 2
        return arrays * self.must_keep.nbytes + 2 * self.rolled.nbytes

    def columns(self, part: slice) -> "Layer":
        """Return a view of some columns."""
        may_roll = None if self.may_roll is None else self.may_roll[:, part]
        return Layer(self.must_keep[:, part], may_roll, self.rolled[part], self.opening[part])

    def stripped(self) -> "Layer":
        """Keep only the values of rolling."""
        return Layer(_NOTHING, None, self.rolled, self.opening)

    def values(self, *, may_roll: bool) -> Values:
        """Return the whole array, with or without leave to roll."""
        if not may_roll:
            return self.must_keep
        if self.may_roll is None:
            return np.maximum(self.must_keep, self.opening)
        return self.may_roll

    def cells(self, at: Index | int, column: int, *, may_roll: bool) -> Values:
        """Return some rows of one column of ``values``, without making the whole array."""
        stored = self.may_roll if may_roll else None
        found: Values = (self.must_keep if stored is None else stored)[at, column]
        return np.maximum(found, self.opening[column]) if may_roll else found


def mean(values: Values, size: int) -> Values:
    """Average over the rolls of some dice, given a row for each."""
    found: Values = ways(size) @ values / 6.0**size
    return found


def fill(size: int, kept: Classes, below: Layer | None, sources: dict[str, Layer]) -> Work[Layer]:
    """Value the positions with ``size`` active dice.

    ``below`` is where keeping a die leads, and ``sources`` where using each card does.
    """
    smaller = below.values(may_roll=True) if below else None
    step = max(_FEWEST_COLUMNS, _BLOCK // number(size))
    if kept.width <= step:
        return _block(size, kept, smaller, sources)
    must_keep = np.empty((number(size), kept.width), dtype=kept.payoff.dtype)
    may_roll = None if REROLLS.isdisjoint(sources) else np.empty_like(must_keep)
    layer = Layer(must_keep, may_roll, np.empty_like(kept.payoff), np.empty_like(kept.payoff))
    for start in range(0, kept.width, step):
        part = slice(start, start + step)
        classes, narrow = _narrowed(kept, sources, part)
        found = _block(size, classes, smaller, narrow)
        for target, values in zip(layer.columns(part), found, strict=True):
            if target is not None:
                target[...] = values
        yield
    return layer


def _narrowed(
    kept: Classes, sources: dict[str, Layer], part: slice
) -> tuple[Classes, dict[str, Layer]]:
    """Cut out what some columns draw on. The Astronomer's source has columns of its own."""
    narrow, copies = {card: source.columns(part) for card, source in sources.items()}, None
    if kept.copies is not None:
        faces, parents = np.divmod(kept.copies[:, part], len(sources["astronomer"].rolled))
        first, last = parents.min(), parents.max()
        narrow["astronomer"] = sources["astronomer"].columns(slice(first, last + 1))
        copies = faces * (last + 1 - first) + parents - first
    return Classes(kept.of_row, kept.payoff[part], kept.after_keeping[:, part], copies), narrow


def _block(size: int, kept: Classes, smaller: Values | None, sources: dict[str, Layer]) -> Layer:
    keeping = None
    if smaller is not None:
        keeping = np.empty((6, len(smaller), kept.width), dtype=smaller.dtype)
        for face, columns in enumerate(kept.after_keeping):
            smaller.take(columns, axis=1, out=keeping[face], mode="clip")
    must_keep = _best(size, kept, keeping, sources, may_roll=False)
    rolled = opening = mean(must_keep, size)
    for card, source in sources.items():
        if ANY_CARD[card].adds:
            opening = np.maximum(opening, source.opening)
    if REROLLS.isdisjoint(sources):
        return Layer(must_keep, None, rolled, opening)
    may_roll = _best(size, kept, keeping, sources, may_roll=True)
    return Layer(must_keep, np.maximum(may_roll, opening, out=may_roll), rolled, opening)


def _best(
    size: int,
    kept: Classes,
    lifted: Values | None,
    sources: dict[str, Layer],
    *,
    may_roll: bool,
) -> Values:
    """Take the best of keeping a die, finishing and using each card.

    ``lifted`` values picking up one die: (its face, the handful left, column). It arrives holding
    the worth of keeping that die, and the one-die cards improve it in place.
    """
    options: list[Values] = []
    any_die: list[Values] = []
    for card, source in sources.items():
        if faces := ANY_CARD[card].adds:
            added = plus(size)[faces[0] - 1 : faces[-1]]
            values = source.values(may_roll=may_roll)
            one = len(faces) == 1
            options.append(values.take(added[0], axis=0) if one else changes.best_of(values, added))
            continue
        if lifted is None:
            continue
        values = source.values(may_roll=may_roll)
        if card == "serving_maid":
            changes.raise_one(values, size, lifted)
        elif card == "magician":
            any_die.append(changes.any_face(values, size))
        elif card == "fool":
            any_die.append(changes.random_face(values, size))
        elif card == "astronomer":
            if kept.copies is not None and len(kept.copies):
                any_die.append(changes.kept_face(values, size, kept.copies))
        elif card == "merchant":
            options.append(changes.reroll_any(values, size))
        elif card in RAISES:
            options.append(changes.raise_any(values, size, RAISES[card]))
        elif size >= min(REACH[card]):
            options.append(changes.move_pips(values, size, min(size, max(REACH[card]))))
    if lifted is None:
        return _greatest([kept.payoff[None, :].copy(), *options])
    if any_die:
        np.maximum(lifted, _greatest(any_die), out=lifted)
    return _greatest([changes.best_of(lifted.reshape(-1, kept.width), splits(size)), *options])


def _greatest(arrays: list[Values]) -> Values:
    """Fold arrays into the first one, cell by cell."""
    for other in arrays[1:]:
        np.maximum(arrays[0], other, out=arrays[0])
    return arrays[0]
