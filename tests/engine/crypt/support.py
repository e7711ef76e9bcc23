"""Short ways to play and to look at a Crypt position."""

from random import Random

import pytest

from crownbook_engine import CHANCE, IllegalMove, from_text
from crownbook_engine.crypt.arrange import cards
from crownbook_engine.crypt.model.moves import END_CLAIM, Deal, Place, Rolled
from crownbook_engine.crypt.model.scoring import scores
from crownbook_engine.crypt.words.names import NAMES


def play(state, *moves):
    """Play some moves, and check that each position on the way survives being written out."""
    for move in moves:
        state = state.play(move)
        assert from_text(state.to_text()) == state
    return state


def claim(state, *bids):
    """Make a whole Claim from (slot, dice, effort) bids."""
    state = play(state, *(Place(*bid) for bid in bids))
    return play(state, END_CLAIM) if state.stage == "placing" else state


def roll(*faces):
    return Rolled(faces)


def deal(text):
    return [Deal(card.kind, card.value) for card in cards(text)]


def dealt(state, seed=0):
    rng = Random(seed)
    while state.to_move is CHANCE:
        state = state.play(state.sample(rng))
    return state


def written(some):
    return " ".join(f"{NAMES[c.kind][0]}{c.value}{'*' * c.flipped}" for c in some)


def hand(state, seat=0):
    return written(state.seats[seat].cards)


def row(state):
    return written(slot.card for slot in state.row)


def dice(state, seat=0):
    """Give a seat's ready and exhausted dice."""
    return state.seats[seat][:2]


def bonuses(sides, *hands):
    scored = scores(sides * (6 // len(sides)), [cards(text) for text in hands], [0] * len(hands))
    return [sum(score.bonuses) for score in scored]


def refusal(state, move):
    with pytest.raises(IllegalMove) as refused:
        state.play(move)
    return refused.value.rule


def random_game(state, rng):
    """Yield each position of a game of random moves, with the move made in it."""
    while state.to_move is not None:
        move = state.sample(rng) if state.to_move is CHANCE else rng.choice(state.moves())
        yield state, move
        state = state.play(move)
    yield state, None
