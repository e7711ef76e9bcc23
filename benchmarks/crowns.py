"""Time the Dice of Crowns solvers. Run from the root: ``python -m benchmarks.crowns``.

The baseline is plain value iteration on the rules engine, for one score of the solo game.
"""

import importlib
import statistics
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from random import Random
from time import perf_counter
from typing import Any

from crownbook_engine import CHANCE, bot
from crownbook_engine.core.work import Work, finish
from crownbook_engine.dice_of_crowns import solo_win_chance
from crownbook_engine.dice_of_crowns.analysis import experiments, memo
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.analysis.odds import turn_odds
from crownbook_engine.dice_of_crowns.analysis.solved import is_solved, solution
from crownbook_engine.dice_of_crowns.arrange import solo_position, start
from crownbook_engine.dice_of_crowns.model.position import Options
from crownbook_engine.dice_of_crowns.model.state import AnyState, SoloState

EVERYTHING = dict.fromkeys(Options._fields, True)
REPEATS = 5
GAMES: dict[str, AnyState] = {
    "solo to 3": start(1),
    "solo to 5": start(1, goal=5),
    "solo to 7": start(1, goal=7),
    "two players": start(2),
    "two players, dagger passing": start(2, dagger_passing=True),
    "four players": start(4),
    "six players, every option": start(6, 0, 3, **EVERYTHING),
}


def slices(work: Work[Any]) -> list[float]:
    """Run some work, and return the milliseconds between its pauses."""
    marks = [perf_counter(), *(perf_counter() for _ in work), perf_counter()]
    return [(end - begin) * 1000 for begin, end in pairwise(marks)]


def cold(name: str, question: Callable[[AnyState], Work[Any]]) -> str:
    """Time a first question, with nothing solved."""
    runs = []
    for _ in range(REPEATS):
        memo.forget()
        runs.append(slices(question(GAMES[name])))
    total, longest = statistics.median(map(sum, runs)), max(map(max, runs))
    return f"{name}: ready in {total:.0f} ms, longest slice {longest:.0f} ms"


def decisions(state: AnyState, number: int) -> list[AnyState]:
    """Collect the decisions of games between casual bots."""
    rng, player, now = Random(0), bot("dice_of_crowns", "casual"), state
    found: list[AnyState] = []
    while len(found) < number:
        if (seat := now.to_move) is None:
            now = state
        elif seat is CHANCE:
            now = now.play(now.sample(rng))
        else:
            found.append(now)
            now = now.play(player.choose(now.view(seat), rng))
    return found


def warm(name: str, question: Callable[[AnyState], Work[Any]]) -> str:
    """Time a question at each decision of real play, once the opening has been answered."""
    memo.forget()
    finish(question(GAMES[name]))
    runs = [slices(question(state)) for state in decisions(GAMES[name], 1000)]
    times = sorted(map(sum, runs))
    return (
        f"{name}: median {statistics.median(times):.2f} ms, 99% within {times[989]:.1f} ms, "
        f"slowest {times[-1]:.1f} ms, longest slice {max(map(max, runs)):.1f} ms"
    )


def plain_solo(opening: SoloState) -> float:
    """Sweep every position that the rules reach until no value moves by more than 1e-13."""
    states, index = [opening], {opening: 0}
    edges: list[list[tuple[int, float]]] = []
    for state in states:
        edges.append([])
        for move, chance in state.chances() or [(move, Fraction(1)) for move in state.moves()]:
            after = state.play(move)
            if after not in index:
                index[after] = len(states)
                states.append(after)
            edges[-1].append((index[after], float(chance)))
    values = [float(bool(state.winners)) for state in states]
    rows = [(row, states[row].to_move is CHANCE) for row in range(len(states)) if edges[row]]
    change = 1.0
    while change > 1e-13:
        change = 0.0
        for row, by_chance in reversed(rows):
            terms = [values[target] * weight for target, weight in edges[row]]
            value = sum(terms) if by_chance else max(terms)
            change, values[row] = max(change, abs(value - values[row])), value
    return values[0]


def main() -> None:
    """Run the benchmark."""
    begin = perf_counter()
    importlib.import_module("numpy")
    print(f"Importing NumPy: {(perf_counter() - begin) * 1000:.0f} ms\n\nFrom cold")
    for name, state in GAMES.items():
        print(" ", cold(name, solution if is_solved(state) else turn_odds))
    for title, question in (("Advice", rank_moves), ("Odds of the turn", turn_odds)):
        print(f"\n{title}, at 1,000 decisions")
        for name in GAMES:
            print(" ", warm(name, question), flush=True)
    begin = perf_counter()
    plain = plain_solo(solo_position(tokens=(2, 2)))
    print(
        f"\nBaseline, solo to 3 at 2-2 (one score of nine): {perf_counter() - begin:.1f} s, "
        f"differing by {abs(plain - solo_win_chance(tokens=(2, 2))):.0e}\n\nChances of winning"
    )
    for goal in (3, 5, 7):
        thumb = finish(experiments.thumb_against_varrick(goal))
        print(f"  solo to {goal}: perfect {solo_win_chance(goal):.4f}, rule of thumb {thumb:.4f}")
    for name, passing in (("two players", False), ("two players, dagger passing", True)):
        first = finish(solution(GAMES[name]))(GAMES[name])
        thumb = finish(experiments.thumb_against_perfect(dagger_passing=passing)).overall
        print(f"  {name}: the first {first:.4f}, rule of thumb v perfect play {thumb:.4f}")


if __name__ == "__main__":
    main()
