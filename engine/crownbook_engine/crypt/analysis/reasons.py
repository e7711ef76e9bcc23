"""Find the principle that sets one turn above another, and the figure that bears it out."""

from typing import NamedTuple

from ...analysis.search import Plan
from ...core.words import Names
from ..model.claims import bids_of, outbidding
from ..model.moves import RECOVER, Place, Reroll
from ..model.view import CryptView
from ..words import advice as words
from .odds import adds, exhaustion, keep_chances, mean, risk, stakes

_CLEAR = 0.2
"""Fewer coins than this tell two Claims apart no better than chance."""


class Account(NamedTuple):
    """A Claim's ``bids``, the ``coins`` that it adds now, and the dice ``lost`` on average."""

    bids: list[Place]
    coins: float
    lost: float

    @classmethod
    def of(cls, view: CryptView, plan: Plan) -> "Account":
        """Add a plan up exactly, as if nobody answered it."""
        bids = bids_of(plan)
        coins = sum(mean(adds(view, view.table.row[bid.slot].card)) for bid in bids)
        return cls(bids, float(coins), float(mean(exhaustion(*stakes(view, bids)))))


def _firmer(view: CryptView, here: Account, there: Account) -> str:
    """Say how much harder the better Claim is to push out, if it is."""
    table = view.table
    if table.lights_out:
        return ""
    if table.solo:
        kept = [keep_chances(view, claim.bids) for claim in (here, there)]
        better, worse = (float(sum(each.values()) / len(each)) for each in kept)
        return words.holds(better, worse) if better > worse else ""
    better, worse = (min(outbidding(3, bid.bid) for bid in each.bids) for each in (here, there))
    return words.deters(better, worse) if better > worse else ""


def _between_claims(view: CryptView, here: Account, there: Account, names: Names) -> str:
    table, others = view.table, {bid.slot for bid in there.bids}
    own = [bid.slot for bid in here.bids if bid.slot not in others]
    pushed = [] if table.solo else [slot for slot in own if table.row[slot].dice]
    if pushed:
        return words.push_out(table, pushed[0], here.coins, names)
    if here.coins > there.coins + _CLEAR:
        return words.richer(here.coins, there.coins)
    if here.lost < there.lost:
        return words.safer(here.lost, there.lost, is_last=table.lights_out)
    if firmer := _firmer(view, here, there):
        return firmer
    kind = table.row[(own or [here.bids[0].slot])[0]].card.kind
    held = sum(card.kind == kind for card in table.seats[view.seat].cards)
    return words.collect(kind, held + 1, table.setup.rounds - table.round)


def because(view: CryptView, best: Plan, rival: Plan, names: Names) -> str:
    """Say why one plan is the better."""
    spent, first, other = view.table.seats[view.seat].spent, best[0], rival[0]
    if type(first) in words.TRADES and type(first) is not type(other):
        saves = float(1 - risk(first.effort)) if isinstance(first, Reroll) else None
        return words.use_collector(first, saves)
    if isinstance(first, Reroll) and isinstance(other, Reroll):
        return words.use_collector(first, float(1 - risk(first.effort)))
    if type(other) in words.TRADES and type(first) is not type(other):
        return words.save_collector(other, view.table.setup.rounds - view.table.round)
    here, there = Account.of(view, best), Account.of(view, rival)
    if here.bids and there.bids:
        return _between_claims(view, here, there, names)
    if here.bids:
        return words.claim(here.coins, here.lost)
    if there.bids:
        return words.rest(spent * (RECOVER in best), there.coins, there.lost)
    return words.use_collector(first, None)
