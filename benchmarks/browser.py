"""Measure the static site in Chromium, each figure beside a baseline from the same run.

Run ``python -m benchmarks.browser`` from the checkout, with the ``dev`` extra installed. To run
only some parts, name them: ``cold``, ``clicks``, ``bytes``, ``start-up``, ``solver``, ``crowns`` or
``search``.
"""

import json
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks import answers, thinking, turns
from benchmarks.line import Line, gzipped, slow_line
from crownbook.node import node_modules
from crownbook.sources import pages
from crownbook.static.publish import publish
from crownbook.static.site import site
from crownbook_engine import bot, new_game
from crownbook_engine.core.registry import REGISTRY
from crownbook_widgets.kit.formats import write_link
from tests.books import file_server, write_book
from tests.browser.chromium import launch
from tests.engine.conformance import play_out

_BARE = """<link rel="icon" href="data:,"><script type="module">
import createPyodideModule from "./bare/pyodide.asm.js";
import { loadPyodide } from "./bare/pyodide.js";
const plain = fetch, headers = { "Content-Type": "application/wasm" };
window.fetch = async (url, options) => String(url).endsWith(".wasm")
  ? new Response((await plain(url)).body, { headers }) : plain(url, options);
(await loadPyodide({ indexURL: "bare/", createPyodideModule })).runPython("1 + 1");
document.documentElement.dataset.live = "yes";
</script>"""
_WORKER = """import { startPython } from "./RUNTIME/python.js";
onmessage = async ({ data }) => {
  try {
    const { pyodide, install } = await startPython(PARTS);
    await install("numpy.zip");
    postMessage([pyodide.runPython(data), pyodide._module.HEAP8.length / 1e6]);
  } catch (error) { postMessage([String(error), 0]); }
};"""
_IN_WORKER = """(code) => new Promise((resolve) => {
  const worker = new Worker("measure.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage(code);
})"""
# When Python first answered, and when the last first picture had also given way to its widget.
_STOPWATCH = """window.times = [];
new MutationObserver(() => {
  if (!document.documentElement.dataset.live) return;
  times[0] ??= performance.now();
  if (!document.querySelector(".cb-first")) times[1] ??= performance.now();
}).observe(document, { attributeFilter: ["data-live"], childList: true, subtree: true });"""
_STOCK = """
import ipywidgets as w
go, count = w.Button(description="Go"), w.Label("0")
go.on_click(lambda _: setattr(count, "value", str(int(count.value) + 1)))
w.VBox([go, count])
"""
_SCREENS = {"phone": (390, 720), "laptop": (1366, 650)}
# Tap Roll as soon as it has been painted, and note when the odds have become other, whole figures.
_ROLL_AT_ONCE = """const odds = () => document.querySelector("[data-part=odds]")?.textContent;
requestAnimationFrame(function look() {
  const roll = document.querySelector('[data-action="roll"]'), before = odds();
  if (!roll || !before) return requestAnimationFrame(look);
  roll.click();
  new MutationObserver(() => {
    if (odds() && odds() !== before && !odds().includes("…")) window.shown ??= performance.now();
  }).observe(document, { childList: true, subtree: true, characterData: true });
});"""
# Count what the worker sends: in answer to the last click, and in all since that click.
_METER = """window.Worker = class extends Worker {
  constructor(...settings) {
    super(...settings);
    this.addEventListener("message", ({ data }) => {
      if (!data.replies || !window.meter) return;
      const size = new TextEncoder().encode(JSON.stringify(data)).length;
      meter.all += size;
      if (data.to === meter.serial) meter.answer = size;
    });
  }
  postMessage(message) {
    const { action, event } = message.data?.content ?? {};
    if (action || event) window.meter = { serial: message.serial, answer: 0, all: 0 };
    super.postMessage(message);
  }
};"""
# From the click until the frame that shows its answer has been painted. A table counts its touches.
_CLICK = """(button) => new Promise((resolve, reject) => {
  const shown = () => document.querySelector("[data-touches]")?.dataset.touches
    ?? document.querySelector(".widget-vbox").textContent;
  const before = shown(), start = performance.now();
  const watcher = new MutationObserver(() => {
    if (shown() === before) return;
    watcher.disconnect();
    requestAnimationFrame(() => {
      const painted = new MessageChannel();
      painted.port1.onmessage = () => resolve(performance.now() - start);
      painted.port2.postMessage(0);
    });
  });
  const changes = { childList: true, subtree: true, characterData: true, attributes: true };
  watcher.observe(document.body, changes);
  setTimeout(reject, 60_000, `No answer to ${button.dataset.action}`);
  button.click();
})"""
_ON_THE_BOARD = (
    '[data-part="board"].is-live .cb-board [data-action]:visible'
    ':not([aria-disabled="true"], [data-action^="keep:"])'
)
_THINKING_MS = 400
_CLICKS_A_POSITION = 5


class Click(NamedTuple):
    """The milliseconds to the painted frame, and the kilobytes that the page was sent."""

    took: float
    answer: float
    until_the_next: float


def spread(values: list[float], unit: str = "s") -> str:
    """Sum some timings up."""
    ranked = sorted(values)
    places = {"s": 3, "kB": 1}.get(unit, 0)
    figures = median(ranked), ranked[int(0.95 * (len(ranked) - 1))], ranked[-1]
    middle, most, worst = (f"{figure:.{places}f} {unit}" for figure in figures)
    return f"median {middle}, 95% within {most}, worst {worst} (n = {len(ranked)})"


def _live(browser: Browser, address: str) -> tuple[Page, tuple[float, float], set[str]]:
    """Open a page cold. Return it, its seconds until live and until drawn, and its requests."""
    context = browser.new_context(viewport={"width": 1366, "height": 650})
    asked: set[str] = set()
    context.on("request", lambda request: asked.add(request.url))
    page = context.new_page()
    page.add_init_script(_STOPWATCH + _METER)
    page.goto(address, wait_until="commit")
    times = page.wait_for_function(
        "window.times?.[1] && window.times", polling=250, timeout=120_000
    )
    live, drawn = times.json_value()
    return page, (live / 1000, drawn / 1000), set(asked)


def start_up(browser: Browser, root: Path, address: str) -> None:
    """Print each page's weight and start-up, as a multiple of bare Pyodide's in the same round."""
    names = [
        page.name for page in pages() if "cb-output" in (root / f"{page.name}.html").read_text()
    ]
    rounds: dict[str, list[tuple[float, float]]] = {name: [] for name in ("bare", *names)}
    weights = {}
    for _ in range(3):
        for name, times in rounds.items():
            page, took, asked = _live(browser, f"{address}/{name}.html")
            page.context.close()
            times.append(took)
            files = {root / url.partition("?")[0].removeprefix(f"{address}/") for url in asked}
            needed = (file for file in files if file.is_file() and file.name != "numpy.zip")
            weights[name] = sum(len(gzipped(file)) for file in needed) / 1e6
    bare = median(live for live, _ in rounds["bare"])
    for name, times in rounds.items():
        live, drawn = map(median, zip(*times, strict=True))
        print(
            f"{name}: {weights[name]:.1f} MB gzipped, live after {live:.2f} s "
            f"({live / bare:.2f} times bare), widgets drawn after {drawn:.2f} s"
        )


def _cold(browser: Browser, line: Line, name: str, screen: str) -> tuple[float, Counter[str]]:
    """Time a page to its new odds, or bare Pyodide to its start. List the bytes sent by then."""
    width, height = _SCREENS[screen]
    page = browser.new_page(viewport={"width": width, "height": height})
    page.add_init_script(_STOPWATCH + _ROLL_AT_ONCE)
    page.goto(f"{line.address}/{name}.html", wait_until="commit")
    end = "window.times?.[0]" if name == "bare" else "window.shown"
    took = page.wait_for_function(end, polling=250, timeout=120_000).json_value() / 1000
    began = page.evaluate("performance.timeOrigin") / 1000
    page.context.close()
    sizes: Counter[str] = Counter()
    for at, file, size in line.sent:
        if began <= at <= began + took:
            sizes[file.rpartition("/")[2]] += size
    return took, sizes


def cold(browser: Browser, root: Path, rounds: int = 3) -> None:
    """Print how long after a first visit on a slow line a tap on Roll has changed the odds."""
    names = "book/to_court_the_king/play", "book/index"
    cases = [("bare", "laptop"), *((name, screen) for name in names for screen in _SCREENS)]
    with slow_line(root) as line:
        runs = [[_cold(browser, line, *case) for case in cases] for _ in range(rounds)]
    bare = median(run[0][0] for run in runs)
    for (name, screen), results in zip(cases, zip(*runs, strict=True), strict=True):
        took, sizes = sorted(results, key=lambda result: result[0])[rounds // 2]
        largest = ", ".join(f"{file} {size / 1e6:.2f}" for file, size in sizes.most_common(5))
        print(
            f"Cold, {name} on a {screen}: {took:.1f} s ({took / bare:.2f} times bare), "
            f"{sizes.total() / 1e6:.2f} MB ({largest})"
        )


def _late_links(game: str) -> Iterator[str]:
    """Link to decisions in the last fifth of a game between bots, at a small and a full table."""
    for players in (max(2, REGISTRY[game].fewest), REGISTRY[game].players[-1]):
        states = play_out(new_game(game, players), bot(game, "casual"), Random(players))
        decisions = [state for state in states if state.moves()]
        for share in (80, 85, 90, 95):
            state = decisions[len(decisions) * share // 100]
            seats = ["person" if seat == state.to_move else "casual" for seat in range(players)]
            yield write_link(f"{game}-game", {"position": state.to_text(), "seats": seats})


def _click(target: Locator, pause: int) -> Click:
    took = target.evaluate(_CLICK)
    target.page.wait_for_timeout(pause)
    meter = target.page.evaluate("meter")
    return Click(took, meter["answer"] / 1000, meter["all"] / 1000)


def _late_clicks(page: Page, game: str) -> Iterator[Click]:
    rng, targets = Random(0), page.locator(_ON_THE_BOARD)
    for link in _late_links(game):
        page.evaluate("(link) => { location.hash = link }", link)
        page.wait_for_function("!location.hash", timeout=120_000)
        page.wait_for_timeout(2 * _THINKING_MS)
        for _ in range(_CLICKS_A_POSITION):
            if not (count := targets.count()):
                break
            yield _click(targets.nth(rng.randrange(count)), _THINKING_MS)


@cache
def _all_clicks(browser: Browser, address: str) -> dict[str, list[Click]]:
    """Click a stock button that sets a label, then whatever is on each game's board, late."""
    with TemporaryDirectory() as book, file_server(site(write_book(Path(book), _STOCK))) as stock:
        page, _, _ = _live(browser, f"{stock.address}/book/index.html")
        go = page.get_by_role("button", name="Go", exact=True)
        found = {"a stock button": [_click(go, 50) for _ in range(60)]}
        page.context.close()
    for game in REGISTRY.values():
        page, _, _ = _live(browser, f"{address}/book/{game.id}/play.html")
        page.wait_for_timeout(4000)
        found[game.title] = list(_late_clicks(page, game.id))
        page.context.close()
    return found


def clicks(browser: Browser, address: str) -> None:
    """Print the time from a click to the painted frame."""
    for name, found in _all_clicks(browser, address).items():
        print(f"Click to painted frame, {name}: {spread([click.took for click in found], 'ms')}")


def sent(browser: Browser, address: str) -> None:
    """Print what the page is sent for a click: its answer, then with the odds and any playback."""
    for name, found in _all_clicks(browser, address).items():
        print(f"Sent for a click, {name}: {spread([click.answer for click in found], 'kB')}")
        print(f"  with what follows it: {spread([click.until_the_next for click in found], 'kB')}")


def in_pyodide(browser: Browser, address: str, file: str, arguments: object) -> tuple[str, float]:
    """Call a file's ``measure`` in a fresh Pyodide. Return its result and the peak megabytes."""
    page = browser.new_page()
    page.goto(f"{address}/genindex.html")
    source = Path(file).read_text(encoding="utf-8")
    result, heap = page.evaluate(_IN_WORKER, f"exec({source!r}); measure(*{arguments!r})")
    page.context.close()
    assert heap, result
    return result, heap


def crowns(browser: Browser, address: str) -> None:
    """Print how soon each Dice of Crowns solution is ready from cold, and how fast it answers."""
    for game in ((2, 3), (1, 3), (1, 7), (4, 3)):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            native = fresh.submit(answers.measure, *game).result()
        inside, _ = in_pyodide(browser, address, answers.__file__, game)
        for host, run in (("Chromium", inside), ("CPython", native)):
            found = json.loads(run)
            print(
                f"{host}, {game[0]} players to {game[1]}: NumPy {found['numpy']:.2f} s, "
                f"ready {found['ready']:.2f} s, answers {spread(found['answers'])}"
            )


def solver(browser: Browser, address: str) -> None:
    """Print the solver's times on sampled turns, in Chromium and in CPython."""
    positions = turns.sample()
    run, heap = in_pyodide(browser, address, turns.__file__, positions)
    runs = {"Chromium": run, "CPython": turns.measure(*positions)}
    labels = {
        "chosen": "the chosen card",
        "all": "all buyable cards",
        "strong": "the strong bot's first move",
        "final": "everyone's chance of winning",
        "everything": "each card, for the owner of every card",
        "slice": "a turn's longest slice",
    }
    for host, run in runs.items():
        found = json.loads(run)
        for name, label in labels.items():
            print(f"{host}, {label}: {spread(found[name])}")
        print(f"{host}: {sum(found['bounds'])} bounded turns, {sum(found['estimates'])} estimates")
    print(f"Chromium, peak WebAssembly memory: {heap:.0f} MB")


def search(browser: Browser, address: str) -> None:
    """Print how long the ``strong`` bot thinks in each game with secrets."""
    for game in (game for game in REGISTRY.values() if game.secrets):
        for players in (game.fewest, game.players[-1]):
            table = game.id, players, 2
            inside, _ = in_pyodide(browser, address, thinking.__file__, table)
            for host, run in (("Chromium", inside), ("CPython", thinking.measure(*table))):
                print(f"{host}, {game.title}, {players} players: {spread(json.loads(run))}")


def _add_baselines(root: Path) -> None:
    """Put stock Pyodide beside the site, and a worker that runs any code on the book's Python."""
    (runtime,) = root.glob("_static/live-*")
    shutil.copytree(node_modules() / "pyodide", root / "bare")
    for name in ("pyodide.js", "pyodide.asm.js"):
        shutil.copy(runtime / name, root / "bare")
    (root / "bare.html").write_text(_BARE)
    parts = json.dumps([part.name for part in runtime.glob("part-*")])
    worker = _WORKER.replace("RUNTIME", f"_static/{runtime.name}").replace("PARTS", parts)
    (root / "measure.js").write_text(worker)


@contextmanager
def bench() -> Iterator[tuple[Browser, Path, str]]:
    """Build and serve the site with its baselines. Yield Chromium, the folder and its address."""
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch, "site")
        publish(site(), root)
        _add_baselines(root)
        browser = launch(playwright)
        assert browser, "Chromium is missing"
        print(f"Chromium {browser.version}")
        with file_server(root) as server:
            yield browser, root, server.address


def main() -> None:
    """Run the measurements."""
    with bench() as (browser, root, address):
        parts: dict[str, Callable[[], None]] = {
            "cold": lambda: cold(browser, root),
            "clicks": lambda: clicks(browser, address),
            "bytes": lambda: sent(browser, address),
            "start-up": lambda: start_up(browser, root, address),
            "solver": lambda: solver(browser, address),
            "crowns": lambda: crowns(browser, address),
            "search": lambda: search(browser, address),
        }
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
