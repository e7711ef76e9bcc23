"""Quick turns without search: they rank the search's plans, and play the rivals within it."""

from functools import lru_cache
from itertools import product
from math import exp
from random import Random

from ..dice import FACES
from ..protocol import Bot, Move
from ..work import Work
from .cards import DICE
from .claims import Claim, closed
from .ghost import GHOST
from .moves import DECLINE, END_CLAIM, RECOVER, Peek, Place
from .odds import survival
from .state import Crypt
from .view import CryptView
from .worth import Ledger, fatigue

Offer = tuple[float, Place]
_SHAPE_LIMIT = 5
HOLD = [1.0, 1.3, 0.25]


@lru_cache(maxsize=1 << 14)
def _offers(slot: int, gain: float, bid: int, threat: int, price: float) -> list[list[Offer]]:
    """Rate each bid on a card, for one, two and three dice, best first.

    ``threat`` counts the rivals' dice that can still answer; it is negative for the Ghost's.
    """

    def rate(dice: int, effort: int) -> Offer:
        total, hold = dice * effort, 1.0
        if threat < 0:
            row = tuple(total if at == slot else 1 for at in range(3))
            hold = float(survival(row, -threat, lights_out=threat > -DICE)[slot])
        elif threat:
            needed = HOLD[0] * min(gain, 7) * min(threat, 5) / 3
            hold = HOLD[2] + (1 - HOLD[2]) / (1 + exp((needed - total) / HOLD[1]))
        return hold * (gain - price * dice * (effort - 1) / 6), Place(slot, dice, effort)

    return [
        sorted((rate(n, e) for e in FACES if n * e > bid), key=lambda offer: -offer[0])
        for n in range(1, DICE + 1)
    ]


def _market(table: Crypt, ledger: Ledger, mood: float) -> list[list[list[Offer]]]:
    """List the offers on each card that the seat to move may bid on."""
    seat, size, players = table.seat, len(table.seats), table.players
    later = {(table.leader + turn) % size for turn in range(table.turn + 1, table.turns)} - {seat}
    threat = sum([table.seats[rival].ready for rival in later])
    spent = table.seats[seat].spent
    price = (fatigue(DICE, players, ledger.rounds) - fatigue(spent, players, ledger.rounds)) / max(
        1, DICE - spent
    )
    market = []
    for at, slot in enumerate(table.row):
        if slot.seat == seat:
            continue
        gain = ledger.gain(seat, slot.card, seat)
        if slot.dice and not table.solo:
            gain += ledger.gain(slot.seat, slot.card, seat) / (players - 1)
        answer = threat + slot.dice * (slot.seat in later)
        answer = -min(DICE, answer) if table.solo and GHOST in later else answer
        market.append(_offers(at, round(2 * gain * mood) / 2, slot.bid, answer, price))
    return market


def _rest(table: Crypt, ledger: Ledger) -> float:
    """Value a Recover against a Claim, which may bring the dice back for free if it fails."""
    return 0.9 * fatigue(table.seats[table.seat].spent, table.players, ledger.rounds)


def quick_turn(table: Crypt, ledger: Ledger, rng: Random) -> tuple[Move, ...]:
    """Make a whole decision from what the seat to move can see, in a mood that varies a little."""
    if table.stage in {"window", "mend"}:
        wanted = [move for move in table.actions() if not isinstance(move, Peek)]
        return (wanted[0] if wanted else DECLINE,)
    ready, single = table.seats[table.seat].ready, table.lights_out
    best: list[tuple[float, Claim]] = [(0.0, ())] * (ready + 1)
    for card in _market(table, ledger, 0.7 + 0.6 * rng.random()):
        for dice in range(ready, 0, -1):
            for used in range(1, dice + 1):
                if card[used - 1]:
                    worth, bid = card[used - 1][0]
                    rest, claim = best[0 if single else dice - used]
                    if worth + rest > best[dice][0]:
                        best[dice] = worth + rest, (*claim, bid)
    worth, claim = best[ready]
    if table.stage == "claim" and worth <= _rest(table, ledger):
        return (RECOVER,)
    return closed(table, claim) or (END_CLAIM,)


def promising(table: Crypt, most: int) -> list[tuple[Move, ...]]:
    """List promising Claims, best first, with only a few for each way of sharing out the dice."""
    ready, single = table.seats[table.seat].ready, table.lights_out
    shapes: list[tuple[int, list[list[Offer]]]] = [(0, [])]
    for card in _market(table, Ledger(table), 1):
        shapes += [
            (used + dice, [*shape, card[dice - 1][: 1 if single else 4]])
            for used, shape in shapes[: 1 if single else None]
            for dice in range(1, ready - used + 1)
        ]
    rated = []
    for _, shape in shapes[1:]:
        found = [
            (sum([worth for worth, _ in offers]), tuple([bid for _, bid in offers]))
            for offers in product(*shape)
        ]
        found.sort(key=lambda claim: -claim[0])
        rated += [
            (worth - 0.25 * at, claim) for at, (worth, claim) in enumerate(found[:_SHAPE_LIMIT])
        ]
    rated.sort(key=lambda claim: -claim[0])
    return [closed(table, claim) for _, claim in rated[:most]]


class QuickBot(Bot[CryptView]):
    """Plays the quick turns, fast enough for a lab to run hundreds of games."""

    def think(self, view: CryptView, rng: Random) -> Work[Move]:
        yield
        return quick_turn(view.table, Ledger(view.table), rng)[0]
