"""Best play in a turn of few dice and cards, in plain Python, by the moves that the model lists.

What can be done with the active dice does not depend on which dice are kept. So a position is
expanded once, and valued for every set of kept dice together.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import comb
from operator import itemgetter, mul

from ...core.dice import Dice, join, outcomes
from ...core.work import Work
from ..model.moves import Rolled
from ..model.pieces import add_cards
from ..model.turn import Turn
from .goals import Goal

Values = Sequence[float]
# A position without its kept dice, and their number.
Node = tuple[Turn, int]

_MOST_POSITIONS = 13_000
_MOST_NODES = 4000
_STEPS_PER_SLICE = 100
_RESULTS_PER_SLICE = 32


def is_small(turn: Turn, goal: Goal) -> bool:
    """Tell whether a ``SmallPlan`` can answer, and quickly. The Astronomer looks at kept dice."""
    positions = comb(turn.dice + len(add_cards(turn.ready)) + 11, 11) << len(turn.ready)
    fits = positions <= _MOST_POSITIONS and "astronomer" not in turn.ready
    return fits and not (goal.floor.imag or any(value.imag for _, value in goal.rungs))


@cache
def _places(size: int) -> dict[Dice, int]:
    return {dice: place for place, (dice, _) in enumerate(outcomes(size))}


@cache
def _ways(size: int) -> list[int]:
    """Count the ordered rolls behind each outcome. Whole numbers keep a certainty at exactly 1."""
    return [chance.numerator * 6**size // chance.denominator for _, chance in outcomes(size)]


@cache
def _after_keeping(size: int, more: Dice) -> Callable[[Values], Values]:
    """Make the function that picks out, for each kept set, its value with some more dice."""
    places = [_places(size + len(more))[join(kept, more)] for kept in _places(size)]
    return itemgetter(*places) if size else itemgetter(slice(places[0], places[0] + 1))


def _node(turn: Turn, more: int = 0) -> Node:
    return (turn._replace(kept=()) if turn.kept else turn), len(turn.kept) + more


@lru_cache(maxsize=_MOST_NODES)
def _steps(node: Node) -> list[tuple[Node, Dice]]:
    """List where each move or roll leads, with the dice that it keeps."""
    turn, size = node
    rolling = turn.stage == "rolling"
    moves = map(Rolled, _places(turn.cup)) if rolling else turn.moves()
    return [(_node(after, size), after.kept) for after in map(turn.after, moves)]


class SmallPlan:
    """The exact value of each position that can follow those that were solved."""

    def __init__(self, goal: Goal) -> None:
        self.goal = goal
        self._values: dict[Node, Values] = {}
        self._results: dict[int, Values] = {}
        self._steps_taken = 0

    def covers(self, turn: Turn) -> bool:
        """Tell whether a position has been solved."""
        return _node(turn) in self._values

    def can_rank(self, turn: Turn) -> bool:
        """Tell whether a position's moves can be valued."""
        return self.covers(turn)

    def value(self, turn: Turn) -> complex:
        """Return what best play earns on average from a solved position."""
        return self._values[_node(turn)][_places(len(turn.kept))[turn.kept]]

    def solve(self, turn: Turn) -> Work[None]:
        """Value a position and all that can follow it."""
        if not self.covers(turn):
            if len(self._values) > _MOST_NODES:
                _plan_for.cache_clear()
            yield from self._fill(_node(turn))

    def _fill(self, node: Node) -> Work[None]:
        (turn, size), known = node, self._values
        if turn.stage == "finished":
            known[node] = yield from self._payoffs(size)
            return
        options = []
        for after, kept in _steps(node):
            if after not in known:
                yield from self._fill(after)
            options.append(_after_keeping(size, kept)(known[after]) if kept else known[after])
        if turn.stage == "rolling":
            ways, rolls = _ways(turn.cup), 6**turn.cup
            known[node] = [sum(map(mul, ways, each)) / rolls for each in zip(*options, strict=True)]
        else:
            known[node] = list(map(max, *options)) if options[1:] else options[0]
        self._steps_taken += len(options)
        if self._steps_taken >= _STEPS_PER_SLICE:
            self._steps_taken = 0
            yield

    def _payoffs(self, size: int) -> Work[Values]:
        if size not in self._results:
            payoffs = []
            for result, place in _places(size).items():
                if place % _RESULTS_PER_SLICE == 0:
                    yield
                payoffs.append(self.goal.payoff(result).real)
            self._results[size] = payoffs
        return self._results[size]


_plan_for = lru_cache(maxsize=20)(SmallPlan)


def solve_small(turn: Turn, goal: Goal) -> Work[SmallPlan]:
    """Solve a small turn, taking up whatever is remembered for its goal."""
    plan = _plan_for(goal)
    yield from plan.solve(turn)
    return plan
