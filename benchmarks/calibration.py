"""Set chances of winning against what happened, in fresh games between ``strong`` bots.

Run from the root: ``python -m benchmarks.calibration``. At each change of turn one seat, drawn at
random, gives everyone's chance. The baseline is an even share. Positions of one game are not
independent, so each interval is worked out from whole games.
"""

import argparse
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean

from benchmarks.strength import TABLES
from crownbook_engine import CHANCE, new_game
from crownbook_engine.core.registry import REGISTRY
from crownbook_engine.core.work import finish

Forecast = tuple[float, float]
"""What was said, and what happened."""

_BANDS = 5
_ASKED = {"king_me": 0.15}
"""The part of its many turns at which a game is asked."""


def forecasts(game: str, players: int | None, seed: int) -> list[Forecast]:
    """Play a game, and take forecasts along its way."""
    entry, rng = REGISTRY[game], Random(f"calibration {seed}")
    players = players or TABLES[game][0]
    state, turns, mover = new_game(game, players), [], None
    while (seat := state.to_move) is not None:
        if seat is CHANCE:
            state = state.play(state.sample(rng))
            continue
        if seat != mover or players == 1:
            turns.append(state)
        state, mover = state.play(entry.bots["strong"].choose(state.view(seat), rng)), seat
    results = finish(entry.evaluator.chances(state.view(0))).seats
    asked = (turn for turn in turns if rng.random() < _ASKED.get(game, 1))
    said = (finish(entry.evaluator.chances(t.view(rng.randrange(players)))) for t in asked)
    return [pair for chances in said for pair in zip(chances.seats, results, strict=True)]


def report(games: list[list[Forecast]]) -> None:
    """Print a Brier score, and how often things happened in each band."""
    every = [forecast for game in games for forecast in game]
    usual = fmean(seen for _, seen in every)
    ours, plain = (
        fmean((p - seen) ** 2 for p, seen in every),
        fmean((usual - s) ** 2 for _, s in every),
    )
    print(f"  Brier {ours:.3f} (baseline {plain:.3f})")
    for band in range(_BANDS):
        within = [[f for f in g if min(int(f[0] * _BANDS), _BANDS - 1) == band] for g in games]
        if count := sum(map(len, within)):
            said, seen = (sum(f[at] for g in within for f in g) / count for at in (0, 1))
            errors = (sum(s - p - (seen - said) for p, s in game) for game in within)
            margin = 196 * sqrt(sum(error * error for error in errors)) / count
            print(
                f"  said {said:.1%}, happened {seen:.1%} (±{margin:.1f}), of {count:,}", flush=True
            )


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=TABLES, nargs="+", default=list(TABLES))
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--players", type=int, help="by default, as in benchmarks.strength")
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    with Pool() as pool:
        for game in asked.game:
            print(f"{game}, {asked.players or TABLES[game][0]} players, {asked.games} games")
            report(pool.map(partial(forecasts, game, asked.players), seeds, 4))


if __name__ == "__main__":
    main()
