"""The value of every position in a turn, as one table for each set of unused cards."""

from math import comb
from typing import NamedTuple

import numpy as np

from ....core.dice import Dice, without
from ....core.work import Work
from ...model.abilities import RAISES, REACH, REROLLS
from ...model.pieces import CARDS, Hand, add_cards
from ...model.turn import Turn
from ..goals import Goal
from . import changes
from .handfuls import Index, Values, key, keys, number, plus, row, rows, splits, ways
from .kept import Classes, classify, classify_for_astronomer

# The time that a layer takes beyond its cells, counted in cells.
_LAYER_OVERHEAD = 1500
# The largest layer sets the scratch memory and the longest slice. Past this size, each of its
# cells is charged many times over.
_LARGE_LAYER = 250_000
_SCRATCH = 20
_MOST_LOOK_UPS = 5000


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


class Tables:
    """Solved tables for one goal, one most number of dice, and kept sets that include ``root``."""

    def __init__(self, goal: Goal, root: Dice, most: int, classes: list[Classes]) -> None:
        self.goal, self.root, self.most = goal, root, most
        self.is_fragile = goal != goal.sturdy()
        self.solved: dict[Hand, list[Layer]] = {}
        self._bytes: dict[Hand, int] = {}
        self._classes = {False: classes}

    @classmethod
    def prepare(cls, goal: Goal, root: Dice, most: int) -> Work["Tables"]:
        """Classify the kept sets. Nothing is solved yet."""
        return cls(goal, root, most, (yield from classify(goal, root, most - len(root))))

    @property
    def bytes(self) -> int:
        """The memory that the solved tables take."""
        return sum(self._bytes.values())

    @property
    def cell_bytes(self) -> int:
        """The memory that one cell takes."""
        return self._classes[False][0].payoff.itemsize

    def idle_bytes(self, ready: Hand) -> int:
        """Count the memory in tables that are of no use to someone who holds ``ready``."""
        return sum(size for cards, size in self._bytes.items() if not set(cards) <= set(ready))

    def payoffs(self, dice: int) -> tuple[float, float]:
        """Return the least and the most that a turn with ``dice`` or more dice can earn."""
        layers = self._classes[False][dice - len(self.root) :]
        possible = np.concatenate([layer.payoff.real for layer in layers])
        return float(possible.min()), float(possible.max())

    def _columns(self, ready: Hand) -> list[Classes]:
        return self._classes["astronomer" in ready]

    def _loose_dice(self, ready: Hand) -> int:
        return self.most - len(self.root) - len(add_cards(ready))

    def price(self, ready: Hand) -> Work[int]:
        """Count the cells in the tables for ``ready`` and all its subsets, and their scratch."""
        if "astronomer" in ready and True not in self._classes:
            split = yield from classify_for_astronomer(self._classes[False], self.root)
            self._classes[True] = split
        adds, rerolls = len(add_cards(ready)), len(REROLLS.intersection(ready))
        kinds = [False, True] if "astronomer" in ready else [False]
        others = len(ready) - adds - rerolls - (len(kinds) - 1)
        cells = largest = 0
        for held in range(adds + 1):
            loose = self.most - len(self.root) - held
            layers = [
                number(active) * self._classes[kind][loose - active].width
                for kind in kinds
                for active in range(loose + 1)
            ]
            cells += (sum(layers) + len(layers) * _LAYER_OVERHEAD) * comb(adds, held)
            largest = max([largest, *layers])
        scratch = _SCRATCH * max(0, largest - _LARGE_LAYER)
        return (cells << others) * ((2 << rerolls) - 1) + scratch

    def solve(self, ready: Hand) -> Work[None]:
        """Fill in the table for ``ready``, after those that it draws on. Call ``price`` first."""
        if ready in self.solved:
            return
        spent = {card: tuple(other for other in ready if other != card) for card in ready}
        for rest in spent.values():
            yield from self.solve(rest)
        sources = {card: self.solved[rest] for card, rest in spent.items()}
        columns, loose = self._columns(ready), self._loose_dice(ready)
        layers: list[Layer] = []
        for size in range(loose + 1):
            layers.append(_layer(size, columns[loose - size], layers, sources))
            yield
        self.solved[ready] = layers
        self._bytes[ready] = sum(a.nbytes for layer in layers for a in layer if a is not None)

    def _column(self, turn: Turn) -> int:
        extra = without(turn.kept, self.root)
        return int(self._columns(turn.ready)[len(extra)].of_row[row(extra)])

    def value(self, turn: Turn) -> complex:
        """Look up a position, short of the result, whose table is solved."""
        size, column = len(turn.active) + turn.cup, self._column(turn)
        layer = self.solved[turn.ready][size]
        if turn.stage == "opening":
            return complex(layer.opening[column])
        if turn.stage == "rolling" and not (turn.active or turn.may_roll):
            return complex(layer.rolled[column])
        at = rows(size, keys(turn.cup) + key(turn.active)) if turn.cup else row(turn.active)
        values = layer.cells(at, column, may_roll=turn.may_roll)
        return complex(_mean(values, turn.cup) if turn.cup else values)

    def best_value(self, turn: Turn, size: int, actives: Index) -> complex:
        """Look up a position with the best of some handfuls, by key, as its active dice.

        ``size`` counts the cup too. With a large cup, only a sample of the handfuls is tried.
        """
        if turn.cup:
            actives = actives[:: 1 + len(actives) * number(turn.cup) // _MOST_LOOK_UPS]
        at = rows(size, keys(turn.cup)[:, None] + actives)
        values = self.solved[turn.ready][size].cells(at, self._column(turn), may_roll=turn.may_roll)
        return complex(_mean(values, turn.cup).max())


def _mean(values: Values, size: int) -> Values:
    mean: Values = ways(size) @ values / 6.0**size
    return mean


def _layer(size: int, kept: Classes, below: list[Layer], sources: dict[str, list[Layer]]) -> Layer:
    """Value the positions with ``size`` active dice, given those with fewer or with fewer cards."""
    keeping = None
    if size:
        smaller = below[-1].values(may_roll=True)
        keeping = np.empty((6, len(smaller), kept.width), dtype=smaller.dtype)
        for face, columns in enumerate(kept.after_keeping):
            smaller.take(columns, axis=1, out=keeping[face], mode="clip")
    must_keep = _best(size, kept, keeping, sources, may_roll=False)
    rolled = opening = _mean(must_keep, size)
    for card in add_cards(sources):
        opening = np.maximum(opening, sources[card][size + 1].opening)
    if REROLLS.isdisjoint(sources):
        return Layer(must_keep, None, rolled, opening)
    may_roll = _best(size, kept, keeping, sources, may_roll=True)
    return Layer(must_keep, np.maximum(may_roll, opening, out=may_roll), rolled, opening)


def _best(
    size: int,
    kept: Classes,
    lifted: Values | None,
    sources: dict[str, list[Layer]],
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
        if faces := CARDS[card].adds:
            added = plus(size)[faces[0] - 1 : faces[-1]]
            values = source[size + 1].values(may_roll=may_roll)
            one = len(faces) == 1
            options.append(values.take(added[0], axis=0) if one else changes.best_of(values, added))
            continue
        if lifted is None:
            continue
        values = source[size].values(may_roll=may_roll)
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
