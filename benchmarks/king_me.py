"""Measure King Me!'s beliefs and bots. Run from the root: ``python -m benchmarks.king_me``.

Each forecast is scored beside a plainer one, on the same games. ``benchmarks.calibration`` has the
chances of winning, and ``benchmarks.moves`` the speed of the rules.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from crownbook_engine.king_me.analysis.beliefs import Beliefs, share_of_unseen
from crownbook_engine.king_me.analysis.bots import BOTS
from crownbook_engine.king_me.arrange import start
from crownbook_engine.king_me.model.moves import Election
from crownbook_engine.king_me.model.pieces import EVERYONE
from crownbook_engine.king_me.model.state import KingMeState

PLAYERS = 4
_BINS = 5


class Forecast(NamedTuple):
    """A chance that was given, a plainer one, and what came to pass."""

    chance: float
    baseline: float
    happened: float


def play(level: str, rng: Random) -> list[KingMeState]:
    """Play a game with one level in every seat, and return each state."""
    states = [start(PLAYERS)]
    while (seat := (state := states[-1]).to_move) is not None:
        move = BOTS[level].choose(state.view(seat), rng) if isinstance(seat, int) else None
        states.append(state.play(move or state.sample(rng)))
    return states


def forecasts(states: list[KingMeState]) -> Iterator[tuple[str, Forecast]]:
    """Take seat 0's forecasts at each election."""
    for before, after in pairwise(states):
        if before.stage != "voting" or after.stage == "voting":
            continue
        view, election = before.view(0), after.story[-1]
        assert isinstance(election, Election)
        beliefs = Beliefs(view)
        for who in EVERYONE:
            share = float(share_of_unseen(view, who))
            for seat, row in beliefs.backing.items():
                backs = before.deck[before.goals[seat]] >> who & 1
                yield "a rival backs a character", Forecast(row[who], share, backs)
        if any(before.noes[1:]):
            blind = Beliefs(view, watching=False).survival(before.castle)
            passed = set(election.vetoes) <= {0}
            yield "no rival vetoes", Forecast(beliefs.forecast(before.castle), blind, passed)


def report(name: str, found: list[Forecast]) -> None:
    """Print Brier scores, and how often things happened in each band of forecasts."""
    ours = fmean((f.chance - f.happened) ** 2 for f in found)
    plain = fmean((f.baseline - f.happened) ** 2 for f in found)
    print(f"  {name}: {len(found):,} forecasts, Brier {ours:.3f} (baseline {plain:.3f})")
    for band in range(_BINS):
        if within := [f for f in found if min(int(f.chance * _BINS), _BINS - 1) == band]:
            said, seen = fmean(f.chance for f in within), fmean(f.happened for f in within)
            print(f"    said {said:.1%}, happened {seen:.1%}, of {len(within):,}")


def habits(games: list[list[KingMeState]]) -> str:
    """Say how often a level climbs with a stranger, and how it spends its No cards."""
    count: Counter[str] = Counter()
    for before, after in (pair for states in games for pair in pairwise(states)):
        if before.stage == "climbing":
            card = before.deck[before.goals[before.turn]]
            count.update(climbs=1, strangers=not card >> after.story[-1].who & 1)
        elif before.stage == "voting" and isinstance(election := after.story[-1], Election):
            count.update(could=PLAYERS - before.noes.count(0), did=len(election.vetoes))
    return (
        f"{count['strangers'] / count['climbs']:.0%} of climbs are strangers'; "
        f"a player who holds a No plays it at {count['did'] / count['could']:.0%} of votes"
    )


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--casual", type=int, default=300, help="games between casual bots")
    parser.add_argument("--strong", type=int, default=100, help="games between strong bots")
    for level, number in vars(parser.parse_args()).items():
        if number < 1:
            continue
        games = [play(level, Random(seed)) for seed in range(number)]
        print(f"{number} games between {PLAYERS} {level} bots: {habits(games)}")
        found: dict[str, list[Forecast]] = {}
        for name, forecast in (pair for states in games for pair in forecasts(states)):
            found.setdefault(name, []).append(forecast)
        for name, run in found.items():
            report(name, run)


if __name__ == "__main__":
    main()
