"""What the table game and the solo game share: dice in the air, views, texts and events."""

from abc import abstractmethod
from fractions import Fraction
from random import Random
from typing import Self

from ...core.protocol import Move, OpenView, State
from .events import Event
from .moves import Rolled
from .pieces import outcomes, roll


class Position(State):
    """A state of either game."""

    __slots__ = ()

    @property
    @abstractmethod
    def in_air(self) -> int:
        """How many dice are about to land; 0 unless ``CHANCE`` is to move."""

    @abstractmethod
    def follow(self, move: Move, log: list[Event] | None) -> Self:
        """Play a move, and add what it sets off to ``log`` if there is one."""

    def play(self, move: Move) -> Self:
        return self.follow(move, None)

    def chances(self) -> list[tuple[Move, Fraction]]:
        if not self.in_air:
            return []
        return [(Rolled(faces), chance) for faces, chance in outcomes(self.in_air)]

    def sample(self, rng: Random) -> Move:
        if not (number := self.in_air):
            raise ValueError("There is nothing to sample: no dice are being rolled.")
        return Rolled(roll(number, rng))

    def view(self, seat: int) -> OpenView[Self]:
        return OpenView(seat, self)


def events(state: Position, move: Move) -> list[Event]:
    """Tell a move and everything that follows from it, or raise ``IllegalMove``."""
    log: list[Event] = []
    state.follow(move, log)
    return log
