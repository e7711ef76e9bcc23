"""Six-sided dice as multisets: a handful of dice is a sorted tuple of faces."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from random import Random

FACES = (1, 2, 3, 4, 5, 6)
Dice = tuple[int, ...]


def counts(dice: Dice) -> tuple[int, ...]:
    """Count the 1s, the 2s, and so on."""
    return tuple(map(dice.count, FACES))


def join(dice: Dice, more: Iterable[int]) -> Dice:
    """Put two handfuls together."""
    return tuple(sorted((*dice, *more)))


def holds(dice: Dice, part: Dice) -> bool:
    """Tell whether every die of ``part`` can be found among ``dice``."""
    return all(dice.count(face) >= part.count(face) for face in part)


def without(dice: Dice, part: Dice) -> Dice:
    """Take ``part`` out of ``dice``, as far as it is there."""
    rest = list(dice)
    for face in part:
        if face in rest:
            rest.remove(face)
    return tuple(rest)


def parts(dice: Dice) -> Iterator[Dice]:
    """Yield each different choice of one or more of the dice."""
    choices = ([(face,) * n for n in range(dice.count(face) + 1)] for face in sorted(set(dice)))
    return filter(None, (sum(groups, ()) for groups in product(*choices)))


def show(dice: Dice) -> str:
    """Write dice as ``6-5-2``."""
    return "-".join(map(str, reversed(dice)))


def roll(number: int, rng: Random) -> Dice:
    """Roll some dice."""
    return tuple(sorted(rng.choices(FACES, k=number)))


@lru_cache(maxsize=12)
def outcomes(number: int) -> tuple[tuple[Dice, Fraction], ...]:
    """List every roll of some dice with its probability."""
    orders, rolls = factorial(number), 6**number
    return tuple(
        (dice, Fraction(orders // prod(map(factorial, counts(dice))), rolls))
        for dice in combinations_with_replacement(FACES, number)
    )


def total_distribution(number: int) -> dict[int, Fraction]:
    """Give the probability of each total in one roll."""
    ways = [1]
    for _ in range(number):
        ways = [sum(ways[max(0, at - 5) : at + 1]) for at in range(len(ways) + 5)]
    return {number + at: Fraction(n, 6**number) for at, n in enumerate(ways)}


def largest_set_distribution(number: int) -> dict[int, Fraction]:
    """Give the probability of each size of the largest group of equal dice in one roll."""

    def rolls_within(limit: int) -> int:
        ways = [1] + [0] * number
        for _ in FACES:
            ways = [
                sum(comb(n, k) * ways[n - k] for k in range(min(n, limit) + 1))
                for n in range(number + 1)
            ]
        return ways[number]

    within = {size: rolls_within(size) for size in range(-(-number // 6), number + 1)}
    return {size: Fraction(n - within.get(size - 1, 0), 6**number) for size, n in within.items()}
