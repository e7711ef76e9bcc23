"""How the Ghost turns a roll into bids."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...core.dice import Dice
from .cards import Card

GHOST = 1
"""The Ghost's place at a solo table."""

TAKEN = 99
"""Stands for the bid on a card that the Ghost already holds, which it never bids on again."""


class Group(NamedTuple):
    """Matching dice of the Ghost's, and the card that they go on; ``None`` sets them aside."""

    dice: int
    effort: int
    slot: int | None


def place_in_row(card: Card) -> float:
    """Give the key by which a solo row is sorted."""
    return -2.5 if card.face_down else -card.value


@cache
def groups(roll: Dice) -> tuple[tuple[int, int], ...]:
    """Split a roll into (dice, effort) pairs, in the order in which they act."""
    found = ((roll.count(face), face) for face in set(roll))
    return tuple(sorted(found, key=lambda group: (-group[0] * group[1], -group[0])))


def respond(bids: Sequence[int], roll: Dice, *, lights_out: bool) -> list[Group]:
    """Place a roll on a row whose cards hold these bids, with 0 for an empty card."""
    standing, placed = list(bids), []
    for dice, effort in groups(roll)[: 1 if lights_out else None]:
        slot = next((at for at, bid in enumerate(standing) if bid < dice * effort), None)
        if slot is not None:
            standing[slot] = TAKEN
        placed.append(Group(dice, effort, slot))
    return placed
