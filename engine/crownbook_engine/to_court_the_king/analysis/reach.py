"""What a hand can do next: its chance of each strength, learnt from the solver's exact answers."""

from functools import lru_cache

import numpy as np

from ...analysis.network import Array, Inputs, Network, features
from ..model.costs import Strength
from ..model.pieces import CARDS, Edition, Hand, add_cards, most_dice

HELD = tuple(card for card in CARDS if card != "king")
SMALLEST, LARGEST = 3, 18
STRENGTHS = [Strength(size, face) for size in range(SMALLEST, LARGEST + 1) for face in range(1, 7)]
"""A greater strength counts as the last of these."""

_SIZES, _FACES = np.array(STRENGTHS).T


def place_of(strength: Strength) -> int:
    """Find a strength in ``STRENGTHS``."""
    return max(0, min(6 * (strength.size - SMALLEST) + strength.face, len(STRENGTHS)) - 1)


def reach_inputs(hand: Hand, edition: Edition) -> Inputs:
    """Ask about each strength that a hand has the dice for."""
    dice, changers = most_dice(hand), sum(CARDS[card].changes for card in hand)
    sizes, faces = _SIZES[dice >= _SIZES, None], _FACES[dice >= _SIZES, None]
    guess = 1.5 * (0.5 * dice + 0.8 * changers + 1 - sizes - (faces - 1) / 6)
    adds = [face for card in add_cards(hand) for face in CARDS[card].adds]
    facts = [
        *map(hand.count, HELD),
        *(faces == face for face in range(1, 7)),
        *(dice - sizes == spare for spare in range(3)),
        (dice - sizes) / 4,
        sizes / 6,
        dice / 8,
        changers / 3,
        faces <= max(adds, default=0),
        edition == "english",
    ]
    return Inputs(guess, features(guess.shape, facts))


class Reach:
    """Gives a hand's chance of each of the ``STRENGTHS`` or better, playing for that alone."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self.of = lru_cache(maxsize=512)(self._of)

    def chance(self, hand: Hand, edition: Edition, strength: Strength) -> float:
        """Give one of those chances."""
        return float(self.of(hand, edition)[place_of(strength)])

    def _of(self, hand: Hand, edition: Edition) -> Array:
        found = self._network.chances(reach_inputs(hand, edition))[:, 0]
        curve = np.zeros(len(STRENGTHS))
        curve[: len(found)] = np.minimum.accumulate(found)
        return curve
