"""A whole Claim, as a player arranges it before making its moves one by one."""

from collections.abc import Iterable

from ...core.protocol import Move
from ...core.rulebook import refuse
from .moves import END_CLAIM, Place
from .position import Position
from .refusals import objection

Claim = tuple[Place, ...]


def bids_of(moves: Iterable[Move]) -> list[Place]:
    """Pick out the bids, from the left of the row."""
    return sorted((move for move in moves if isinstance(move, Place)), key=lambda bid: bid.slot)


def least_effort(dice: int, total: int) -> int:
    """Give the lowest face at which some dice add up to a total. It may be above 6."""
    return max(1, -(-total // dice))


def outbidding(ready: int, bid: int) -> float:
    """Count the dice that the safest bid over another exhausts on average; 3 if there is none."""
    efforts = ((dice, least_effort(dice, bid + 1)) for dice in range(1, ready + 1))
    return min((dice * (effort - 1) / 6 for dice, effort in efforts if effort <= 6), default=3.0)


def cheapest(table: Position, slot: int) -> Place:
    """Give the bid that takes a card with the fewest dice, turned as low as they can be."""
    total = table.row[slot].bid + 1
    dice = least_effort(6, total)
    return Place(slot, dice, least_effort(dice, total))


def check(table: Position, claim: Claim) -> None:
    """Raise ``IllegalMove`` unless the seat to move may make all of these bids."""
    if table.lights_out and len(claim) > 1:
        raise refuse("CRY-7", "one_card")
    free = table.seats[table.seat].ready
    for bid in claim:
        slot = table.row[bid.slot] if table.stage in {"claim", "placing"} else None
        if slot and slot.seat != table.seat and bid.dice > free:
            if free and slot.bid >= 6 * free:
                raise refuse("CRY-6", "out_of_reach", dice=free, standing=slot.bid)
            raise refuse("CRY-5", "no_more_dice")
        if refusal := objection(table, bid):
            raise refusal
        free -= bid.dice


def closed(table: Position, claim: Claim) -> tuple[Move, ...]:
    """Add ``EndClaim`` to some bids, unless the turn ends with them anyway."""
    seat, used = table.seat, {bid.slot for bid in claim}
    most = 6 * (table.seats[seat].ready - sum([bid.dice for bid in claim]))
    goes_on = most and any(
        slot.seat != seat and slot.bid < most and at not in used
        for at, slot in enumerate(table.row)
    )
    return (*claim, END_CLAIM) if not claim or (goes_on and not table.lights_out) else claim
