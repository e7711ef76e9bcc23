"""Time the coach in CPython and in Chromium. Run from the root: ``python -m benchmarks.coach``.

One seat of a game between ``casual`` bots is asked about every few decisions, with no answer
remembered. NumPy and the weights are loaded first. The baseline is the odds of the same position.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from crownbook_engine import GAMES, new_game
from crownbook_engine.core.registry import REGISTRY, Game
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import Work, finish
from crownbook_engine.play.grader import Grader
from crownbook_engine.play.match import Match, deal
from crownbook_engine.play.puzzles import find_puzzle
from crownbook_engine.play.review import review

TARGETS = {"chance": "0.05 s", "advice": "1 s", "review": "5 s", "puzzle": "none", "odds": "none"}
_ASKED = 10


def _game(game: Game, players: int, seed: int) -> Match:
    bots = dict.fromkeys(range(players), game.bots["casual"])
    match = Match(game, deal(new_game(game.id, players), Random(seed)), bots=bots, seed=seed)
    while not match.is_over:
        match.play([finish(match.think())])
    return match


def _advice(game: Game, view: Any) -> Work[None]:
    advice = yield from game.adviser.advise(view, None, 6)
    if rival := advice.runner_up():
        yield from game.adviser.reason(view, advice, rival, NUMBERED)


def _seconds(game: Game, work: Callable[[], Work[Any]]) -> float:
    """Time some work, after dropping the rankings and solved turns that are remembered."""
    vars(game.evaluator).get("_recent", {}).clear()
    if solver := sys.modules.get("crownbook_engine.to_court_the_king.analysis.solver"):
        solver.forget()
    start = perf_counter()
    finish(work())
    return perf_counter() - start


def measure(name: str, players: int, games: int) -> str:
    """Return the seconds that each kind of answer took."""
    game, found = REGISTRY[name], {kind: list[float]() for kind in TARGETS}
    finish(game.evaluator.refined(_game(game, players, -1).steps[0].state.view(0)))
    for seed in range(games):
        match = _game(game, players, seed)
        own = [s.state for s in match.steps if s.state.to_move == 0 and s.state.moves()[1:]]
        for state in own[:: 1 + len(own) // _ASKED]:
            view = state.view(0)
            found["chance"].append(_seconds(game, partial(game.evaluator.chances, view)))
            found["advice"].append(_seconds(game, partial(_advice, game, view)))
            if not getattr(state, "final", False):
                found["odds"].append(_seconds(game, partial(game.report, view)))
        found["review"].append(_seconds(game, partial(review, match, 0, Grader(match))))
        found["puzzle"].append(_seconds(game, partial(find_puzzle, game, str(seed), players)))
    return json.dumps(found)


def _report(host: str, run: str) -> None:
    for kind, times in json.loads(run).items():
        most = f", 90% within {quantiles(times, n=10)[-1]:.3f}" if len(times) >= _ASKED else ""
        figures = f"median {median(times):.3f} s{most}, worst {max(times):.3f} (n = {len(times)})"
        print(f"  {host}, {kind}: {figures}; target {TARGETS[kind]}", flush=True)


def main() -> None:
    """Run the benchmark, for the games that are named or for all."""
    from benchmarks.browser import bench, in_pyodide

    with bench() as (chromium, _, address):
        for name in sys.argv[1:] or GAMES:
            for players in (REGISTRY[name].fewest, REGISTRY[name].players[-1]):
                print(f"{name}, {players} players")
                _report("CPython", measure(name, players, 2))
                _report("Chromium", in_pyodide(chromium, address, __file__, (name, players, 2))[0])


if __name__ == "__main__" and sys.platform != "emscripten":
    main()
