from random import Random

import pytest

from crownbook_engine import CHANCE, IllegalMove, bot, new_game
from crownbook_engine.king_me.arrange import castle_of, played, position
from crownbook_engine.king_me.model.moves import Deal, Round
from crownbook_engine.king_me.model.pieces import IDS
from tests.engine.conformance import play_out

GAME = "king_me"
LOW = {2: "gil", 1: "mn", 0: "p"}
E1 = {4: "abcd", 3: "oef", **LOW}
E2 = {5: "ao", 4: "bcd", 3: "ef", **LOW}
PLACING = "a4 b4 c4 d4 o3 e3 f3 g2 i2 l2 m1 n1"


def table(levels, cards=(22, 1, 18, 13), turn=0, noes=None, earlier=()):
    """Set a round out. Cards go by their printed numbers; ``earlier`` has past rounds' scores."""
    goals = [card - 1 for card in cards]
    spare = (card for card in range(26) if card not in goals)
    past = [Round(tuple(next(spare) for _ in goals), scores) for scores in earlier]
    return position(castle_of(levels), goals, turn, noes, past)


def dealt(players=4, **options):
    state = new_game(GAME, players, **options)
    for card in range(players):
        state = state.play(Deal(card))
    return state


def next_round(state):
    while state.to_move is CHANCE:
        state = state.play(state.chances()[0][0])
    return state


def level(state, letter):
    return state.castle[IDS.index(letter)]


def broken_rule(state, moves):
    with pytest.raises(IllegalMove) as refusal:
        played(state, moves) if isinstance(moves, str) else state.play(moves)
    return refusal.value.rule


def game(players, seed, player="casual", **options):
    return play_out(new_game(GAME, players, **options), bot(GAME, player), Random(seed))
