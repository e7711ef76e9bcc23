"""Time the To Court the King solver. Run from the root: ``python -m benchmarks.solver``.

Every figure is from cold: each run has a fresh process, and imports are left out of the time.
"""

import argparse
import json
import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter
from typing import TypeVar

from crownbook_engine import CHANCE, bot
from crownbook_engine.core import dice
from crownbook_engine.core.work import Work
from crownbook_engine.to_court_the_king.analysis.evaluator import EVALUATOR
from crownbook_engine.to_court_the_king.analysis.odds import cost_chance
from crownbook_engine.to_court_the_king.arrange import read_hand
from crownbook_engine.to_court_the_king.model.pieces import CARDS, FOR_SALE, PLAYERS
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.model.turn import Turn

T = TypeVar("T")
Figures = dict[str, float]

ROOT = Path(__file__).resolve().parent.parent
MIDDLE = "farmer, general, guard, hunter, astronomer, magician"
LATE = f"{MIDDLE}, laborer, serving maid"
HANDS = {
    "middle hand": MIDDLE,
    "late hand": LATE,
    "eight abilities": f"{LATE}, knight, noblewoman",
    "every card": ", ".join([*FOR_SALE, "queen", "4 charlatans"]),
}
RUNS = 5
GAMES = 40
TURNS = 300


def timed(work: Work[T]) -> tuple[T, float, float]:
    """Run a calculation. Return its result, its seconds, and those of its longest slice."""
    start = last = perf_counter()
    longest = 0.0
    while True:
        try:
            next(work)
        except StopIteration as done:
            now = perf_counter()
            return done.value, now - start, max(longest, now - last)
        now = perf_counter()
        longest, last = max(longest, now - last), now


def peak_megabytes() -> float:
    """Give this process's peak resident memory, with Python and NumPy included."""
    if sys.platform == "win32":
        return float("nan")
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def cold_solver() -> None:
    """Import the solver, and drop whatever it remembers."""
    from crownbook_engine.to_court_the_king.analysis.solver import forget

    forget()


def king(cards: str) -> Figures:
    """Solve a hand for the King."""
    cold_solver()
    found, seconds, longest = timed(cost_chance(Turn.start(read_hand(cards)), CARDS["king"].cost))
    return {
        "seconds": seconds,
        "slice": longest,
        "value": found.value,
        "exact": found.kind == "exact",
        "megabytes": peak_megabytes(),
    }


def every_target() -> Figures:
    """Solve for each card in turn, for a player who owns them all."""
    cold_solver()
    turn = Turn.start(read_hand(HANDS["every card"]))
    runs = [timed(cost_chance(turn, CARDS[card].cost)) for card in FOR_SALE]
    return {
        "seconds": sum(seconds for _, seconds, _ in runs),
        "slice": max(piece for _, _, piece in runs),
        "bounded": sum(found.kind != "exact" for found, _, _ in runs),
        "megabytes": peak_megabytes(),
    }


def twin() -> Figures:
    """Solve the middle hand for the King by plain recursion."""
    from tests.engine.to_court_the_king.twin import turn_solver

    start = perf_counter()
    value = turn_solver(CARDS["king"].cost.met_by)(Turn.start(read_hand(MIDDLE)))
    return {"seconds": perf_counter() - start, "value": float(value), "megabytes": peak_megabytes()}


def played_turns() -> tuple[list[ToCourtState], list[ToCourtState]]:
    """Play casual bots at every player count. Give the starts of buying turns and final rounds."""
    rng, player = Random(1), bot("to_court_the_king", "casual")
    starts, finals = [], []
    for game in range(GAMES):
        state = ToCourtState.start(2 + game % 4)
        while not state.final:
            if state.turn == Turn.start(state.hand):
                starts.append(state)
            chance = state.to_move is CHANCE
            state = state.play(
                state.sample(rng) if chance else player.choose(state.view(state.seat), rng)
            )
        finals.append(state)
    return rng.sample(starts, TURNS), finals


def turns() -> Figures:
    """Find the chance of every card on offer, for each sampled turn."""
    totals, longest, bounded = [], 0.0, 0
    for state in played_turns()[0]:
        cold_solver()
        runs = [timed(cost_chance(state.turn, CARDS[card].cost)) for card in state.on_offer()]
        totals.append(sum(seconds for _, seconds, _ in runs))
        longest = max([longest, *(piece for _, _, piece in runs)])
        bounded += any(found.kind != "exact" for found, _, _ in runs)
    return {
        "median": statistics.median(totals),
        "p95": statistics.quantiles(totals, n=20)[-1],
        "worst": max(totals),
        "slice": longest,
        "bounded": bounded,
        "megabytes": peak_megabytes(),
    }


def final_rounds(players: int) -> Figures:
    """Find everyone's chance of winning, as each sampled final round begins."""
    runs = []
    for state in played_turns()[1]:
        if state.players == players and not state.over:
            cold_solver()
            runs.append(timed(EVALUATOR.refined(state.view(0))))
    return {
        "rounds": len(runs),
        "exact": sum(chances.exact for chances, _, _ in runs),
        "median": statistics.median(seconds for _, seconds, _ in runs),
        "worst": max(seconds for _, seconds, _ in runs),
        "megabytes": peak_megabytes(),
    }


def twelve_dice(what: str, whose: str) -> Figures:
    """Find one distribution of twelve dice."""
    import icepool

    ways: dict[tuple[str, str], Callable[[], object]] = {
        ("total", "ours"): lambda: dice.total_distribution(12),
        ("total", "Icepool"): lambda: 12 @ icepool.d6,
        ("largest set", "ours"): lambda: dice.largest_set_distribution(12),
        ("largest set", "Icepool"): lambda: icepool.d6.pool(12).largest_count(),
    }
    start = perf_counter()
    ways[what, whose]()
    return {"seconds": perf_counter() - start}


CASES: dict[str, Callable[[], Figures]] = {
    **{name: partial(king, cards) for name, cards in HANDS.items()},
    **{
        f"{what}, {whose}": partial(twelve_dice, what, whose)
        for what in ("total", "largest set")
        for whose in ("ours", "Icepool")
    },
    **{f"final round of {players}": partial(final_rounds, players) for players in PLAYERS},
    "every target": every_target,
    "twin": twin,
    "turns": turns,
}


def measure(case: str, runs: int = RUNS) -> Figures:
    """Run a case in fresh processes, and give the median of each figure."""
    command = [sys.executable, "-m", "benchmarks.solver", "--case", case]
    results = [json.loads(subprocess.check_output(command, cwd=ROOT)) for _ in range(runs)]
    return {name: statistics.median(result[name] for result in results) for name in results[0]}


def report(*, with_twin: bool) -> None:
    """Print every figure."""
    hands = {name: measure(name) for name in HANDS}
    for name, got in hands.items():
        print(
            f"{name}: {'' if got['exact'] else 'at least '}{got['value']:.10f} for the King in "
            f"{got['seconds']:.4f} s, {got['megabytes']:.0f} MB, "
            f"longest slice {got['slice'] * 1000:.1f} ms"
        )
    got = measure("every target", runs=1)
    print(
        f"every card, for each target: {got['seconds']:.2f} s, {got['megabytes']:.0f} MB, longest "
        f"slice {got['slice'] * 1000:.0f} ms; bounds: {got['bounded']:.0f}"
    )
    for what in ("total", "largest set"):
        ours, theirs = (measure(f"{what}, {whose}")["seconds"] for whose in ("ours", "Icepool"))
        print(f"{what} of 12 dice: {ours * 1000:.2f} ms; Icepool {theirs * 1000:.2f} ms")
    got = measure("turns", runs=1)
    print(
        f"every card on offer, {TURNS} turns: median {got['median']:.3f} s, 95th percentile "
        f"{got['p95']:.3f} s, worst {got['worst']:.2f} s, longest slice {got['slice'] * 1000:.0f} "
        f"ms, {got['megabytes']:.0f} MB; {got['bounded']:.0f} turns had a bound",
        flush=True,
    )
    for players in PLAYERS:
        got = measure(f"final round of {players}", runs=1)
        print(
            f"final round, {players} players: {got['exact']:.0f} of {got['rounds']:.0f} exact, "
            f"median {got['median']:.2f} s, worst {got['worst']:.1f} s, {got['megabytes']:.0f} MB",
            flush=True,
        )
    if with_twin:
        got = measure("twin", runs=1)
        print(
            f"middle hand, plain twin: {got['value']:.10f} in {got['seconds']:.1f} s, "
            f"{got['megabytes']:.0f} MB; the solver is "
            f"{got['seconds'] / hands['middle hand']['seconds']:.0f} times faster"
        )


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-twin", action="store_true", help="skip the slow plain solver")
    parser.add_argument("--case", choices=CASES, help="run one case here, and print it as JSON")
    arguments = parser.parse_args()
    if arguments.case:
        print(json.dumps(CASES[arguments.case]()))
    else:
        report(with_twin=not arguments.no_twin)


if __name__ == "__main__":
    main()
