"""A whole Claim, as a player arranges it before making its moves one by one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.protocol import Move
from ...core.words import plural
from .moves import END_CLAIM, Place
from .refusals import objection, refuse

if TYPE_CHECKING:
    from .state import Crypt

Claim = tuple[Place, ...]


def least_effort(dice: int, total: int) -> int:
    """Give the lowest face at which some dice add up to a total. It may be above 6."""
    return max(1, -(-total // dice))


def cheapest(table: Crypt, slot: int) -> Place:
    """Give the bid that takes a card with the fewest dice, turned as low as they can be."""
    total = table.row[slot].bid + 1
    dice = least_effort(6, total)
    return Place(slot, dice, least_effort(dice, total))


def check(table: Crypt, claim: Claim) -> None:
    """Raise ``IllegalMove`` unless the seat to move may make all of these bids."""
    if table.lights_out and len(claim) > 1:
        raise refuse("CRY-7", "In Lights Out you claim one card only. Take your dice back first.")
    free = table.seats[table.seat].ready
    for bid in claim:
        slot = table.row[bid.slot] if table.stage in {"claim", "placing"} else None
        if slot and slot.seat != table.seat and bid.dice > free:
            dice = plural(free, "die")
            if free and slot.bid >= 6 * free:
                raise refuse("CRY-6", f"{dice.capitalize()} cannot beat a bid of {slot.bid}.")
            raise refuse("CRY-5", "You have no more dice ready.")
        if refusal := objection(table, bid):
            raise refusal
        free -= bid.dice


def closed(table: Crypt, claim: Claim) -> tuple[Move, ...]:
    """Add ``EndClaim`` to some bids, unless the turn ends with them anyway."""
    seat, used = table.seat, {bid.slot for bid in claim}
    most = 6 * (table.seats[seat].ready - sum([bid.dice for bid in claim]))
    goes_on = most and any(
        slot.seat != seat and slot.bid < most and at not in used
        for at, slot in enumerate(table.row)
    )
    return (*claim, END_CLAIM) if goes_on and not table.lights_out else claim
