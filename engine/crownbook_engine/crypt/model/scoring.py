"""The itemised score under any mix of collectors, and the solo ranks."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import IDOL, JEWELRY, KINDS, MANUSCRIPT, POTTERY, REMAINS, TAPESTRY, Card

RANK_SCORES = (0, 30, 40, 50)
"""The least score that earns each solo rank."""

_POTTERY = (0, 0, 2, 4, 8)


class Score(NamedTuple):
    """One player's coins: the printed values and the bonus for each kind, and the dice."""

    values: tuple[int, ...]
    bonuses: tuple[int, ...]
    dice: int

    @property
    def total(self) -> int:
        """All the coins."""
        return sum(self.values) + sum(self.bonuses) + self.dice


def bonus(kind: int, side: str, values: Sequence[int], rival: float = 0) -> int:
    """Give a collector's coins for a player's cards of its kind.

    ``rival`` is what the contested collectors look at: see ``contest``.
    """
    count = len(values)
    if side == "A":
        if kind == JEWELRY:
            return max(values) if count >= 2 else 0
        if kind == MANUSCRIPT:
            return 4 * count - sum(values) if count >= 2 else 0
        if kind == POTTERY:
            return _POTTERY[min(count, 4)]
        return 5 if kind == TAPESTRY and count and sum(values) >= rival else 0
    if kind == IDOL:
        return 0 if count < 2 else 2 if rival else 5
    if kind == JEWELRY:
        return count
    if kind == REMAINS:
        return 10 if count >= 4 else 0
    return (4 if rival >= 3 else 7) if kind == TAPESTRY and count >= 3 else 0


def values_of(cards: Sequence[Card], kind: int) -> list[int]:
    """List the values of one kind in a collection."""
    return [card.value for card in cards if card.kind == kind]


def contest(kind: int, side: str, hands: Sequence[Sequence[Card]], seat: int) -> int:
    """Measure the rivals of a seat as a collector does.

    That is their best sum of Tapestries for side A and their best count for side B; and for
    Idols, 1 if a rival flipped two before this seat could.
    """
    rivals = [hand for other, hand in enumerate(hands) if other != seat]
    if kind == TAPESTRY:
        held = [values_of(hand, kind) for hand in rivals]
        return max(map(sum if side == "A" else len, held), default=0)
    if kind == IDOL:
        first = [any(card.kind == IDOL and card.flipped for card in hand) for hand in hands]
        return int(any(first) and not first[seat])
    return 0


def scores(sides: str, hands: Sequence[Sequence[Card]], dice: Sequence[int]) -> list[Score]:
    """Score each player from their cards and their number of unexhausted dice."""

    def score(seat: int) -> Score:
        held = [values_of(hands[seat], kind) for kind in KINDS]
        bonuses = (
            bonus(kind, side, held[kind], contest(kind, side, hands, seat))
            for kind, side in enumerate(sides)
        )
        return Score(tuple(map(sum, held)), tuple(bonuses), dice[seat])

    return [score(seat) for seat in range(len(hands))]
