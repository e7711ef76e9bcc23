"""The three bots."""

from random import Random
from typing import Any

from ...analysis.search import SearchBot
from ...core.protocol import Bot, Move, RandomBot
from ...core.work import Work
from ..model.moves import END_CLAIM, RECOVER, Place
from ..model.view import CryptView
from .adviser import ADVISER
from .endgame import is_quick
from .evaluator import EVALUATOR
from .ledger import AVERAGE


class CasualBot(Bot[CryptView]):
    """Uses every collector that it can, and rests once two dice are exhausted.

    Otherwise it goes for the richest card that it can afford, with about the card's value as its
    bid, or the least that will do when nobody can answer.
    """

    def think(self, view: CryptView, rng: Random) -> Work[Move]:
        yield
        table = view.table
        if actions := table.actions():
            return actions[0]
        pause = RECOVER if table.stage == "claim" else END_CLAIM
        if pause == RECOVER and table.seats[view.seat].spent >= 2:
            return pause

        def appeal(bid: Place) -> float:
            worth = table.row[bid.slot].card.value or AVERAGE
            wanted = 1 if table.lights_out else worth
            risk = bid.dice * (bid.effort - 1) / 6
            spare = 0 if table.lights_out else bid.dice - 1
            return worth - risk - 0.4 * abs(bid.bid - wanted) - spare + rng.random() / 2

        bids = [move for move in table.plain_moves() if isinstance(move, Place)]
        best = max(((appeal(bid), at) for at, bid in enumerate(bids)), default=(0, 0))
        return bids[best[1]] if best[0] > 0 else pause


class StrongBot(SearchBot[CryptView]):
    """Makes the coach's first choice, which on a last turn is usually exact."""

    def think(self, view: CryptView, rng: Random) -> Work[Move]:
        if is_quick(view):
            return (yield from ADVISER.advise(view)).best.move
        return (yield from super().think(view, rng))


BOTS: dict[str, Bot[Any]] = {
    "random": RandomBot(),
    "casual": CasualBot(),
    "strong": StrongBot(EVALUATOR),
}
