"""A rough model of the turns still to come. The network starts from it, and simpler players stop.

A family's margin at the table wanders like a normal variable, and the cards that a mission
needs arrive like a Poisson count. With no turn left and no Spy unknown, the judgement is exact.
"""

from collections.abc import Sequence
from functools import cache
from math import erf, exp, factorial, prod, sqrt

from ..model.missions import MISSIONS, REWARD, SECRET
from ..model.pieces import ABOVE, BELOW, COPIES, DECK, DOMAIN, SIX
from ..model.scoring import Tally

_WANDER = 0.4
"""The variance that one turn adds to a family's margin."""
_PURSUIT = 2.6
"""Cards of the wanted role that a collector gains in a round, per share of the deck."""
_REACH = 20
"""No margin is this large, so a table of ``2 * _REACH`` can be indexed by one, either sign."""


def normal(value: float, variance: float) -> float:
    """Give the chance that a normal variable about ``value`` is above zero."""
    return 0.5 + erf(value / sqrt(2 * variance)) / 2 if variance else float(value > 0)


@cache
def at_least(number: int, mean: float) -> float:
    """Give the chance that a Poisson count reaches a number."""
    return 1 - sum(exp(-mean) * mean**seen / factorial(seen) for seen in range(number))


def _margins() -> list[int]:
    return [*range(_REACH + 3), *range(-_REACH - 3, 0)]


@cache
def esteem(turns: int, spies: int = 0) -> tuple[float, ...]:
    """Tabulate, by margin, a family's chance of ending esteemed. Negate the margin for disgrace."""
    return tuple(normal(margin - 0.5, _WANDER * turns + spies / 6) for margin in _margins())


@cache
def worth(turns: int, spies: int = 0) -> tuple[float, ...]:
    """Tabulate, by its family's margin, what one weight in a domain is worth."""
    chance = esteem(turns, spies)
    return tuple(chance[margin] - chance[-margin] for margin in _margins())


def stays_fewer(gap: int, rounds: float) -> float:
    """Guess whether a seat ends with fewer of a family than a neighbour who is ahead by a gap."""
    return normal(gap - 0.5 + 0.2 * rounds, 1.1 * rounds)


def collects(role: int, more: int, rounds: float) -> float:
    """Guess whether a seat gets some more cards of a role."""
    return at_least(more, _PURSUIT * len(SIX) * COPIES[role] / len(DECK) * rounds)


def _how_many(chances: Sequence[float], most: int) -> float:
    """Give the chance that at most so many of some independent events happen."""
    counts = [1.0] + [0.0] * most
    for chance in chances:
        for number in range(most, 0, -1):
            counts[number] += (counts[number - 1] - counts[number]) * chance
        counts[0] *= 1 - chance
    return sum(counts)


class Rough:
    """Judges a tally as it changes, with some ``turns`` to come.

    Unless ``wary``, face-down Spies count for nothing.
    """

    def __init__(self, tally: Tally, turns: int, *, wary: bool = True) -> None:
        self.tally, self.turns, self._wary = tally, turns, wary

    def _spies(self) -> int:
        return self._wary * (self.tally.unknown[ABOVE] + self.tally.unknown[BELOW])

    def mission(self, mission: int, seat: int) -> float:
        """Guess a mission's chance of coming true."""
        tally, turns = self.tally, self.turns
        _, kind, subject, number = MISSIONS[mission]
        rounds, own = turns / tally.players, DOMAIN + seat
        if kind == "fewer":
            gap = tally.counted[tally.neighbour(seat)][subject] - tally.counted[own][subject]
            return stays_fewer(gap, rounds)
        if kind == "role":
            return collects(subject, number - tally.roles[own][subject], rounds)
        if kind == "deep":
            misses = (1 - at_least(number - have, turns / 8) for have in tally.counted[BELOW])
            return 1 - prod(misses)
        if kind == "every":
            return float(at_least(1, turns / 9) ** tally.counted[BELOW].count(0))
        chance, above, below = esteem(turns, self._spies()), *tally.weight[:DOMAIN]
        if kind == "disgrace":
            return chance[below[subject] - above[subject]]
        if kind == "fallen":
            return 1 - _how_many([chance[below[f] - above[f]] for f in SIX], number - 1)
        return _how_many([chance[above[f] - below[f]] for f in SIX], number)

    def _worths(self) -> list[float]:
        table, (above, below) = worth(self.turns, self._spies()), self.tally.weight[:DOMAIN]
        return [table[above[family] - below[family]] for family in SIX]

    def totals(self, missions: Sequence[Sequence[int]]) -> list[float]:
        """Guess each seat's final score. A secret mission counts for nothing."""
        a, b, c, d, e, f = self._worths()
        totals = [
            a * w[0] + b * w[1] + c * w[2] + d * w[3] + e * w[4] + f * w[5]
            for w in self.tally.weight[DOMAIN:]
        ]
        for seat, held in enumerate(missions):
            for mission in held:
                if mission != SECRET:
                    totals[seat] += REWARD * self.mission(mission, seat)
        return totals

    def lead(self, seat: int, missions: Sequence[Sequence[int]]) -> float:
        """Guess a seat's final lead, over its best rival and its average rival alike."""
        totals = self.totals(missions)
        own = totals.pop(seat)
        return own - (max(totals) + sum(totals) / len(totals)) / 2
