"""A position of the solo game against Uncle Varrick, and its legal moves."""

from dataclasses import dataclass
from typing import Literal

from ...core.protocol import CHANCE, Move, Mover
from .moves import GiveDaggers, Roll, rerolls
from .pieces import DICE, NO_DICE, Faces
from .position import Position

GOALS = (3, 5, 7)

SoloStage = Literal[
    "opening",  # the pool is still to be picked up
    "rolling",  # the player's dice are in the air
    "sorting",  # fresh daggers are to be kept or given
    "varrick",  # Varrick's dice are in the air
    "choosing",  # skulls, scrolls or both
    "over",
]


@dataclass(frozen=True, slots=True, repr=False)
class SoloPosition(Position):
    """A position. ``tokens`` is the player's and then Varrick's; ``varrick`` is what he holds.

    ``cup`` counts the player's dice in the air, ``to_sort`` the daggers just rolled, and
    ``to_pass`` the scrolls that Varrick is to roll; none of these is in ``hand``.
    ``rolled_dagger`` is whether he has rolled a dagger this turn (DOC-29).
    """

    goal: int = 3
    tokens: tuple[int, int] = (0, 0)
    stage: SoloStage = "opening"
    hand: Faces = NO_DICE
    varrick: Faces = NO_DICE
    cup: int = 0
    to_sort: int = 0
    to_pass: int = 0
    rolled_dagger: bool = False

    @property
    def players(self) -> int:
        return 1

    @property
    def seat(self) -> int:
        """The only seat."""
        return 0

    @property
    def pool(self) -> int:
        """The dice that nobody has."""
        return DICE - self.hand.size - self.varrick.size - self.cup - self.to_sort - self.to_pass

    @property
    def pending(self) -> Faces:
        """The dice that have landed, and are still to be handed out."""
        return Faces(daggers=self.to_sort, scrolls=self.to_pass)

    @property
    def in_air(self) -> int:
        return self.to_pass if self.stage == "varrick" else self.cup

    @property
    def to_move(self) -> Mover:
        if self.stage in {"rolling", "varrick"}:
            return CHANCE
        return None if self.stage == "over" else 0

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.tokens[0] == self.goal else ()

    def moves(self) -> list[Move]:
        match self.stage:
            case "opening":
                return [Roll()]
            case "sorting":
                return [*map(GiveDaggers, range(self.to_sort + 1))]
            case "choosing":
                return [*rerolls(self.hand)]
        return []
