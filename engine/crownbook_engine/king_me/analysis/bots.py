"""The three bots, and what the search needs to know of the game."""

from dataclasses import replace
from math import fsum
from random import Random
from typing import Any

from ...analysis.search import Effort, Plan, Playouts, measure, sift
from ...core.protocol import Bot, Move, RandomBot, State
from ...core.work import Work
from ..model.castle import TOP_FLOOR
from ..model.moves import NO, PLACES, RAISES, YES, Place, Raise
from ..model.position import Position
from ..model.view import KingMeView
from .beliefs import beliefs_of, step_chances, veto_chances
from .evaluator import winning_chance
from .habits import climbs, is_guarded, placements, seeks_zero, veto_chance
from .playouts import play_round

_PLACEMENTS_TRIED = 10
_BLUFF_PRICE = 0.005
_BLUFF_TRIALS = 24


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


def stakes(view: KingMeView) -> list[float]:
    """Say what a point for each character gains this seat on its average rival."""
    backing = beliefs_of(view).backing.values()
    return [
        (view.card >> who & 1) - fsum(chances) / len(chances)
        for who, chances in enumerate(zip(*backing, strict=True))
    ]


class KingMePlayouts(Playouts[KingMeView]):
    """Deals by belief, and plays the round out under the model."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort

    def effort(self, view: KingMeView) -> Effort:
        return self._effort

    def plans(self, view: KingMeView) -> list[Plan]:
        gain, castle = stakes(view), view.table.castle

        def promise(move: Move) -> float:
            if isinstance(move, Place):
                return gain[move.who] * (move.floor - 2.5)
            if isinstance(move, Raise):
                return gain[move.who] + (castle[move.who] == TOP_FLOOR) / 2
            return move == YES

        moves = sorted(view.moves(), key=promise, reverse=True)
        placing = view.table.stage == "placing"
        return [(move,) for move in (moves[:_PLACEMENTS_TRIED] if placing else moves)]

    def redeal(self, view: KingMeView, rng: Random) -> Position:
        table = view.table
        goals, votes = beliefs_of(view).sample(rng), list(table.votes)
        for place, vote in enumerate(votes):
            if vote is None:
                seat = (table.turn + place) % table.players
                against = veto_chances(table.deck, table.castle, table.is_last_round)[goals[seat]]
                votes[place] = not table.noes[seat] or rng.random() >= against
        return replace(table, goals=goals, votes=tuple(votes))

    def value(self, state: State, seat: int, rng: Random) -> float:
        assert isinstance(state, Position)
        return winning_chance(state, play_round(state, rng).castle, seat)


PLAYOUTS = KingMePlayouts(Effort(sifting=120))


def giveaway(view: KingMeView, move: Move) -> float:
    """Say how many times likelier a move makes this seat's true card, to one who knew nothing."""
    assert isinstance(move, Place | Raise)
    table = view.table
    level = move.floor if isinstance(move, Place) else table.castle[move.who] + 1
    last, guarded = table.is_last_round, is_guarded(table.noes, view.seat)
    chances = step_chances(table.deck, table.castle, move.who, level, last, guarded)
    possible = [table.goals[view.seat], *table.undealt()]
    return chances[possible[0]] * len(possible) / fsum(chances[card] for card in possible)


class StrongBot(Bot[KingMeView]):
    """Searches over the deals that it believes in. Of two close moves it makes the less telling."""

    def think(self, view: KingMeView, rng: Random) -> Work[Move]:
        yield
        if len(moves := view.moves()) == 1:
            return moves[0]
        voting = view.table.stage == "voting"
        plans = yield from sift(PLAYOUTS, view, PLAYOUTS.plans(view), 1 if voting else 2, rng)
        if voting:
            return plans[0][0]
        values = yield from measure(PLAYOUTS, view, plans, _BLUFF_TRIALS, rng)
        means = [fsum(found) / len(found) for found in values]
        close = (p[0] for p, m in zip(plans, means, strict=True) if m >= max(means) - _BLUFF_PRICE)
        return min(close, key=lambda move: giveaway(view, move))


BOTS: dict[str, Bot[Any]] = {"random": RandomBot(), "casual": CasualBot(), "strong": StrongBot()}
