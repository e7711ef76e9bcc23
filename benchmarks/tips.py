"""Measure what each strategy tip is worth. Run from the root: ``python -m benchmarks.tips``.

A strong bot that ignores the tip plays a table of strong bots. The baseline is an even share. The
results are written beside the game's weights, where the odds pages read them.
"""

import argparse
import json
from functools import partial
from hashlib import sha256
from multiprocessing import Pool

from benchmarks.strength import GAMES_PER_TASK
from crownbook_engine import duel
from crownbook_engine.analysis.tips import Lapser, lapses_of, results_file, strategy_of
from crownbook_engine.analysis.weights import weights_file
from crownbook_engine.core.registry import REGISTRY

GAMES = {
    "to_court_the_king": 200,
    "dice_of_crowns": 4000,
    "king_me": 240,
    "crypt": 300,
    "courtisans": 240,
}


def share(game: str, key: str, seed: int) -> float:
    """Play a few games, and give the share that ignoring a tip won."""
    entry = REGISTRY[game]
    table = [Lapser(entry, lapses_of(game)[key]), *[entry.bots["strong"]] * (entry.fewest - 1)]
    return duel(game, table, GAMES_PER_TASK, seed, progress=False).share


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, nargs="+", default=list(GAMES))
    parser.add_argument("--games", type=int, help="for each tip")
    asked = parser.parse_args()
    with Pool() as pool:
        for game in asked.game:
            seeds = range(-(-(asked.games or GAMES[game]) // GAMES_PER_TASK))
            found = {
                "weights": sha256(weights_file(game).read_bytes().strip()).hexdigest()[:16],
                "players": REGISTRY[game].fewest,
                "games": len(seeds) * GAMES_PER_TASK,
                "shares": {
                    key: round(sum(pool.map(partial(share, game, key), seeds, 1)) / len(seeds), 4)
                    for key in lapses_of(game)
                },
            }
            results_file(game).write_text(json.dumps(found, indent=2) + "\n", encoding="utf-8")
            for worth in strategy_of(game):
                print(f"{game}: {worth.tip.rule} Wins in 100: {worth.points:.1f}", flush=True)


if __name__ == "__main__":
    main()
