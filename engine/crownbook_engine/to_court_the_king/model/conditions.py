"""Conditions on a result that no card prints, and ways to join conditions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ...core.dice import Dice, counts
from .costs import Cost


@dataclass(frozen=True)
class Showing(Cost):
    """A least number of dice that show one of some faces."""

    number: int
    faces: Dice

    def test(self, tally: Sequence[Any]) -> Any:
        return sum(tally[face - 1] for face in self.faces) >= self.number


@dataclass(frozen=True)
class OddTotal(Cost):
    """An odd sum of all the dice."""

    def test(self, tally: Sequence[Any]) -> Any:
        return sum(tally[::2]) % 2 == 1

    def sturdy(self) -> None:
        return None


@dataclass(frozen=True)
class Not(Cost):
    """Failing a cost."""

    part: Cost

    def test(self, tally: Sequence[Any]) -> Any:
        return self.part.test(tally) == 0

    def sturdy(self) -> None:
        return None


@dataclass(frozen=True)
class AllOf(Cost):
    """Every one of some costs. A die may count toward several."""

    parts: tuple[Cost, ...]

    def test(self, tally: Sequence[Any]) -> Any:
        return sum(part.test(tally) for part in self.parts) == len(self.parts)

    def sturdy(self) -> Cost | None:
        parts = _sturdy(self.parts)
        return AllOf(parts) if len(parts) == len(self.parts) else None


@dataclass(frozen=True)
class AnyOf(Cost):
    """At least one of some costs."""

    parts: tuple[Cost, ...]

    def test(self, tally: Sequence[Any]) -> Any:
        return sum(part.test(tally) for part in self.parts) > 0

    def sturdy(self) -> Cost | None:
        return AnyOf(parts) if (parts := _sturdy(self.parts)) else None


@dataclass(frozen=True)
class OneOf(Cost):
    """Any of some listed results, each packed into a number."""

    keys: frozenset[int]

    @classmethod
    def results(cls, results: Iterable[Dice]) -> "OneOf":
        """List the results that meet it."""
        return cls(frozenset(_key(counts(result)) for result in results))

    def test(self, tally: Sequence[Any]) -> Any:
        if isinstance(key := _key(tally), int):
            return key in self.keys

        import numpy as np

        return np.isin(key, list(self.keys))

    def sturdy(self) -> None:
        return None


NEVER = Not(Cost())


def _key(tally: Sequence[Any]) -> Any:
    return sum(number << 5 * place for place, number in enumerate(tally))


def _sturdy(parts: Iterable[Cost]) -> tuple[Cost, ...]:
    return tuple(filter(None, (part.sturdy() for part in parts)))


def all_of(*parts: Cost) -> Cost:
    """Join costs with ``and``."""
    return parts[0] if len(parts) == 1 else AllOf(parts)


def any_of(*parts: Cost) -> Cost:
    """Join costs with ``or``."""
    return parts[0] if len(parts) == 1 else AnyOf(parts)


def negated(cost: Cost) -> Cost:
    """Turn a cost round."""
    return cost.part if isinstance(cost, Not) else Not(cost)
