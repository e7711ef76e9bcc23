"""What the reader has picked up, and not yet made into a move."""

from dataclasses import dataclass

from crownbook_engine.dice_of_crowns.model.moves import BOTH, Reroll, rerolls
from crownbook_engine.dice_of_crowns.model.pieces import Faces
from crownbook_engine.dice_of_crowns.model.state import AnyState


@dataclass(frozen=True)
class PickedUp:
    """The groups ``lifted`` to reroll, the ``gifts`` to hand over, and whether fate is in hand.

    While real dice are being entered, ``tapped`` holds those so far.
    """

    lifted: frozenset[str] = frozenset()
    gifts: frozenset[int] = frozenset()
    fated: bool = False
    tapped: Faces | None = None

    def reroll(self, state: AnyState) -> Reroll:
        """Give the reroll of what is lifted. With nothing lifted, it takes all that it can."""
        if len(self.lifted) == 1:
            return Reroll(f"{min(self.lifted)}s")
        return (BOTH, *rerolls(state.hand))[-1]

    def handed(self, state: AnyState) -> int:
        """Count the dice that a tap on a seat hands over: those picked, or else all."""
        return len(self.gifts) or len(to_give(state))


def to_give(state: AnyState) -> list[str]:
    """List the faces of the dice that the seat to move is handing out."""
    if state.stage == "passing":
        return ["scroll"] * state.pending.scrolls
    return ["dagger"] * state.pending.daggers
