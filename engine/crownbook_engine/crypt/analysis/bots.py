"""The bots, and what the search needs: plans for a turn, and a value for where each leads."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ...analysis.search import Effort, Plan, Playouts, SearchBot
from ...core.protocol import Bot, Move, RandomBot, State
from ...core.work import Work
from ..model.moves import END_CLAIM, RECOVER, REVIVE, Place
from ..model.pieces import FLIPPING
from ..model.position import Position
from ..model.view import CryptView
from .evaluator import AVERAGE, Ledger, projection
from .playouts import promising, quick_turn

_SETTLED = frozenset({"roll", "deal", "tie", "over"})
_PLANS = 32


class CryptPlayouts(Playouts[CryptView]):
    """Plays the round's remaining turns quickly, then projects the final scores.

    A value is the seat's lead over its average rival, or its own score in the solo game.
    """

    def effort(self, view: CryptView) -> Effort:
        table = view.table
        if table.stage in FLIPPING:
            return Effort(80, 40)
        if table.lights_out:
            return Effort(200, 40)
        budget = 900 // (1 if table.solo else table.turns - table.turn)
        return Effort(max(256, budget if table.stage == "claim" else budget // 2), 48)

    def plans(self, view: CryptView) -> Sequence[Plan]:
        table = view.table
        if table.stage in FLIPPING:
            return [(move,) for move in table.plain_moves()]
        if table.stage == "placing":
            return [*promising(table, _PLANS // 2), (END_CLAIM,)]
        plans: list[Plan] = [(RECOVER,)]
        for action in table.actions():
            revived = promising(table.play(REVIVE), _PLANS // 4) if action == REVIVE else [()]
            plans += [(action, *rest) for rest in revived]
        found = promising(table, _PLANS - len(plans))
        return [*found[:1], *plans, *found[1:]]

    def value(self, state: State, seat: int, rng: Random) -> float:
        assert isinstance(state, Position)
        ledger = None
        while state.stage not in _SETTLED:
            if not isinstance(state.to_move, int):
                state = state.play(state.sample(rng))
                continue
            ledger = ledger if ledger and state.stage != "window" else Ledger(state)
            for move in quick_turn(state, ledger, rng):
                state = state.play(move)
        coins = projection(state)
        mine = coins.pop(seat)
        return (mine - (sum(coins) / len(coins) if coins else 0)) / 100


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


BOTS: dict[str, Bot[Any]] = {
    "random": RandomBot(),
    "casual": CasualBot(),
    "strong": SearchBot(CryptPlayouts()),
}
