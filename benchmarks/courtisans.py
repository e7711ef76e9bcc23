"""Measure Courtisans, each figure beside a baseline. Run ``python -m benchmarks.courtisans``.

To run only some parts, name them: ``speed``, ``browser``, ``seats`` or ``scorer``.
``measure`` runs in the browser too, so this file imports only the engine until asked for more.
"""

import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import mean, median
from time import perf_counter, process_time

from crownbook_engine import CHANCE, bot
from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.work import finish
from crownbook_engine.courtisans.analysis.experiments import whole_game
from crownbook_engine.courtisans.analysis.forecast import Forecast
from crownbook_engine.courtisans.analysis.odds import Sight, ways_to_lie
from crownbook_engine.courtisans.arrange import position, start
from crownbook_engine.courtisans.model.pieces import DOMAIN, TURNS_EACH
from crownbook_engine.courtisans.model.state import CourtisansState
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.names import FAMILIES

_CLOCK = perf_counter if sys.platform == "emscripten" else process_time
_REDEALS = 1000
_LABELS = {
    "exact": "exact odds, twelve unknown Spies down",
    "sampled": f"baseline, the score alone from {_REDEALS:,} redeals",
    "forecast": "a forecast of 300 play-outs",
}


def _seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """Time the quickest of a few runs, which other work on the machine disturbs least."""
    times = []
    for _ in range(repeats):
        began = _CLOCK()
        work()
        times.append(_CLOCK() - began)
    return min(times)


def _game(players: int, level: str, rng: Random) -> Iterator[CourtisansState]:
    state, player = start(players), bot("courtisans", level)
    while (seat := state.to_move) is not None:
        yield state
        move = state.sample(rng) if seat is CHANCE else player.choose(state.view(seat), rng)
        state = state.play(move)
    yield state


def _turns(states: Iterator[CourtisansState]) -> list[CourtisansState]:
    return [state for state in states if state.stage == "play" and not state.done]


def _twelve_spies(number: int) -> CourtisansView:
    """Spread the Spies evenly over the four places that matter, which is the most work."""
    spies = [f"{family} spy" for family in FAMILIES * 2]
    rng = Random(number)
    above, below, *domains = (
        [*spies[place::4], *(f"{family} {role}" for family in rng.sample(FAMILIES, 4))]
        for place, role in enumerate(("courtier", "guard", "noble", "courtier"))
    )
    missions = [f"white-{1 + number % 10} blue-{1 + (number + number // 10 * 5) % 10}"]
    hand = "toad noble, hare noble, carp noble"
    return position(
        5, hand=hand, above=above, below=below, domains=domains, missions=missions
    ).view(0)


def _exact(view: CourtisansView) -> object:
    ways_to_lie.cache_clear()
    sight = Sight.of(view)
    return [*map(sight.standing, range(6)), *map(sight.points, range(5)), sight.score()]


def _sampled(view: CourtisansView) -> object:
    rng = Random(0)
    return [view.redeal(rng).scores()[0].total for _ in range(_REDEALS)]


def measure() -> str:
    """Return lists of seconds, as JSON."""
    crowded = [*map(_twelve_spies, range(20))]
    opening = _turns(_game(2, "casual", Random(0)))[0]
    view = opening.view(opening.seat)
    return json.dumps(
        {
            "exact": [_seconds(partial(_exact, view), 5) for view in crowded],
            "sampled": [_seconds(partial(_sampled, view)) for view in crowded[:2]],
            "forecast": [_seconds(lambda: finish(Forecast(view).run(300)), 2)],
        }
    )


def _report(host: str, run: str) -> None:
    for name, times in json.loads(run).items():
        figures = f"median {median(times):.3f} s, worst {max(times):.3f} s (n = {len(times)})"
        print(f"{host}, {_LABELS[name]}: {figures}", flush=True)


def speed() -> None:
    """Print the times in this Python."""
    _report("CPython", measure())


def browser() -> None:
    """Print the same times in Pyodide, in Chromium."""
    from benchmarks.browser import bench, in_pyodide

    with bench() as (chromium, _, address):
        run, _heap = in_pyodide(chromium, address, __file__, ())
        _report(f"Chromium {chromium.version}", run)


def _winners(players: int, level: str, rng: Random) -> tuple[int, ...]:
    if level == "rule of thumb":
        return whole_game(players, rng).winners()
    *_, end = _game(players, level, rng)
    return end.winners


def seats() -> None:
    """Print how often the first and the last seat win. Random play is the baseline."""
    for players in (2, 4):
        for level, games in (("random", 400), ("casual", 200), ("rule of thumb", 2000)):
            rng = Random(0)
            results = [_winners(players, level, rng) for _ in range(games)]
            first, last = (
                Probability.estimate(sum(seat in winners for winners in results), games)
                for seat in (0, players - 1)
            )
            print(f"{players} players, {level}, {games} games: first {first}; last {last}")


def scorer() -> None:
    """Print the taps that the scorer needs, beside the cards that a count by hand goes through."""
    from crownbook_widgets.courtisans.entry import MISSION, Entry

    for players in TURNS_EACH:
        taps, cards, rng = [], [], Random(0)
        for _ in range(20):
            *_, end = _game(players, "casual", rng)
            entry, weight, count = Entry(players=players), end.tally().weight, 1
            while cell := entry.cursor:
                row, column = cell
                if column < MISSION:
                    entry = entry.edit("key", str(weight[row][column]))
                    count += weight[row][column] > 9
                elif entry.must_ask(cell):
                    entry = entry.edit("met", "yes")
                else:
                    entry = entry.edit("mission", str(end.missions[row - DOMAIN][column - MISSION]))
                count += 1
            taps.append(count)
            cards.append(sum(not piece.gone for piece in end.pieces))
        print(f"{players} players: {mean(taps):.0f} taps, for {mean(cards):.0f} cards in play")


def main() -> None:
    """Run the parts that are named, or all of them."""
    parts = {part.__name__: part for part in (speed, browser, seats, scorer)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"There is no part called {min(unknown)!r}. Choose from: {', '.join(parts)}.")
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__" and sys.platform != "emscripten":
    main()
