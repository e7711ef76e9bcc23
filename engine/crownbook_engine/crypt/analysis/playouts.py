"""Quick turns by the ledger alone, for the labs' careful player."""

from functools import lru_cache
from math import exp
from random import Random

from ...core.dice import FACES
from ...core.protocol import Bot, Move
from ...core.work import Work
from ..model.cards import DICE
from ..model.claims import Claim, closed
from ..model.moves import DECLINE, RECOVER, Peek, Place
from ..model.pieces import FLIPPING
from ..model.position import Position
from ..model.view import CryptView
from .ledger import Ledger, fatigue
from .odds import survival

Offer = tuple[float, Place]
# These were chosen by playing quick turns against each other, changing one at a time.
_DOUBT = 1.8
"""How many pips either side of what a card is worth a rival may give up on it."""
_OVERLOOKED = 0.15
"""The chance that even the lowest bid is left alone."""
_DENIAL = 0.6
"""The part of a rival's gain from an empty card that taking it denies them."""
_REST = 1.5
"""The weight on fatigue when a Recover is set against a Claim."""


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
            needed = min(gain, 7) * min(threat, 5) / 3
            hold = _OVERLOOKED + (1 - _OVERLOOKED) / (1 + exp((needed - total) / _DOUBT))
        return hold * (gain - price * dice * (effort - 1) / 6), Place(slot, dice, effort)

    return [
        sorted((rate(n, e) for e in FACES if n * e > bid), key=lambda offer: -offer[0])
        for n in range(1, DICE + 1)
    ]


def _later(table: Position) -> set[int]:
    """Find the rivals who still have a turn this round."""
    turns = range(table.turn + 1, table.turns)
    return {(table.leader + turn) % len(table.seats) for turn in turns} - {table.seat}


def _market(table: Position, ledger: Ledger, mood: float, freed: int) -> list[list[list[Offer]]]:
    """List the offers on each card, if no bid hands more than ``freed`` dice to a later turn."""
    seat, players, later = table.seat, table.players, _later(table)
    threat = freed + sum([table.seats[rival].ready for rival in later])
    if table.solo:
        threat = -min(DICE, threat)
    spent = table.seats[seat].spent
    rested = fatigue(DICE, players, ledger.rounds) - fatigue(spent, players, ledger.rounds)
    price = rested / max(1, DICE - spent)
    market = []
    for at, slot in enumerate(table.row):
        if slot.seat == seat or (slot.seat in later and slot.dice > freed):
            continue
        gain = ledger.gain(seat, slot.card, seat)
        if not table.solo and (slot.dice or threat):
            rival = slot.seat if slot.dice else min(later)
            denied = ledger.gain(rival, slot.card, seat) / (players - 1)
            gain += denied if slot.dice else _DENIAL * denied
        market.append(_offers(at, round(2 * gain * mood) / 2, slot.bid, threat, price))
    return market


def _pushes(table: Position) -> list[int]:
    """List the numbers of dice that a bid could push out to a rival who will use them again."""
    later = _later(table)
    return sorted({0, *(slot.dice for slot in table.row if slot.seat in later)})


def _best_claim(market: list[list[list[Offer]]], ready: int, single: bool) -> tuple[float, Claim]:
    best: list[tuple[float, Claim]] = [(0.0, ())] * (ready + 1)
    for card in market:
        for dice in range(ready, 0, -1):
            for used in range(1, dice + 1):
                if card[used - 1]:
                    worth, bid = card[used - 1][0]
                    rest, claim = best[0 if single else dice - used]
                    if worth + rest > best[dice][0]:
                        best[dice] = worth + rest, (*claim, bid)
    return best[ready]


def quick_turn(table: Position, ledger: Ledger, rng: Random) -> tuple[Move, ...]:
    """Make a whole decision from what the seat to move can see, in a mood that varies a little."""
    if table.stage in FLIPPING:
        wanted = [move for move in table.actions() if not isinstance(move, Peek)]
        return (wanted[0] if wanted else DECLINE,)
    player, mood = table.seats[table.seat], 0.7 + 0.6 * rng.random()
    markets = (_market(table, ledger, mood, freed) for freed in _pushes(table))
    choices = [_best_claim(market, player.ready, table.lights_out) for market in markets]
    worth, claim = max(choices, key=lambda choice: choice[0])
    rest = _REST * fatigue(player.spent, table.players, ledger.rounds)
    if table.stage == "claim" and worth <= rest:
        return (RECOVER,)
    return closed(table, claim)


class QuickBot(Bot[CryptView]):
    """Plays the quick turns, fast enough for a lab to run hundreds of games."""

    def think(self, view: CryptView, rng: Random) -> Work[Move]:
        yield
        return quick_turn(view.table, Ledger(view.table), rng)[0]
