"""The stated model of play: how likely a player with a given goal card is to make each move.

The ``casual`` bot plays exactly this. Beliefs assume it of rivals, and play-outs of everyone.
"""

from collections.abc import Sequence
from math import exp

from ..model.castle import PLACING_FLOORS, POINTS, ROOM, THRONE, TOP_FLOOR, WAITING, score
from ..model.pieces import EVERYONE, FAVOURITES, Card, favourites

Table = tuple[tuple[float, ...], ...]

PLACE: Table = ((0, 2, 1, 0.4, 0.6), (0, 0.4, 1, 4, 6))
"""The weight of a placement, by whether the character is a favourite and then by floor."""
CLIMB_GUARDED: Table = ((0.7, 0.7, 0.7, 0.7, 1.5, 5), (3, 3, 3, 3, 1.5, 0.3))
"""The weight of a climb, by whether it is a favourite's and then by the floor that it leaves."""
CLIMB_OPEN: Table = ((0.5, 0.5, 0.5, 0.5, 0.3, 0.2), (2, 2, 2, 3, 4, 10))
"""The same, once few rivals can veto: now it is favourites that are sent to the throne."""
GUARDS = 2
"""The throne is guarded while this many rivals hold a No."""
PLACE_FOR_ZERO: Table = ((0, 4, 4, 1, 0.1), (0, 0.01, 0.01, 0.01, 0.01))
CLIMB_FOR_ZERO: Table = ((0.5, 0.3, 0.1, 0.03, 0.03, 0.02), (0.001, 8, 12, 20, 40, 80))
CLIMB_AT_ZERO: Table = ((0.5, 0.5, 1, 3, 10, 40), (0.01,) * 6)
NEARLY_ZERO = 2
"""In round three, a player with no more scoring favourites than this plays for zero."""
SLIP = 0.02
"""The least chance of either vote, so that no vote rules a card out."""
SPREAD = 1.5
"""A vote is a toss-up at par; each ``SPREAD`` points more divide the odds of a No by e."""

_SHARE = FAVOURITES / len(EVERYONE)


def scorers(castle: Sequence[int], card: Card) -> int:
    """Count a card's favourites that are worth any points."""
    return sum([0 < castle[who] <= THRONE for who in favourites(card)])


def seeks_zero(castle: Sequence[int], card: Card) -> bool:
    """Tell whether so few of a card's favourites score that round three is played for zero."""
    return scorers(castle, card) <= NEARLY_ZERO and WAITING not in castle


def par(castle: Sequence[int]) -> float:
    """Give the mean score of six characters picked at random."""
    return _SHARE * sum([POINTS[level] for level in castle])


def veto_chance(castle: Sequence[int], card: Card, zero: bool, usual: float | None = None) -> float:
    """Give the chance of a No from a player who has one. ``usual`` is the castle's par."""
    if zero:
        return 1 - SLIP if scorers(castle, card) else SLIP
    edge = score(castle, card) - (par(castle) if usual is None else usual)
    return SLIP + (1 - 2 * SLIP) / (1 + exp(edge / SPREAD))


def placements(castle: Sequence[int], card: Card, zero: bool) -> dict[tuple[int, int], float]:
    """Weigh each character and floor that may be chosen."""
    table = PLACE_FOR_ZERO if zero else PLACE
    floors = [floor for floor in PLACING_FLOORS if castle.count(floor) < ROOM]
    return {
        (who, floor): table[card >> who & 1][floor]
        for who, level in enumerate(castle)
        if level == WAITING
        for floor in floors
    }


def is_guarded(noes: Sequence[int], seat: int) -> bool:
    """Tell whether a seat should expect its candidate to be vetoed."""
    return len(noes) - noes.count(0) - (noes[seat] > 0) >= GUARDS


def climbing_table(castle: Sequence[int], card: Card, zero: bool, guarded: bool) -> Table:
    """Pick the weights by which a player climbs."""
    if not zero:
        return CLIMB_GUARDED if guarded else CLIMB_OPEN
    return CLIMB_FOR_ZERO if scorers(castle, card) else CLIMB_AT_ZERO


def climbs(castle: Sequence[int], card: Card, zero: bool, guarded: bool) -> list[float]:
    """Weigh raising each character; one that cannot climb weighs nothing."""
    table = climbing_table(castle, card, zero, guarded)
    return [
        table[card >> who & 1][level]
        if level <= TOP_FLOOR and castle.count(level + 1) < ROOM
        else 0
        for who, level in enumerate(castle)
    ]
