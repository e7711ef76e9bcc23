"""A solo turn as a graph in four layers, which is the same at every score."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ....core.work import Work
from ...model.pieces import DICE, float_outcomes
from ...model.state import SoloState
from ...model.transition import Ending
from ..memo import shared
from .iteration import TIE, Places, Values

Node = tuple[int, ...]
"""The hand's crowns, daggers, skulls and scrolls; Varrick's crowns and daggers; whether he has
rolled a dagger; then the dice in the air, or the fresh scrolls and the fresh daggers."""

Edges = Iterable[tuple[Hashable, float]]

_NODES_IN_A_SLICE = 100


class Exit(NamedTuple):
    """How a turn ends. ``theft`` is 0 for none, 1 from a hand with no crown, and 2 otherwise."""

    ending: Ending
    crowns: int
    frees: bool = False
    scored: bool = False
    theft: int = 0

    def next_turn(self, mine: int, his: int) -> tuple[int, int, int]:
        """Return both sides' tokens and Varrick's crowns as the next turn opens."""
        crowns = self.crowns
        if self.theft and mine:
            mine, his = mine - 1, his + 1
        elif self.theft == 2:
            his, crowns = his + (crowns == 2), (crowns + 1) % 3
        return mine + (self.ending == "token"), his + self.scored, max(crowns - self.frees, 0)


@dataclass(frozen=True)
class Layer:
    """Nodes whose edges, from ``starts`` on, lead to ``targets`` in the layer below."""

    nodes: list[Any]
    starts: Places
    owners: Places
    targets: Places
    weights: Values

    def mean(self, below: Values) -> Values:
        """Average over each node's edges."""
        return np.add.reduceat(below.take(self.targets) * self.weights, self.starts)

    def best(self, below: Values) -> Values:
        """Take the best of each node's edges."""
        return np.maximum.reduceat(below.take(self.targets), self.starts)

    def picks(self, below: Values) -> Places:
        """Find the target of each node's first best edge."""
        good = below.take(self.targets) >= self.best(below).take(self.owners) - TIE
        edges = np.where(good, np.arange(len(good)), len(good))
        return self.targets.take(np.minimum.reduceat(edges, self.starts))


@dataclass(frozen=True)
class Graph:
    """Each layer leads to the next, and ``choosing`` back to ``rolling``.

    ``varrick`` leads to the ``exits`` followed by the nodes of ``choosing``.
    """

    rolling: Layer
    sorting: Layer
    varrick: Layer
    choosing: Layer
    exits: list[Exit]
    index: dict[Hashable, int]

    def row(self, state: SoloState) -> int:
        """Find a position in which the player is about to roll."""
        air = state.cup or state.pool
        return self.index[(*state.hand, *state.varrick[:2], state.rolled_dagger, air)]

    def opening(self, crowns: int) -> int:
        """Find the start of a turn in which Varrick holds some crowns."""
        return self.index[0, 0, 0, 0, crowns, 0, 0, DICE - crowns]


def _rolls(node: Node) -> Edges:
    c, d, k, s, vc, vd, marked, air = node
    for (crowns, daggers, skulls, scrolls), chance in float_outcomes(air):
        yield (c + crowns, d, k + skulls, s, vc, vd, marked, scrolls, daggers), chance


def _gifts(node: Node) -> Edges:
    c, d, k, s, vc, vd, marked, scrolls, daggers = node
    for given in range(daggers + 1):
        yield (c, d + daggers - given, k, s, vc, vd + given, marked, scrolls), 1


def _his_rolls(node: Node) -> Edges:
    c, had, kept, s, held, given, marked, air = node
    merged: dict[Hashable, float] = {}
    for (crowns, daggers, skulls, scrolls), chance in float_outcomes(air):
        back = min(skulls, given)
        d, k, vc, vd = had + back, kept + skulls, held + crowns, given - back + daggers
        rolled = int(marked or daggers > 0)
        target: tuple[object, ...]
        if vc >= 3 or d >= 3:
            theft = (1 + (c > 0)) * (had < 3 <= d)
            target = ("betrayal", vc * (vc < 3), vd >= 3 and not rolled, vc >= 3, theft)
        elif vd >= 3:
            target = ("nothing", vc, not rolled)
        elif c >= 3 or k >= 5:
            target = ("token", vc)
        elif k + s + scrolls == 0:
            target = ("nothing", vc)
        else:
            target = (c, d, k, s + scrolls, vc, vd, rolled)
        merged[target] = merged.get(target, 0) + chance
    return merged.items()


def _rerolls(node: Node) -> Edges:
    """Follow the order of ``moves.rerolls``."""
    c, d, k, s, *rest = node
    if k:
        yield (c, d, 0, s, *rest, k), 1
    if s:
        yield (c, d, k, 0, *rest, s), 1
    if k and s:
        yield (c, d, 0, 0, *rest, k + s), 1


def _link(
    nodes: list[Any], edges: Callable[[Node], Edges], below: dict[Hashable, int]
) -> Work[Layer]:
    """Build a layer, and number in ``below`` each new node that it leads to."""
    starts: list[int] = []
    targets: list[int] = []
    weights: list[float] = []
    for number, node in enumerate(nodes):
        starts.append(len(targets))
        for target, weight in edges(node):
            targets.append(below.setdefault(target, len(below)))
            weights.append(weight)
        if number % _NODES_IN_A_SLICE == 0:
            yield
    owners = np.repeat(np.arange(len(nodes)), np.diff([*starts, len(targets)]))
    return Layer(nodes, np.array(starts), owners, np.array(targets), np.array(weights, float))


@shared
def solo_graph() -> Work[Graph]:
    """Build the graph from every position in which the player's dice can be in the air."""
    kept = [(k, 0) for k in range(5)] + [(0, s) for s in range(1, DICE)]
    index: dict[Hashable, int] = {}
    for c, d, vc, vd, (k, s) in product(range(3), range(3), range(3), range(3), kept):
        if (air := DICE - c - d - k - s - vc - vd) > 0:
            for marked in range(1 + (d + vd > 0)):
                index[c, d, k, s, vc, vd, marked, air] = len(index)
    to_sort: dict[Hashable, int] = {}
    to_roll: dict[Hashable, int] = {}
    to_check: dict[Hashable, int] = {}
    rolling = yield from _link(list(index), _rolls, to_sort)
    sorting = yield from _link(list(to_sort), _gifts, to_roll)
    varrick = yield from _link(list(to_roll), _his_rolls, to_check)
    checked: list[Any] = list(to_check)
    ends = [node for node in checked if isinstance(node[0], str)]
    going = [node for node in checked if not isinstance(node[0], str)]
    renumbered = np.argsort([to_check[node] for node in ends + going])
    varrick.targets[:] = renumbered[varrick.targets]
    choosing = yield from _link(going, _rerolls, index)
    return Graph(rolling, sorting, varrick, choosing, [Exit(*end) for end in ends], index)
