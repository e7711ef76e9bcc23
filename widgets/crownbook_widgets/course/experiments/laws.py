"""The two distributions that the course derives. Tests hold them against the games' own chances."""

from fractions import Fraction
from math import comb


def binomial(tries: int, chance: Fraction) -> list[Fraction]:
    """Give the chance of each number of successes, from 0, in independent tries."""
    return [comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in range(tries + 1)]


def hypergeometric(deck: int, wanted: int, drawn: int) -> list[Fraction]:
    """Give the chance of each number of wanted cards, from 0, when none is put back."""
    hands = comb(deck, drawn)
    return [
        Fraction(comb(wanted, k) * comb(deck - wanted, drawn - k), hands) for k in range(drawn + 1)
    ]
