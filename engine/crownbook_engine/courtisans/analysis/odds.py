"""Exact odds if the game ended now, over every way that the unseen Spies could lie.

Each unseen Spy fills one slot: a face-down card in play, or somewhere out of play. All ways of
filling the slots are equally likely, and they are counted family by family in whole numbers.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, perm
from typing import NamedTuple

from ...core.work import Work, finish
from ..model.missions import MISSIONS, REWARD
from ..model.pieces import ABOVE, BELOW, DOMAIN, SIX
from ..model.scoring import ESTEEMED, Tally, sign
from ..model.view import CourtisansView

_BITS = 32
"""Room for a count of ways, of which there are at most 12!."""
_SLICE = 50

Slots = tuple[int, ...]


class Standing(NamedTuple):
    """A family's chance of each status."""

    esteemed: float
    neutral: float
    disgraced: float

    def chance(self, status: int) -> float:
        """Give the chance of one status."""
        return self[ESTEEMED - status]


class ScoreOdds(NamedTuple):
    """The chance of each total, lowest first, and of each of the seat's missions."""

    totals: dict[int, float]
    missions: tuple[float, ...]

    @property
    def mean(self) -> float:
        """The average total."""
        return sum(total * chance for total, chance in self.totals.items())


@cache
def ways_to_lie(spies: int, slots: Slots) -> tuple[tuple[Slots, Slots, int], ...]:
    """List how some Spies can fill groups of slots: how many in each, what is left, the ways."""
    found = []
    for groups in combinations_with_replacement(range(len(slots)), spies):
        taken = tuple(map(groups.count, range(len(slots))))
        ways = factorial(spies)
        for free, number in zip(slots, taken, strict=True):
            ways = ways * perm(free, number) // factorial(number)
        if ways:
            found.append((taken, tuple(f - n for f, n in zip(slots, taken, strict=True)), ways))
    return tuple(found)


class Sight:
    """What one seat knows: a tally, and how many of each family's Spies it has not seen."""

    def __init__(
        self, tally: Tally, unseen: Sequence[int], seat: int = 0, missions: Sequence[int] = ()
    ) -> None:
        if (down := sum(tally.unknown)) > sum(unseen):
            raise ValueError(f"{down} Spies lie face down, but only {sum(unseen)} are unseen.")
        self.tally, self.unseen, self.seat, self.missions = tally, unseen, seat, missions

    @classmethod
    def of(cls, view: CourtisansView) -> "Sight":
        """Take a view's knowledge, its memory of its own Spies included."""
        return cls(view.court.tally(), view.unseen_spies(), view.seat, view.missions)

    def _slots(self, *places: int) -> Slots:
        """Count the face-down Spies in some places, and then the slots anywhere else."""
        down = [self.tally.unknown[place] for place in places]
        return (*down, sum(self.unseen) - sum(down))

    def standing(self, family: int) -> Standing:
        """Give a family's chance of each status."""
        counts, margin = [0, 0, 0], self.tally.margin(family)
        for (above, below, _), _, ways in ways_to_lie(
            self.unseen[family], self._slots(ABOVE, BELOW)
        ):
            counts[1 - sign(margin + above - below)] += ways
        return Standing(*(count / sum(counts) for count in counts))

    def points(self, seat: int) -> float:
        """Give the average points of any seat's domain, without missions."""
        slots, total = self._slots(ABOVE, BELOW, DOMAIN + seat), 0.0
        for family, held in enumerate(self.tally.weight[DOMAIN + seat]):
            margin, spies = self.tally.margin(family), self.unseen[family]
            total += sum(
                ways * sign(margin + above - below) * (held + own)
                for (above, below, own, _), _, ways in ways_to_lie(spies, slots)
            ) / perm(sum(slots), spies)
        return total

    def lead(self) -> float:
        """Give the seat's average total, less the best of its rivals' average domains."""
        rivals = (seat for seat in range(self.tally.players) if seat != self.seat)
        return self.score().mean - max(map(self.points, rivals))

    def _marks(self, family: int, above: int, below: int, own: int, left: int) -> Iterator[int]:
        """Say, for each mission, whether a family with these extra Spies counts toward it."""
        counted, margin = self.tally.counted, self.tally.margin(family) + above - below
        for mission in self.missions:
            _, kind, subject, number = MISSIONS[mission]
            match kind:
                case "fewer":
                    theirs = counted[self.tally.neighbour(self.seat)][family] + left
                    yield family == subject and counted[DOMAIN + self.seat][family] + own < theirs
                case "role":
                    yield self.tally.holds(mission, self.seat)
                case "disgrace":
                    yield family == subject and margin < 0
                case "fallen":
                    yield margin < 0
                case "few":
                    yield margin <= 0
                case "deep":
                    yield counted[BELOW][family] + below >= number
                case "every":
                    yield counted[BELOW][family] + below > 0

    def score(self) -> ScoreOdds:
        """Give the odds of the seat's total, and of its missions."""
        return finish(self.scoring())

    def scoring(self) -> Work[ScoreOdds]:
        """Work those odds out in slices.

        The ways to reach each total are the digits of one long number, so a shift adds points.
        """
        tally, own_place = self.tally, DOMAIN + self.seat
        needs = tuple(map(_marks_needed, self.missions))
        # The neighbour's Spies matter to one family at most. After it, they count as elsewhere.
        compared = [MISSIONS[m].subject for m in self.missions if MISSIONS[m].kind == "fewer"]
        slots = self._slots(ABOVE, BELOW, own_place, tally.neighbour(self.seat))
        reached, lowest = {(slots, (0,) * len(needs)): 1}, 0
        for family in sorted(SIX, key=lambda family: family not in compared):
            held, spies = tally.weight[own_place][family], self.unseen[family]
            effects: dict[tuple[Slots, Slots], tuple[Slots, int]] = {}
            after: dict[tuple[Slots, Slots], int] = defaultdict(int)
            for done, ((slots, marks), totals) in enumerate(reached.items()):
                if not done % _SLICE:
                    yield
                for taken, free, ways in ways_to_lie(spies, slots):
                    if (taken, marks) not in effects:
                        above, below, own, left, _ = taken
                        new = zip(marks, self._marks(family, above, below, own, left), strict=True)
                        points = sign(self.tally.margin(family) + above - below) * (held + own)
                        effects[taken, marks] = (
                            tuple(map(min, map(sum, new), needs)),
                            _BITS * (points + held + spies),
                        )
                    now, shift = effects[taken, marks]
                    after[(*free[:3], 0, free[3] + free[4]), now] += totals * ways << shift
            reached, lowest = after, lowest - held - spies
        return _read_off(reached, needs, lowest)


def _marks_needed(mission: int) -> int:
    """Say how many families must count toward a mission for it to hold."""
    _, kind, _, number = MISSIONS[mission]
    return {"fallen": number, "few": len(SIX) - number, "every": len(SIX)}.get(kind, 1)


def _read_off(reached: dict[tuple[Slots, Slots], int], needs: Slots, lowest: int) -> ScoreOdds:
    counts: dict[int, int] = defaultdict(int)
    held = [0] * len(needs)
    for (_, marks), digits in reached.items():
        met = [at for at, need in enumerate(needs) if marks[at] == need]
        total = lowest + REWARD * len(met)
        while digits:
            if ways := digits & ((1 << _BITS) - 1):
                counts[total] += ways
                for at in met:
                    held[at] += ways
            digits, total = digits >> _BITS, total + 1
    every = sum(counts.values())
    totals = {total: counts[total] / every for total in sorted(counts)}
    return ScoreOdds(totals, tuple(ways / every for ways in held))
