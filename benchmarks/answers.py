"""Time Dice of Crowns as its table uses it. This file runs in CPython and in the browser."""

import json
from importlib import import_module
from random import Random
from time import perf_counter

from crownbook_engine import CHANCE, bot
from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.analysis.odds import turn_odds
from crownbook_engine.dice_of_crowns.arrange import start


def measure(players: int, goal: int) -> str:
    """Return seconds, as JSON: for NumPy, for the first answer, and for each of 300 more.

    An answer is every move ranked, the turn's odds for each, and the strong bot's choice.
    """
    began = perf_counter()
    import_module("numpy")
    numpy = perf_counter() - began
    rng, strong = Random(1), bot("dice_of_crowns", "strong")
    state = opening = start(players, 0, goal)
    answers: list[float] = []
    while len(answers) <= 300:
        if (seat := state.to_move) is None:
            state = opening
        elif seat is CHANCE:
            state = state.play(state.sample(rng))
        else:
            began = perf_counter()
            finish(rank_moves(state))
            finish(turn_odds(state))
            move = strong.choose(state.view(seat), rng)
            answers.append(perf_counter() - began)
            state = state.play(move)
    return json.dumps({"numpy": numpy, "ready": answers[0], "answers": answers[1:]})
