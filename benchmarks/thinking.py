"""Time the ``strong`` bot over whole games. ``benchmarks.browser`` runs this in both Pythons."""

import json
from random import Random
from time import perf_counter

from crownbook_engine import CHANCE, bot, new_game


def measure(game: str, players: int, games: int) -> str:
    """Return the seconds of each real choice by one ``strong`` bot among ``casual`` ones."""
    seconds, rng = [], Random(0)
    for _ in range(games):
        state = new_game(game, players)
        while (seat := state.to_move) is not None:
            if seat is CHANCE:
                state = state.play(state.sample(rng))
                continue
            start = perf_counter()
            move = bot(game, "casual" if seat else "strong").choose(state.view(seat), rng)
            if seat == 0 and len(state.moves()) > 1:
                seconds.append(perf_counter() - start)
            state = state.play(move)
    return json.dumps(seconds)
