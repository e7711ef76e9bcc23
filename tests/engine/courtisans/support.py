"""Short ways to make positions and moves."""

from functools import cache
from random import Random

import pytest

from crownbook_engine import CHANCE, IllegalMove
from crownbook_engine.courtisans.arrange import position, read_cards, read_mission, start
from crownbook_engine.courtisans.model.moves import Eliminate, Play
from crownbook_engine.courtisans.model.pieces import DOMAIN
from crownbook_engine.courtisans.words.names import CARD_NAMES

MINE, LEFT, THIRD = DOMAIN, DOMAIN + 1, DOMAIN + 2
BUTTERFLY, TOAD, NIGHTINGALE, HARE, STAG, CARP = range(6)
E2 = {
    "above": "2 butterfly, toad noble, toad guard, toad assassin, nightingale spy, "
    "nightingale assassin, hare, stag noble, stag assassin, carp, carp assassin",
    "below": "butterfly guard, nightingale noble, nightingale assassin, hare noble, hare guard, "
    "stag spy, carp guard, carp spy",
}
E3 = (
    "2 butterfly, butterfly spy, toad noble, toad, stag noble, stag guard, 2 stag, "
    "nightingale noble, nightingale spy, carp assassin, 2 carp"
)


def read_card(name):
    (card,) = read_cards(name)
    return card


def put(card, place):
    return Play(read_card(card), place)


def kill(card, place):
    return Eliminate(read_card(card), place)


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def refused(state, move):
    """Return the rule that a move breaks."""
    with pytest.raises(IllegalMove) as error:
        state.play(move)
    return error.value.rule


def ended(players=2, **cards):
    return position(players, turns_left=0, **cards)


def holds(state, mission, seat=0):
    return state.tally().holds(read_mission(mission), seat)


def lying(state, place):
    return [CARD_NAMES[p.card] for p in state.pieces if p.place == place and not p.gone]


@cache
def random_game(players, seed=0, **options):
    """List every state of a game of random moves."""
    rng, states = Random(seed), [start(players, **options)]
    while (state := states[-1]).to_move is not None:
        move = state.sample(rng) if state.to_move is CHANCE else rng.choice(state.moves())
        states.append(state.play(move))
    return states


def dealt(players, seed=0, **options):
    return next(s for s in random_game(players, seed, **options) if s.to_move is not CHANCE)
