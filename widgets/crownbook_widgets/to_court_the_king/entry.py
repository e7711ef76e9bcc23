"""A real position as the reader has tapped it in so far. It may not be a legal one yet."""

from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.dice import FACES, Dice, join, without
from crownbook_engine.to_court_the_king.arrange import read_turn
from crownbook_engine.to_court_the_king.checks import check_hand
from crownbook_engine.to_court_the_king.model.costs import WEAKEST_KING, Strength
from crownbook_engine.to_court_the_king.model.pieces import (
    CARDS,
    FOR_SALE,
    MOST_CHARLATANS,
    PLAYERS,
    Edition,
    Hand,
    add_cards,
    copies,
    in_order,
    most_dice,
    starting_dice,
    usable,
)
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.model.turn import Turn

from ..kit.actions import pick

OWNABLE = tuple(card for card in CARDS if card != "king")
_FOOLS = copies("fool", PLAYERS[-1])
_MOST_DICE = most_dice((*OWNABLE, *["charlatan"] * (_FOOLS - 1)))
MANY_CHARLATANS = range(_FOOLS + 1, MOST_CHARLATANS + 1)
"""The numbers that only the English rules allow."""
BEST, MARK = "best", "mark"


@dataclass(frozen=True)
class Entry:
    """The cards, the dice and the ``target``: a card, the ``BEST`` one, or the ``MARK``.

    The dice are ``thrown`` once the reader has said that they rolled, this turn.
    """

    hand: Hand = ()
    used: Hand = ()
    active: Dice = ()
    kept: Dice = ()
    may_roll: bool = False
    target: str = BEST
    mark: Strength = WEAKEST_KING
    thrown: bool = False

    def position(self, edition: Edition = "italian") -> ToCourtState:
        """Read the entry as seat 0's turn at a full display, or raise a ``ValueError``."""
        check_hand(self.hand, edition)
        turn = read_turn(
            self.hand,
            "italian" if self.thrown else edition,  # They differ only until the first roll.
            kept=self.kept,
            active=self.active or None,
            used=self.used,
            may_roll=self.may_roll,
        )
        if self.thrown and turn.cup:
            turn = turn._replace(stage="rolling", may_roll=self.may_roll)
        return ToCourtState((self.hand, *[()] * (PLAYERS[-1] - 1)), 0, 0, turn, edition=edition)

    def missing_dice(self) -> int:
        """Count the dice still to be entered, once the turn's first roll is made."""
        due = starting_dice(self.hand) + len(add_cards(self.used))
        dice = len(self.active + self.kept)
        return max(0, due - dice) if dice or self.thrown else 0

    def taps(self) -> list[str]:
        """List a few taps that enter all of this on a blank form."""
        held = {"spend": self.used, "active": self.active, "kept": self.kept}
        charlatans = self.hand.count("charlatan")
        return [
            *(f"own:{card}" for card in self.hand),
            *[f"charlatans:{charlatans}"] * (charlatans in MANY_CHARLATANS),
            *(f"{verb}:{each}" for verb, some in held.items() for each in some),
            *["may-roll"] * self.may_roll,
            *["thrown"] * self.thrown,
            f"target:{self.target}",
            f"size:{self.mark.size}",
            f"face:{self.mark.face}",
        ]

    def taps_to(self, turn: Turn) -> list[str]:
        """List the taps that enter a later point of the turn, but for the dice in the air."""
        return [
            "next-turn",
            *(f"spend:{card}" for card in usable(self.hand) if card not in turn.ready),
            *(f"active:{face}" for face in turn.active),
            *(f"kept:{face}" for face in turn.kept),
            *["may-roll"] * turn.may_roll,
            *["thrown"] * (turn.stage == "rolling"),
        ]

    def taps_to_take(self, card: str) -> list[str]:
        """List the taps that add a purchase to the hand."""
        if card == "charlatan":
            return ["own:fool", f"charlatans:{self.hand.count(card) + 1}"]
        return ["own:queen" if card == "king" else f"own:{card}"]

    def _owning(self, card: str, count: int) -> Self:
        hand = in_order([each for each in self.hand if each != card] + [card] * count)
        used = tuple(each for each in self.used if each in hand)
        return replace(
            self, hand=hand, used=used, target=BEST if self.target in hand else self.target
        )

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap. One that means nothing changes nothing."""
        die = (face,) if (face := pick(detail, FACES)) else ()
        room = max(_MOST_DICE, most_dice(self.hand))
        match verb:
            case "own" if detail in OWNABLE:
                held, most = self.hand.count(detail), _FOOLS if detail == "charlatan" else 1
                return self._owning(detail, held + 1 if held < most else 0)
            case "charlatans" if count := pick(detail, range(MOST_CHARLATANS + 1)):
                return self._owning("charlatan", count)
            case "spend" if detail in usable(self.hand):
                return replace(self, used=in_order(set(self.used) ^ {detail}))
            case "active" if len(self.active + self.kept) < room:
                return replace(self, active=join(self.active, die))
            case "kept" if len(self.active + self.kept) < room:
                return replace(self, kept=join(self.kept, die))
            case "drop-active":
                return replace(self, active=without(self.active, die))
            case "drop-kept":
                kept = without(self.kept, die)
                return replace(self, kept=kept, may_roll=self.may_roll and bool(kept))
            case "may-roll":
                return replace(self, may_roll=not self.may_roll)
            case "next-turn":
                return replace(self, used=(), active=(), kept=(), may_roll=False, thrown=False)
            case "thrown":
                return replace(self, thrown=True)
            case "target" if detail in {*FOR_SALE, BEST, MARK}:
                return replace(self, target=detail)
            case "size" if size := pick(detail, range(WEAKEST_KING.size, room + 1)):
                return replace(self, mark=self.mark._replace(size=size))
            case "face" if face:
                return replace(self, mark=self.mark._replace(face=face))
        return self
