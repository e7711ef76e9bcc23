from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from crownbook_engine.core import dice


def distribution(die):
    return {outcome: Fraction(n, die.denominator()) for outcome, n in die.items()}


@pytest.mark.parametrize("number", [1, 2, 6, 7, 12])
def test_distributions_equal_icepools(number):
    assert dice.total_distribution(number) == distribution(number @ icepool.d6)
    largest = icepool.d6.pool(number).largest_count()
    assert dice.largest_set_distribution(number) == distribution(largest)


def test_outcomes_count_the_ordered_rolls():
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=4))
    assert dict(dice.outcomes(4)) == {roll: Fraction(n, 1296) for roll, n in rolls.items()}


def test_handfuls_are_multisets():
    assert dice.join((2, 5), (5, 1)) == (1, 2, 5, 5)
    assert dice.without((1, 2, 5, 5), (5, 6)) == (1, 2, 5)
    assert dice.holds((2, 5, 5), (5, 5))
    assert not dice.holds((2, 5), (5, 5))
    assert sorted(dice.parts((2, 5, 5))) == [(2,), (2, 5), (2, 5, 5), (5,), (5, 5)]
    assert dice.show((2, 5, 6)) == "6-5-2"
