"""What a turn is played for: a payoff over its results."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...core.dice import Dice
from ..model.costs import Cost
from ..model.pieces import CARDS


class Goal(NamedTuple):
    """A result earns the value of the last rung whose cost it meets, or else ``floor``.

    Play maximises the real part. An imaginary part rides along: its expectation comes out under
    that same play, which is how one player's best play yields another player's chances.
    """

    rungs: tuple[tuple[Cost, complex], ...]
    floor: complex = 0.0

    @classmethod
    def meeting(cls, cost: Cost) -> "Goal":
        """Play for the chance of one cost."""
        return cls(((cost, 1.0),))

    @classmethod
    def any_of(cls, cards: Iterable[str]) -> "Goal":
        """Play for the chance of affording at least one of some cards."""
        return cls.best_of({CARDS[card].cost: 1.0 for card in cards})

    @classmethod
    def best_of(cls, prizes: Mapping[Cost, float], floor: float = 0.0) -> "Goal":
        """Play for the most valuable prize that the result can pay for."""
        return cls(tuple(sorted(prizes.items(), key=lambda prize: prize[1])), floor)

    def payoff(self, result: Dice) -> complex:
        """Return what a result earns."""
        met = (value for cost, value in reversed(self.rungs) if cost.met_by(result))
        return next(met, self.floor)

    def sturdy(self) -> "Goal":
        """Leave out whatever an extra die can spoil."""
        rungs = ((cost.sturdy(), value) for cost, value in self.rungs)
        return Goal(tuple((cost, value) for cost, value in rungs if cost), self.floor)
