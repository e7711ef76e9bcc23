"""The players' moves and the outcomes of chance. A Claim is a run of ``Place`` moves.

A move that pays a collector flips ``price`` cards of its type: those at the places in ``flip``,
or else the usual ones. ``flips.py`` explains both.
"""

from dataclasses import dataclass
from functools import cache

from ...core.dice import FACES, Dice
from ...core.protocol import Move
from .cards import IDOL, KINDS, MANUSCRIPT, POTTERY, REMAINS, VALUES


class CryptMove(Move):
    """Any move of this game, or outcome of its chance."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Place(CryptMove):
    """Put some dice, all showing ``effort``, on the card at ``slot``, counted from 0."""

    verb = "bid"
    slot: int
    dice: int
    effort: int

    @property
    def bid(self) -> int:
        """The sum of the dice."""
        return self.dice * self.effort


@dataclass(frozen=True, slots=True)
class EndClaim(CryptMove):
    """End a Claim that could have covered more cards."""

    verb = "end"


@dataclass(frozen=True, slots=True)
class Recover(CryptMove):
    """Spend the turn making every exhausted die ready."""

    verb = "recover"


@dataclass(frozen=True, slots=True)
class Decline(CryptMove):
    """Use no more collectors for now."""

    verb = "decline"


@dataclass(frozen=True, slots=True)
class Reroll(CryptMove):
    """Idol A: roll again a die that has just failed at ``effort``."""

    verb = "reroll"
    collector, price = IDOL, 1
    effort: int
    flip: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Peek(CryptMove):
    """Manuscript B: look at the face-down cards of the Crypt."""

    verb = "peek"
    collector, price = MANUSCRIPT, 1
    flip: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Steal(CryptMove):
    """Pottery B: take the face-down card at ``slot``."""

    verb = "steal"
    collector, price = POTTERY, 2
    slot: int
    flip: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Revive(CryptMove):
    """Remains A: make one exhausted die ready."""

    verb = "revive"
    collector, price = REMAINS, 2
    flip: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class ShowIdols(CryptMove):
    """Idol B: flip two Idols for the bonus. It is a move only where it matters which."""

    verb = "idols"
    collector, price = IDOL, 2
    flip: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Deal(CryptMove):
    """Chance deals a card. The table sees a face-down one with ``value`` 0."""

    verb = "deal"
    kind: int
    value: int


@dataclass(frozen=True, slots=True)
class Top(CryptMove):
    """Chance shows the back of the card left on top of the deck."""

    verb = "top"
    kind: int


@dataclass(frozen=True, slots=True)
class Rolled(CryptMove):
    """Chance rolls. Exhaustion rolls follow the row from the left; other rolls are sorted."""

    verb = "roll"
    faces: Dice


END_CLAIM, RECOVER, DECLINE, PEEK, REVIVE = EndClaim(), Recover(), Decline(), Peek(), Revive()
SHOW_IDOLS = ShowIdols()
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
