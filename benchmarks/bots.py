"""Measure the bots' win rates. Run from the root: ``python -m benchmarks.bots``.

One bot plays a table of the level below it, and takes each seat equally often. In a game
with a solo mode, each bot also plays alone.
"""

import argparse
import statistics
from random import Random
from time import perf_counter

from crownbook_engine import CHANCE, GAMES, bot, new_game
from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.players import GentleBot
from crownbook_engine.core.registry import REGISTRY

MATCHES = (("casual", "random"), ("strong", "casual"))
GENTLE = (("gentle", "random"), ("casual", "gentle"))


def play(
    game: str, levels: list[str], watched: int, rng: Random, options: list[str]
) -> tuple[bool, list[float]]:
    """Play one game. Tell whether the watched seat won, and the seconds of each of its moves."""
    gentle = GentleBot(bot(game, "casual"))
    bots = [gentle if level == "gentle" else bot(game, level) for level in levels]
    state = new_game(game, players=len(levels), **dict.fromkeys(options, True))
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


def match(game: str, level: str, rival: str, players: int, games: int, options: list[str]) -> str:
    """Play a series, and put its result into words."""
    wins, seconds = 0, []
    for number in range(games):
        seat = number % players
        levels = [level if other == seat else rival for other in range(players)]
        won, taken = play(game, levels, seat, Random(number), options)
        wins += won
        seconds += taken
    table = f"{players} players: {level} v {rival}" if players > 1 else f"alone: {level}"
    return (
        f"{', '.join([game, *options, table])} wins {wins} of {games}, "
        f"{Probability.estimate(wins, games)}; 99% of its moves within "
        f"{statistics.quantiles(seconds, n=100)[-1]:.3f} s, slowest {max(seconds):.3f} s"
    )


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=240, help="games in each series")
    parser.add_argument("--game", choices=GAMES, help="measure only this game")
    parser.add_argument("--players", type=int, nargs="+", help="default: the fewest, and four")
    parser.add_argument("--options", nargs="+", default=[], help="optional rules to switch on")
    parser.add_argument("--gentle", action="store_true", help="measure the guided game's bot")
    arguments = parser.parse_args()
    games, options = arguments.games, arguments.options
    chosen = [arguments.game] if arguments.game else GAMES
    try:
        for game in chosen:
            new_game(game, **dict.fromkeys(options, True))
    except ValueError as error:
        parser.error(str(error))
    tables = {game: arguments.players or [REGISTRY[game].fewest, 4] for game in chosen}
    for game, counts in tables.items():
        if not set(counts) <= set(REGISTRY[game].players):
            parser.error(f"{game} cannot seat those --players")
        if games < 1 or any(games % players for players in counts):
            parser.error(f"--games must be a positive multiple of {counts}, to share out the seats")
    for game in chosen:
        for level, rival in GENTLE if arguments.gentle else MATCHES:
            for players in tables[game]:
                print(match(game, level, rival, players, games, options), flush=True)
        if 1 in REGISTRY[game].players and not (options or arguments.gentle):
            for level in REGISTRY[game].bots:
                print(match(game, level, level, 1, games, options), flush=True)


if __name__ == "__main__":
    main()
