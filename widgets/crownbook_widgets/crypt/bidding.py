"""A Claim that the reader is arranging: dice put on cards, turned, and taken back."""

from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.dice import FACES
from crownbook_engine.crypt.model.claims import Claim, cheapest, check, least_effort
from crownbook_engine.crypt.model.moves import Place
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.words.rules import RULES

from ..kit.actions import pick


@dataclass(frozen=True)
class Bidding:
    """``bids`` are always legal together. The dice on the ``picked`` card are the ones to turn.

    The reader ``is_holding`` a ready die from picking it up until the next touch.
    """

    bids: Claim = ()
    picked: int | None = None
    is_holding: bool = False

    def on(self, slot: int | None) -> Place | None:
        """Find the bid being arranged on a card."""
        return next((bid for bid in self.bids if bid.slot == slot), None)

    def free(self, table: Position) -> int:
        """Count the ready dice that are not yet on a card."""
        return table.seats[table.seat].ready - sum(bid.dice for bid in self.bids)

    def _with(self, table: Position, bid: Place) -> Self:
        bids = (*(other for other in self.bids if other.slot != bid.slot), bid)
        check(table, bids)
        return type(self)(bids, bid.slot)

    def _add_die(self, table: Position, bid: Place) -> Self:
        """Spread the same bid over one more die, which lowers the effort."""
        dice = bid.dice + 1
        return self._with(table, Place(bid.slot, dice, min(6, least_effort(dice, bid.bid))))

    def _put(self, table: Position, slot: int) -> Self:
        there = self.on(slot)
        return self._add_die(table, there) if there else self._with(table, cheapest(table, slot))

    def _without(self, bid: Place) -> Self:
        rest = tuple(other for other in self.bids if other is not bid)
        return type(self)(rest, rest[-1].slot if rest else None)

    def meaning(self, verb: str) -> str:
        """Say what a touch on a card or the tray comes to, given what is being held."""
        if self.is_holding:
            return {"card": "put", "drop": "put", "return": "die"}.get(verb, verb)
        return {"drop": "shift", "return": "back"}.get(verb, verb)

    def touch(self, table: Position, verb: str, detail: str) -> Self:
        """Follow a touch, or raise ``IllegalMove``. One that means nothing changes nothing."""
        slot = pick(detail, range(len(table.row)))
        held, there = self.on(self.picked), self.on(slot)
        if (verb := self.meaning(verb)) == "die":
            return replace(self, is_holding=not self.is_holding)
        if there and (verb == "pick" or (verb == "card" and there is not held)):
            return type(self)(self.bids, slot)
        if verb in {"card", "put"} and slot is not None:
            return self._put(table, slot)
        if verb == "shift" and held and slot is not None and there is not held:
            return self._without(held)._put(table, slot)
        if verb == "turn" and there:
            lowest = least_effort(there.dice, table.row[there.slot].bid + 1)
            effort = there.effort + 1 if there.effort < 6 else lowest
            return self._with(table, replace(there, effort=effort))
        if verb == "spent":
            raise RULES.refuse("CRY-8", "That die is exhausted. Recover to get it back.")
        if verb in {"add", "face", "back"} and held is None:
            raise RULES.refuse("CRY-5", "First tap the card that you want to bid on.")
        if held and verb == "add":
            return self._add_die(table, held)
        if held and verb == "face" and (face := pick(detail, FACES)):
            return self._with(table, replace(held, effort=face))
        if held and verb == "back":
            return self._without(held)
        return self
