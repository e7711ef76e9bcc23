"""What the odds page asks: exact sums where they exist, and games played by quick bots."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import comb
from random import Random
from typing import Any

from ...core.dice import Dice
from ...core.protocol import CHANCE, Bot, RandomBot
from ..arrange import start
from ..model.cards import SETUPS
from ..model.pieces import ACTION_SIDES, PRICES
from ..model.position import Position
from .bots import CasualBot
from .playouts import QuickBot

PLAYERS: dict[str, Bot[Any]] = {"careful": QuickBot(), "casual": CasualBot(), "random": RandomBot()}


def roll_for(efforts: Dice, idols: int, rng: Random) -> int:
    """Roll for some efforts, spend Idols on the lowest failures, and count the dice exhausted."""
    failed = [effort for effort in sorted(efforts) if rng.randint(1, 6) < effort]
    for _ in range(idols):
        if failed and rng.randint(1, 6) >= failed[0]:
            del failed[0]
    return len(failed)


def cards_seen(players: int, round_: int, *, peeked: bool) -> int:
    """Count the values on show by a round's Reveal, with or without earlier face-down ones."""
    setup = SETUPS[players]
    return setup.up * round_ + setup.down * (round_ - 1) * peeked


def unseen_pools(players: int, seen: int) -> dict[Dice, Fraction]:
    """Give the chance of each pool of values that a face-down card could come from.

    The pool is what is left of its kind after some random cards of the rest of the deck.
    """
    values, size = SETUPS[players].values, len(SETUPS[players].deck)
    pools: defaultdict[Dice, Fraction] = defaultdict(Fraction)
    for left in range(1, len(values) + 1):
        shown = len(values) - left
        if 0 <= seen - shown <= size - len(values):
            ways = comb(len(values) - 1, shown) * comb(size - len(values), seen - shown)
            each = Fraction(ways, comb(size - 1, seen) * comb(len(values), left))
            for pool, count in Counter(combinations(values, left)).items():
                pools[pool] += each * count
    return dict(pools)


def draw_pool(players: int, seen: int, rng: Random) -> Dice:
    """Shuffle a deck, and give the pool for its first card once the next ones are seen."""
    deck = rng.sample(SETUPS[players].deck, len(SETUPS[players].deck))
    return tuple(value for kind, value in (deck[0], *deck[1 + seen :]) if kind == deck[0][0])


def play_out(players: int, sides: str, level: str, rng: Random) -> Position:
    """Play a whole game with one of the ``PLAYERS`` in every seat."""
    state = start(players, rng.randrange(players), sides)
    while (seat := state.to_move) is not None:
        move = state.sample(rng) if seat is CHANCE else PLAYERS[level].choose(state.view(seat), rng)
        state = state.play(move)
    return state


@lru_cache(maxsize=1000)
def sample_game(players: int, sides: str, level: str, number: int) -> Position:
    """Give the end of the nth game of a series that is the same on every visit."""
    return play_out(players, sides, level, Random(number))


def uses(end: Position, seat: int, kind: int) -> int:
    """Count the actions of a collector that a player's cards could pay for over a game."""
    held = sum(card.kind == kind for card in end.seats[seat].cards)
    return held // PRICES[kind] if end.sides[kind] == ACTION_SIDES.get(kind) else 0
