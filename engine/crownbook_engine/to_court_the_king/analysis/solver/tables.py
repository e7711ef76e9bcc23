"""The value of every position in a turn, as one table for each set of unused cards."""

from itertools import accumulate, combinations
from math import comb

import numpy as np

from ....core.dice import Dice, without
from ....core.work import Work
from ...model.abilities import REROLLS
from ...model.pieces import Hand, add_cards
from ...model.turn import Turn
from ..goals import Goal
from .handfuls import Index, key, keys, number, row, rows
from .kept import Classes, classify, classify_for_astronomer
from .layers import Layer, fill, mean

# The time that a layer takes beyond its cells, counted in cells.
_LAYER_OVERHEAD = 1500
# Past this size, each cell of the largest layer is charged many times over: layers of so many
# dice are slow, and their indexes large.
_LARGE_LAYER = 250_000
_SURCHARGE = 20
_MOST_LOOK_UPS = 5000
_ANY_DEPTH = 100
# Thin tables hold at most this share of their cells, and this many bytes.
_THIN_SHARE = 1 / 4
_THIN_BYTES = 8_000_000


class Tables:
    """Solved tables for one goal, one most number of dice, and kept sets that include ``root``.

    They hold the positions with up to ``depth`` more dice kept. Beyond that, thin tables hold only
    the value of rolling. ``filled`` counts the bytes of all that was solved, held or not.
    """

    def __init__(self, goal: Goal, root: Dice, most: int, classes: list[Classes]) -> None:
        self.goal, self.root, self.most = goal, root, most
        self.is_fragile = goal != goal.sturdy()
        self.depth, self.filled = _ANY_DEPTH, 0
        self.solved: set[Hand] = set()
        self._layers: dict[Hand, list[Layer]] = {}
        self._bytes: dict[Hand, int] = {}
        self._shapes: dict[tuple[int, bool], list[int]] = {}
        self._classes = {False: classes}
        self._class_bytes = sum(layer.bytes for layer in classes)

    @classmethod
    def prepare(cls, goal: Goal, root: Dice, most: int) -> Work["Tables"]:
        """Classify the kept sets. Nothing is solved yet."""
        return cls(goal, root, most, (yield from classify(goal, root, most - len(root))))

    @property
    def bytes(self) -> int:
        """The memory that they take."""
        return sum(self._bytes.values()) + self._class_bytes

    @property
    def is_thin(self) -> bool:
        """Whether they let go of some layers. If so, they serve only the cards they are for."""
        return self.depth < _ANY_DEPTH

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

    def _sizes(self, ready: Hand) -> list[tuple[int, list[int]]]:
        """List the shapes of table that ``ready`` needs, and how many arrays have each.

        A shape is the cells of each layer, by the number of dice kept.
        """
        adds, rerolls = len(add_cards(ready)), len(REROLLS.intersection(ready))
        kinds = [False, True] if "astronomer" in ready else [False]
        alike = ((2 << rerolls) - 1) << (len(ready) - adds - rerolls - (len(kinds) - 1))
        return [
            (alike * comb(adds, held), self._shape(held, split=kind))
            for held in range(adds + 1)
            for kind in kinds
        ]

    def _shape(self, held: int, *, split: bool) -> list[int]:
        if (held, split) not in self._shapes:
            loose, columns = self.most - len(self.root) - held, self._classes[split]
            cells = [number(loose - kept) * columns[kept].width for kept in range(loose + 1)]
            self._shapes[held, split] = cells
        return self._shapes[held, split]

    def price(self, ready: Hand) -> Work[int]:
        """Count the work in the tables for ``ready`` and all its subsets, in cells."""
        if "astronomer" in ready and True not in self._classes:
            split = yield from classify_for_astronomer(self._classes[False], self.root)
            self._classes[True] = split
            self._class_bytes += sum(layer.bytes for layer in split)
        shapes = self._sizes(ready)
        largest = max(max(cells, default=0) for _, cells in shapes)
        work = sum(count * (sum(cells) + len(cells) * _LAYER_OVERHEAD) for count, cells in shapes)
        return work + _SURCHARGE * max(0, largest - _LARGE_LAYER)

    def levels(self, ready: Hand) -> list[int]:
        """Count the bytes that ``ready`` needs, by the dice kept. Call ``price`` first."""
        found = [0] * (self.most - len(self.root) + 1)
        cell = self._classes[False][0].payoff.itemsize
        for count, shape in self._sizes(ready):
            for kept, cells in enumerate(shape):
                found[kept] += count * cells * cell
        return found

    def blank(self) -> "Tables":
        """Make tables with the same classes, and nothing solved."""
        tables = Tables(self.goal, self.root, self.most, [])
        tables._classes, tables._class_bytes = dict(self._classes), self._class_bytes
        return tables

    def thinned(self, ready: Hand) -> "Tables":
        """Make thin tables for ``ready``, which start from the work done here."""
        thin, levels = self.blank(), self.levels(ready)
        room = min(_THIN_BYTES, _THIN_SHARE * sum(levels))
        thin.depth = max(1, sum(total <= room for total in accumulate(levels)) - 1)
        for cards in self.solved.intersection(_subsets(ready)):
            thin._layers[cards], thin._bytes[cards] = list(self._layers[cards]), self._bytes[cards]
            thin.filled += self._bytes[cards]
        if ready in self.solved:
            for cards, layers in thin._layers.items():
                for size in range(len(layers)):
                    thin._let_go(cards, size)
            thin.solved.update(thin._layers)
        return thin

    def _let_go(self, cards: Hand, size: int) -> None:
        """Strip a layer if it lies too deep."""
        if self._loose_dice(cards) - size > self.depth:
            layers = self._layers[cards]
            old, layers[size] = layers[size], layers[size].stripped()
            self._bytes[cards] -= old.bytes - layers[size].bytes

    def solve(self, ready: Hand) -> Work[None]:
        """Fill in the tables for ``ready`` and its subsets. Call ``price`` first.

        A layer draws only on those with as many dice kept or one more. So the work goes from the
        most dice kept to the fewest, and thin tables let go of each level as they pass it.
        """
        if ready in self.solved:
            return
        hands = [cards for cards in _subsets(ready) if cards not in self.solved]
        for cards in hands:
            self._layers.setdefault(cards, [])
            self._bytes.setdefault(cards, 0)
        jobs = [(cards, self._loose_dice(cards), self._sources(cards)) for cards in hands]
        for kept in range(self.most - len(self.root), -1, -1):
            for cards, loose, spent in jobs:
                layers, size = self._layers[cards], loose - kept
                if size == len(layers):
                    sources = {card: source[size + more] for card, source, more in spent}
                    below = layers[-1] if size else None
                    layer = yield from fill(size, self._columns(cards)[kept], below, sources)
                    if size == len(layers):  # another question may have filled it meanwhile
                        layers.append(layer)
                        self._bytes[cards] += (added := layer.bytes)
                        self.filled += added
                    yield
                if size > 0 and kept >= self.depth:
                    self._let_go(cards, size - 1)
        self.solved.update(hands)

    def _sources(self, ready: Hand) -> list[tuple[str, list[Layer], int]]:
        """List each card with the table that follows its use, and the dice that it adds."""
        adds = add_cards(ready)
        return [
            (card, self._layers[ready[:at] + ready[at + 1 :]], card in adds)
            for at, card in enumerate(ready)
        ]

    def _column(self, turn: Turn) -> int:
        extra = without(turn.kept, self.root)
        return int(self._columns(turn.ready)[len(extra)].of_row[row(extra)])

    def value(self, turn: Turn) -> complex:
        """Look up a position, short of the result, whose table is solved."""
        size, column = len(turn.active) + turn.cup, self._column(turn)
        layer = self._layers[turn.ready][size]
        if turn.stage == "opening":
            return complex((layer.rolled if turn.must_roll else layer.opening)[column])
        if turn.stage == "rolling" and not (turn.active or turn.may_roll):
            return complex(layer.rolled[column])
        at = rows(size, keys(turn.cup) + key(turn.active)) if turn.cup else row(turn.active)
        values = layer.cells(at, column, may_roll=turn.may_roll)
        return complex(mean(values, turn.cup) if turn.cup else values)

    def best_value(self, turn: Turn, size: int, actives: Index) -> complex:
        """Look up a position with the best of some handfuls, by key, as its active dice.

        ``size`` counts the cup too. With a large cup, only a sample of the handfuls is tried.
        """
        if turn.cup:
            actives = actives[:: 1 + len(actives) * number(turn.cup) // _MOST_LOOK_UPS]
        at = rows(size, keys(turn.cup)[:, None] + actives)
        layer = self._layers[turn.ready][size]
        values = layer.cells(at, self._column(turn), may_roll=turn.may_roll)
        return complex(mean(values, turn.cup).max())


def _subsets(ready: Hand) -> list[Hand]:
    return [cards for count in range(len(ready) + 1) for cards in combinations(ready, count)]
