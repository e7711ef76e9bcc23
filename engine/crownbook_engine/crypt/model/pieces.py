"""The parts of a position: seats, the cards of the Crypt with their dice, and the stages."""

from typing import Literal, NamedTuple

from .cards import DICE, IDOL, MANUSCRIPT, POTTERY, REMAINS, Card
from .moves import PEEK, REVIVE, Peek, Reroll, Revive, ShowIdols, Steal

Stage = Literal[
    "deal",  # chance deals the next card of the Crypt
    "top",  # chance shows the type of the deck's top card
    "window",  # a seat may use collectors before the first turn
    "claim",  # a seat's turn
    "placing",  # its Claim has begun, and may go on
    "ghost",  # the Ghost's dice are in the air
    "roll",  # a seat's placed dice are in the air
    "mend",  # a seat has collected, and may use collectors
    "reroll",  # an Idol has sent a die back into the air
    "idols",  # the round is over, and a seat chooses two Idols for side B
    "tie",  # a tied leader's dice are in the air
    "over",
]
FLIPPING = frozenset({"window", "mend", "idols"})
"""The stages at which a seat deals with collectors alone."""

NOBODY = -1
PRICES = {action.collector: action.price for action in (Reroll, Peek, Steal, Revive)}
"""The cards that each collector with an action wants flipped."""

ACTION_SIDES = {IDOL: "A", MANUSCRIPT: "B", POTTERY: "B", REMAINS: "A"}
Action = Reroll | Peek | Steal | Revive | ShowIdols


class Seat(NamedTuple):
    """A player's ready and exhausted dice, and their cards in the order that they came.

    The Ghost's ``spent`` dice are the ones that it has set aside.
    """

    ready: int = DICE
    spent: int = 0
    cards: tuple[Card, ...] = ()

    def unflipped(self, kind: int) -> int:
        """Count the cards of a kind that can still pay a collector."""
        count = 0
        for card in self.cards:
            if card.kind == kind and not card.flipped:
                count += 1
        return count


class Slot(NamedTuple):
    """A card of the Crypt, and the dice that ``seat`` has on it."""

    card: Card
    seat: int = NOBODY
    dice: int = 0
    effort: int = 0

    @property
    def bid(self) -> int:
        """The sum of the dice; 0 on an empty card."""
        return self.dice * self.effort


def can_pay(sides: str, player: Seat, kind: int) -> bool:
    """Tell whether a collector offers an action, and a player has the cards for it."""
    return sides[kind] == ACTION_SIDES[kind] and player.unflipped(kind) >= PRICES[kind]


def actions(
    stage: Stage,
    sides: str,
    seat: int,
    player: Seat,
    row: tuple[Slot, ...],
    failed: tuple[int, ...] = (),
) -> list[Action]:
    """List the collectors' actions that a seat can use now, and that would do something."""
    found: list[Action] = []
    if stage == "mend":
        if failed and can_pay(sides, player, IDOL):
            found += map(Reroll, sorted(set(failed)))
    elif sides[MANUSCRIPT] == "B" or sides[POTTERY] == "B":
        if can_pay(sides, player, MANUSCRIPT) and any(not s.card.seen >> seat & 1 for s in row):
            found.append(PEEK)
        if stage == "window" and can_pay(sides, player, POTTERY):
            found += [Steal(at) for at, slot in enumerate(row) if slot.card.face_down]
    if player.spent and can_pay(sides, player, REMAINS):
        found.append(REVIVE)
    return found


def at_risk(row: tuple[Slot, ...], seat: int) -> list[int]:
    """List the efforts that a seat must roll for, from the left."""
    return [s.effort for s in row if s.seat == seat and s.effort > 1 for _ in range(s.dice)]
