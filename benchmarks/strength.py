"""Measure today's ``strong`` bots against those of an earlier commit, run from git history.

Run from the root: ``python -m benchmarks.strength``. Seats rotate, a shared win is split, and no
game has a seed that training used.
"""

import argparse
import subprocess
import sys
import tarfile
from functools import partial
from importlib import import_module
from io import BytesIO
from multiprocessing import Pool
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from crownbook_engine import duel
from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.protocol import Move, View
from crownbook_engine.core.registry import REGISTRY

BASELINE = "febb393"
TABLES = {
    "to_court_the_king": (2, 0.55),
    "crypt": (2, 0.58),
    "courtisans": (2, 0.60),
    "king_me": (4, 0.32),
    "dice_of_crowns": (4, None),
}
"""Each game's number of players, and its target."""
_OLD = "old_crownbook_engine"
GAMES_PER_TASK = 12
"""Tables of two, three, four and six each share these out evenly."""


def unpack(folder: Path) -> None:
    """Put the baseline's engine in a folder, under a name of its own."""
    command = ["git", "archive", f"--prefix={_OLD}/", f"{BASELINE}:engine/crownbook_engine"]
    archive = subprocess.run(command, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


def old_strong(game: str, view: View, rng: Random) -> Move:
    """Ask the baseline. It reads the position's text, and its move is read as its saves are."""
    if len(moves := view.moves()) == 1:
        return moves[0]
    old: Any = import_module(_OLD)
    state = view.redeal(Random(0))
    move = old.bot(game, "strong").choose(old.from_text(state.to_text()).view(view.seat), rng)
    return REGISTRY[game].format_1(state, str(move))[0]


def wins(folder: str, game: str, players: int, seed: int) -> float:
    """Play a few games, and count today's wins."""
    sys.path.append(folder)
    rivals = [partial(old_strong, game)] * (players - 1)
    result = duel(game, ["strong", *rivals], GAMES_PER_TASK, seed, progress=False)
    return result.share * GAMES_PER_TASK


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=TABLES, nargs="+", default=list(TABLES))
    parser.add_argument("--games", type=int, default=600, help="rounded up to a multiple of 12")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--players", type=int, choices=(2, 3, 4, 6), help="default: the target's")
    asked = parser.parse_args()
    seeds = range(1000 * asked.seed, 1000 * asked.seed - (-asked.games // GAMES_PER_TASK))
    games = len(seeds) * GAMES_PER_TASK
    with TemporaryDirectory() as folder, Pool() as pool:
        unpack(Path(folder))
        for game in asked.game:
            players, target = TABLES[game]
            if asked.players not in {None, players}:
                players, target = asked.players, None
            won = sum(pool.imap_unordered(partial(wins, folder, game, players), seeds))
            aim = f"target {target:.0%}" if target else f"an even share is {1 / players:.0%}"
            share = Probability.estimate(won, games)
            print(f"{game}, {players} players, {games} games: {share}; {aim}", flush=True)


if __name__ == "__main__":
    main()
