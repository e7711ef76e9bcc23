"""The three bots."""

from math import fsum
from random import Random
from typing import Any

from ...core.protocol import Bot, Move, RandomBot
from ...core.work import Work
from ..model.moves import NO, PLACES, RAISES, YES, Place, Raise
from ..model.view import KingMeView
from .evaluator import KingMeEvaluator
from .habits import climbs, is_guarded, placements, seeks_zero, veto_chance
from .styles import CASUAL

_BLUFF_PRICE = 0.001


class CasualBot(Bot[KingMeView]):
    """Plays the stated model: mostly for its own card, and now and then against it."""

    def think(self, view: KingMeView, rng: Random) -> Work[Move]:
        yield
        table, card = view.table, view.card
        zero = table.is_last_round and seeks_zero(table.castle, card)
        if table.stage == "placing":
            weights = placements(table.castle, card, zero)
            ((who, floor),) = rng.choices(list(weights), list(weights.values()))
            return PLACES[who][floor]
        if table.stage == "climbing":
            guarded = is_guarded(table.noes, view.seat)
            return rng.choices(RAISES, climbs(table.castle, card, zero, guarded))[0]
        objects = rng.random() < veto_chance(table.castle, card, zero)
        return NO if objects and table.noes[view.seat] else YES


def giveaway(view: KingMeView, move: Move) -> float:
    """Say how many times likelier a move makes this seat's true card, to one who knew nothing."""
    assert isinstance(move, Place | Raise)
    table = view.table
    level = move.floor if isinstance(move, Place) else table.castle[move.who] + 1
    last, guarded = table.is_last_round, is_guarded(table.noes, view.seat)
    chances = CASUAL.step(table.deck, table.castle, move.who, level, last, guarded)
    possible = [table.goals[view.seat], *table.undealt()]
    return chances[possible[0]] * len(possible) / fsum(chances[card] for card in possible)


class StrongBot(Bot[KingMeView]):
    """Plays for the best chance of winning. Of two close moves it makes the less telling."""

    def __init__(self, evaluator: KingMeEvaluator) -> None:
        self._evaluator = evaluator

    def think(self, view: KingMeView, rng: Random) -> Work[Move]:
        yield
        if len(moves := view.moves()) == 1:
            return moves[0]
        lines = yield from self._evaluator.lines(view)
        least = lines[0].chances[view.seat] - _BLUFF_PRICE
        close = [line.plan[0] for line in lines[:2] if line.chances[view.seat] >= least]
        if view.table.stage == "voting" or not close[1:]:
            return close[0]
        return min(close, key=lambda move: giveaway(view, move))


BOTS: dict[str, Bot[Any]] = {
    "random": RandomBot(),
    "casual": CasualBot(),
    "strong": StrongBot(KingMeEvaluator()),
}
