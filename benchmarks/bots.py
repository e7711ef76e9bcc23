"""Measure the bots' win rates. Run from the root: ``python -m benchmarks.bots``.

One bot plays a table of the level below it, and takes each seat equally often.
"""

import argparse
import statistics
from random import Random
from time import perf_counter

from crownbook_engine import CHANCE, GAMES, bot, new_game
from crownbook_engine.probability import Probability

MATCHES = (("casual", "random"), ("strong", "casual"))
TABLES = (2, 4)


def play(game: str, levels: list[str], watched: int, rng: Random) -> tuple[bool, list[float]]:
    """Play one game. Tell whether the watched seat won, and the seconds of each of its moves."""
    bots = [bot(game, level) for level in levels]
    state = new_game(game, players=len(levels))
    seconds = []
    while (seat := state.to_move) is not None:
        if seat is CHANCE:
            state = state.play(state.sample(rng))
            continue
        start = perf_counter()
        move = bots[seat].choose(state.view(seat), rng)
        if seat == watched:
            seconds.append(perf_counter() - start)
        state = state.play(move)
    return watched in state.winners, seconds


def match(game: str, level: str, rival: str, players: int, games: int) -> str:
    """Play a series, and put its result into words."""
    wins, seconds = 0, []
    for number in range(games):
        seat = number % players
        levels = [level if other == seat else rival for other in range(players)]
        won, taken = play(game, levels, seat, Random(number))
        wins += won
        seconds += taken
    return (
        f"{game}, {players} players: {level} v {rival} wins {wins} of {games}, "
        f"{Probability.estimate(wins, games)}; 99% of its moves within "
        f"{statistics.quantiles(seconds, n=100)[-1]:.3f} s, slowest {max(seconds):.3f} s"
    )


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games in each series")
    games = parser.parse_args().games
    if games < 1 or any(games % players for players in TABLES):
        parser.error(
            f"--games must be a positive multiple of {max(TABLES)}, to share out the seats"
        )
    for game in GAMES:
        for level, rival in MATCHES:
            for players in TABLES:
                print(match(game, level, rival, players, games), flush=True)


if __name__ == "__main__":
    main()
