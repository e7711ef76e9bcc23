"""Who is winning: the one question that every game's bots, coach and review rest on."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, Self

from ..core.protocol import State, V
from ..core.work import Work
from .probability import Probability, percent


class Chances(NamedTuple):
    """Each seat's chance of winning. A shared win is split, so with rivals they sum to 1.

    Unless ``exact``, they are a learnt estimate that assumes strong play all round.
    """

    seats: tuple[float, ...]
    exact: bool = False

    @classmethod
    def at_the_end(cls, state: State) -> Self:
        """Share a finished game out between its winners."""
        winners = state.winners
        share = 1 / max(1, len(winners))
        return cls(tuple(share * (seat in winners) for seat in range(state.players)), exact=True)

    def short(self, seat: int) -> str:
        """Write one seat's chance for a small space: ``31%`` or ``≈31%``."""
        return percent(self.seats[seat], 0) if self.exact else roughly(self.seats[seat])

    def probabilities(self) -> list[Probability]:
        """Give each figure with its standing."""
        return [(Probability.exact if self.exact else Probability.learnt)(p) for p in self.seats]


def roughly(chance: float, places: int = 0) -> str:
    """Write an estimate, which never claims to be sure."""
    return f"≈{percent(min(max(chance, 1e-9), 1 - 1e-9), places).lstrip('<>')}"


class Evaluator(ABC, Generic[V]):
    """A game's chances of winning, from one seat's view alone. A view always gets the same."""

    @abstractmethod
    def chances(self, view: V) -> Work[Chances]:
        """Answer quickly, for any view: at a decision, at chance's move or at the end."""

    def refined(self, view: V) -> Work[Chances]:
        """Answer exactly where that is possible but slow; otherwise as ``chances`` does."""
        return self.chances(view)
