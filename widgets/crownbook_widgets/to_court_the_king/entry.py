"""A real position as the reader has tapped it in so far. It may not be a legal one yet."""

from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.dice import FACES, Dice, join, without
from crownbook_engine.to_court_the_king.cards import (
    CARDS,
    PLAYERS,
    Hand,
    check_hand,
    copies,
    in_order,
    most_dice,
    usable,
)
from crownbook_engine.to_court_the_king.costs import Strength
from crownbook_engine.to_court_the_king.positions import read_turn
from crownbook_engine.to_court_the_king.ratings import WEAKEST_KING
from crownbook_engine.to_court_the_king.turn import Turn

OWNABLE = tuple(card for card in CARDS if card != "king")
_FOOLS = copies("fool", PLAYERS[-1])
_MOST_DICE = most_dice((*OWNABLE, *["charlatan"] * (_FOOLS - 1)))
MARK = "mark"


@dataclass(frozen=True)
class Entry:
    """The cards, the dice and the ``target``: a card, or ``MARK`` for the final round."""

    hand: Hand = ()
    used: Hand = ()
    active: Dice = ()
    kept: Dice = ()
    may_roll: bool = False
    target: str = "farmer"
    mark: Strength = WEAKEST_KING

    def turn(self) -> Turn:
        """Read the position, or raise a ``ValueError`` that says why it is impossible."""
        check_hand(self.hand)
        return read_turn(
            self.hand, kept=self.kept, active=self.active or None, used=self.used, may_roll=self.may_roll
        )

    def at(self, turn: Turn) -> Self:
        """Move on to a later point of the turn. Dice in the air are left for the reader to enter."""
        used = tuple(card for card in usable(self.hand) if card not in turn.ready)
        return replace(self, used=used, active=turn.active, kept=turn.kept, may_roll=turn.may_roll)

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap. One that means nothing changes nothing."""
        die = (int(detail),) if detail in map(str, FACES) else ()
        match verb:
            case "own" if detail in OWNABLE:
                held, most = self.hand.count(detail), _FOOLS if detail == "charlatan" else 1
                others = [card for card in self.hand if card != detail]
                hand = in_order(others + [detail] * ((held + 1) % (most + 1)))
                return replace(self, hand=hand, used=tuple(c for c in self.used if c in hand))
            case "spend" if detail in usable(self.hand):
                return replace(self, used=in_order(set(self.used) ^ {detail}))
            case "active" if len(self.active + self.kept) < _MOST_DICE:
                return replace(self, active=join(self.active, die))
            case "kept" if len(self.active + self.kept) < _MOST_DICE:
                return replace(self, kept=join(self.kept, die))
            case "drop-active":
                return replace(self, active=without(self.active, die))
            case "drop-kept":
                return replace(self, kept=without(self.kept, die))
            case "may-roll":
                return replace(self, may_roll=not self.may_roll)
            case "next-turn":
                return replace(self, used=(), active=(), kept=(), may_roll=False)
            case "target" if detail in {*CARDS, MARK}:
                return replace(self, target=detail)
            case "size" if detail in map(str, range(WEAKEST_KING.size, _MOST_DICE + 1)):
                return replace(self, mark=self.mark._replace(size=int(detail)))
            case "face" if die:
                return replace(self, mark=self.mark._replace(face=die[0]))
        return self
