"""Short ways to play scripted turns."""

from functools import cache
from random import Random

import pytest

from crownbook_engine import CHANCE, IllegalMove, bot, new_game
from crownbook_engine.dice_of_crowns.arrange import read_faces
from crownbook_engine.dice_of_crowns.model.moves import Rolled
from crownbook_engine.dice_of_crowns.model.position import Options
from tests.engine.conformance import play_out

GAME = "dice_of_crowns"
EVERYTHING = dict.fromkeys(Options._fields, True)


def as_move(step):
    return Rolled(read_faces(step)) if isinstance(step, str) else step


def play(state, *steps):
    """Play moves; letters stand for how the dice in the air land."""
    for step in steps:
        state = state.play(as_move(step))
    return state


def told(state, step):
    return state.events(as_move(step))


def broken_rule(state, step):
    with pytest.raises(IllegalMove) as caught:
        play(state, step)
    return caught.value.rule


def one_move_on(state, chance):
    """Value a position for seat 0 from the positions one move later."""
    if state.to_move is None:
        return float(0 in state.winners)
    if state.to_move is CHANCE:
        return sum(p * chance(state.play(roll)) for roll, p in state.chances())
    return (min if state.to_move else max)(chance(state.play(move)) for move in state.moves())


def held(state):
    return [seat.held.letters for seat in state.seats]


@cache
def wandered(players, games=3, **options):
    """List the different states of a few games between random bots."""
    rng, start = Random(players), new_game(GAME, players, **options)
    played = (play_out(start, bot(GAME, "random"), rng) for _ in range(games))
    return list(dict.fromkeys(state for states in played for state in states))


def every_kind_of_state():
    return [*wandered(1, 12), *wandered(2), *wandered(2, **EVERYTHING), *wandered(4, **EVERYTHING)]
