"""What a result must show, and how strong it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...core.dice import FACES, Dice, counts


class Strength(NamedTuple):
    """The best group of equal dice. Tuples compare as the rules do: size, then face."""

    size: int
    face: int

    def __str__(self) -> str:
        return f"{self.size}×{self.face}"

    def next(self) -> "Strength":
        """Return the weakest strength that beats this one."""
        return Strength(self.size + self.face // 6, self.face % 6 + 1)


WEAKEST_KING = Strength(7, 1)


def stronger_results(least: Strength, dice: int) -> Iterator[Strength]:
    """Yield the strengths from ``least`` up that some dice can show."""
    while least.size <= dice:
        yield least
        least = least.next()


def strength(result: Dice) -> Strength:
    """Return the strength of a result (TCK-18)."""
    return Strength(*max(zip(counts(result), FACES, strict=True)))


@dataclass(frozen=True)
class Cost:
    """A condition on a result.

    ``test`` takes the count of each face. It uses only arithmetic, so the counts may be six
    numbers or six arrays: the rules and the solver share one definition of every cost.
    """

    def test(self, tally: Sequence[Any]) -> Any:
        """Tell whether dice with these face counts meet the cost."""
        return sum(tally) >= 0

    def met_by(self, result: Dice) -> bool:
        """Tell whether a result meets the cost."""
        return bool(self.test(counts(result)))

    def sturdy(self) -> "Cost | None":
        """Return a cost that ensures this one whatever dice are added, if one is known.

        A kind of cost that an extra die can spoil must say so here.
        """
        return self


@dataclass(frozen=True)
class Groups(Cost):
    """Some groups of equal dice, all of one size."""

    number: int
    size: int

    def test(self, tally: Sequence[Any]) -> Any:
        return sum(n // self.size for n in tally) >= self.number


@dataclass(frozen=True)
class TripleAndPair(Cost):
    """Three equal dice and two more equal dice."""

    def test(self, tally: Sequence[Any]) -> Any:
        def faces_with(size: int) -> Any:
            return sum(n >= size for n in tally)

        return (faces_with(5) >= 1) | ((faces_with(3) >= 1) & (faces_with(2) >= 2))


@dataclass(frozen=True)
class Total(Cost):
    """A least sum of all the dice."""

    pips: int

    def test(self, tally: Sequence[Any]) -> Any:
        return sum(face * n for face, n in zip(FACES, tally, strict=True)) >= self.pips


@dataclass(frozen=True)
class Only(Cost):
    """No die outside some faces. This is the one printed cost that an extra die can spoil."""

    faces: Dice

    def test(self, tally: Sequence[Any]) -> Any:
        return sum(tally[face - 1] for face in self.faces) == sum(tally)

    def sturdy(self) -> None:
        return None


@dataclass(frozen=True)
class Run(Cost):
    """Consecutive faces."""

    length: int

    def test(self, tally: Sequence[Any]) -> Any:
        windows = (tally[low : low + self.length] for low in range(7 - self.length))
        return sum(sum(n > 0 for n in window) == self.length for window in windows) >= 1


@dataclass(frozen=True)
class Reaches(Cost):
    """A strength, or any greater one."""

    least: Strength

    def test(self, tally: Sequence[Any]) -> Any:
        size, face = self.least
        return sum(n >= size + (f < face) for f, n in zip(FACES, tally, strict=True)) >= 1
