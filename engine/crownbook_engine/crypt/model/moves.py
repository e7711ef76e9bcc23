"""The players' moves and the outcomes of chance. A Claim is a run of ``Place`` moves."""

from dataclasses import dataclass
from functools import cache

from ...core.dice import FACES, Dice
from ...core.protocol import Move
from .cards import KINDS, NAMES, VALUES


def bid_words(dice: int, effort: int) -> str:
    """Write a bid as ``3+3``."""
    return "+".join([str(effort)] * dice)


@dataclass(frozen=True, slots=True)
class Place(Move):
    """Put some dice, all showing ``effort``, on the card at ``slot``, counted from 0."""

    slot: int
    dice: int
    effort: int

    @property
    def bid(self) -> int:
        """The sum of the dice."""
        return self.dice * self.effort

    def __str__(self) -> str:
        return f"Bid {bid_words(self.dice, self.effort)} on card {self.slot + 1}"


@dataclass(frozen=True, slots=True)
class EndClaim(Move):
    """End a Claim that could have covered more cards."""

    def __str__(self) -> str:
        return "Keep the other dice back"


@dataclass(frozen=True, slots=True)
class Recover(Move):
    """Spend the turn making every exhausted die ready."""

    def __str__(self) -> str:
        return "Recover"


@dataclass(frozen=True, slots=True)
class Decline(Move):
    """Use no more collectors for now."""

    def __str__(self) -> str:
        return "Carry on without flipping"


@dataclass(frozen=True, slots=True)
class Reroll(Move):
    """Idol A: roll again a die that has just failed at ``effort``."""

    effort: int

    def __str__(self) -> str:
        return f"Flip an Idol to reroll the die of effort {self.effort}"


@dataclass(frozen=True, slots=True)
class Peek(Move):
    """Manuscript B: look at the face-down cards of the Crypt."""

    def __str__(self) -> str:
        return "Flip a Manuscript to peek"


@dataclass(frozen=True, slots=True)
class Steal(Move):
    """Pottery B: take the face-down card at ``slot``."""

    slot: int

    def __str__(self) -> str:
        return f"Flip two Pottery to take card {self.slot + 1}"


@dataclass(frozen=True, slots=True)
class Revive(Move):
    """Remains A: make one exhausted die ready."""

    def __str__(self) -> str:
        return "Flip two Remains to ready a die"


@dataclass(frozen=True, slots=True)
class Deal(Move):
    """Chance deals a card. The table sees a face-down one with ``value`` 0."""

    kind: int
    value: int

    def __str__(self) -> str:
        name = NAMES[self.kind]
        return f"Deal {name} {self.value}" if self.value else f"Deal a face-down {name}"


@dataclass(frozen=True, slots=True)
class Top(Move):
    """Chance shows the back of the card left on top of the deck."""

    kind: int

    def __str__(self) -> str:
        return f"The top of the deck shows {NAMES[self.kind]}"


@dataclass(frozen=True, slots=True)
class Rolled(Move):
    """Chance rolls. Exhaustion rolls follow the row from the left; other rolls are sorted."""

    faces: Dice

    def __str__(self) -> str:
        return f"The roll shows {'-'.join(map(str, self.faces))}"


END_CLAIM, RECOVER, DECLINE, PEEK, REVIVE = EndClaim(), Recover(), Decline(), Peek(), Revive()
DEALS = {(kind, value): Deal(kind, value) for kind in KINDS for value in VALUES}


@cache
def bids_over(slot: int, ready: int, bid: int) -> tuple[Place, ...]:
    """List the ways in which some ready dice beat a bid."""
    return tuple(
        Place(slot, dice, effort)
        for dice in range(1, ready + 1)
        for effort in FACES
        if dice * effort > bid
    )
