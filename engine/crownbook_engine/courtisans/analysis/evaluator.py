"""A quick judgement of a position, for the bots: a rough model of the turns still to come.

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
_SWING = 9.0
"""Scales the variance that new cards add to the gap between two scores."""
_PURSUIT = 2.6
"""Cards of the wanted role that a collector gains in a round, per share of the deck."""
_REACH = 20
"""No margin is this large, so a table of ``2 * _REACH`` can be indexed by one, either sign."""


def _normal(value: float, variance: float) -> float:
    """Give the chance that a normal variable about ``value`` is above zero."""
    return 0.5 + erf(value / sqrt(2 * variance)) / 2 if variance else float(value > 0)


@cache
def _at_least(number: int, mean: float) -> float:
    """Give the chance that a Poisson count reaches a number."""
    return 1 - sum(exp(-mean) * mean**seen / factorial(seen) for seen in range(number))


def _margins() -> list[int]:
    return [*range(_REACH + 3), *range(-_REACH - 3, 0)]


@cache
def esteem(turns: int, spies: int = 0) -> tuple[float, ...]:
    """Tabulate, by margin, a family's chance of ending esteemed. Negate the margin for disgrace."""
    return tuple(_normal(margin - 0.5, _WANDER * turns + spies / 6) for margin in _margins())


@cache
def worth(turns: int, spies: int = 0) -> tuple[float, ...]:
    """Tabulate, by its family's margin, what one weight in a domain is worth."""
    chance = esteem(turns, spies)
    return tuple(chance[margin] - chance[-margin] for margin in _margins())


@cache
def _tempo(players: int, turns: int) -> tuple[float, ...]:
    """Guess the points that each seat's remaining turns will gain it, counting from the mover.

    A late turn gains more, as fewer can answer it. The constants are fitted to play-outs.
    """
    last = 1.45 + 3.15 / (players - 1)
    gains = [last * exp(-later / (6 * players)) for later in reversed(range(turns))]
    return tuple(sum(gains[wait::players]) for wait in range(players))


def _how_many(chances: Sequence[float], most: int) -> float:
    """Give the chance that at most so many of some independent events happen."""
    counts = [1.0] + [0.0] * most
    for chance in chances:
        for number in range(most, 0, -1):
            counts[number] += (counts[number - 1] - counts[number]) * chance
        counts[0] *= 1 - chance
    return sum(counts)


class Evaluator:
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
            return _normal(gap - 0.5 + 0.2 * rounds, 1.1 * rounds)
        if kind == "role":
            rate = _PURSUIT * len(SIX) * COPIES[subject] / len(DECK)
            return _at_least(number - tally.roles[own][subject], rate * rounds)
        if kind == "deep":
            misses = (1 - _at_least(number - have, turns / 8) for have in tally.counted[BELOW])
            return 1 - prod(misses)
        if kind == "every":
            return float(_at_least(1, turns / 9) ** tally.counted[BELOW].count(0))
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

    def win_chance(self, seat: int, missions: Sequence[Sequence[int]], mover: int) -> float:
        """Guess a seat's chance of winning, when all missions and Spies are known."""
        players, weight = self.tally.players, self.tally.weight[DOMAIN:]
        tempo = _tempo(players, self.turns)
        totals = [total + tempo[at - mover] for at, total in enumerate(self.totals(missions))]
        doubt = [1 - value * value for value in self._worths()] if self.turns else [0.0] * 6
        noise, odds = _SWING * sqrt(self.turns / players), 0.0
        for rival, theirs in enumerate(weight):
            if rival != seat:
                stakes = sum(doubt[f] * (weight[seat][f] - theirs[f]) ** 2 for f in SIX)
                ahead = _normal(totals[seat] - totals[rival] + 0.5, noise + stakes)
                if not ahead:
                    return 0.0
                odds += 1 / ahead - 1
        return 1 / (1 + odds)
