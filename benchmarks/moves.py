"""Measure random moves a second on one core. Run from the root: ``python -m benchmarks.moves``.

The baseline is OpenSpiel's ``python_block_dominoes``, if ``open_spiel`` is installed.
Outcomes of chance count as moves on both sides.
"""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from time import process_time

from crownbook_engine import CHANCE, GAMES, new_game
from crownbook_engine.core.registry import REGISTRY

_SECONDS = 2


def ours(game: str, players: int, rng: Random) -> int:
    """Play one game at random, and count its moves."""
    state, count = new_game(game, players), 0
    while (seat := state.to_move) is not None:
        state = state.play(state.sample(rng) if seat is CHANCE else rng.choice(state.moves()))
        count += 1
    return count


def dominoes() -> Callable[[Random], int]:
    """Load the baseline, and return what plays one game of it."""
    import_module("open_spiel.python.games.block_dominoes")
    game = import_module("pyspiel").load_game("python_block_dominoes")

    def play(rng: Random) -> int:
        state, count = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            count += 1
        return count

    return play


def rate(play: Callable[[Random], int]) -> str:
    """Play whole games for a while, and give their moves per second of processor time."""
    rng, moves, start = Random(0), 0, process_time()
    while (taken := process_time() - start) < _SECONDS:
        moves += play(rng)
    return f"{moves / taken:,.0f} moves a second"


def main() -> None:
    """Measure the games named on the command line, or all of them."""
    try:
        print(f"python_block_dominoes: {rate(dominoes())}")
    except ModuleNotFoundError:
        print("For the baseline, install open_spiel.")
    for game in sys.argv[1:] or GAMES:
        for players in (REGISTRY[game].fewest, REGISTRY[game].players[-1]):
            print(f"{game}, {players} players: {rate(partial(ours, game, players))}")


if __name__ == "__main__":
    main()
