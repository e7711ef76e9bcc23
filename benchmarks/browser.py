"""Measure the static site in Chromium, each figure beside a baseline from the same run.

Run ``python -m benchmarks.browser`` from the checkout, with the ``dev`` extra installed. To run
only some parts, name them: ``start-up``, ``clicks``, ``solver``, ``crowns`` or ``search``.
"""

import gzip
import json
import shutil
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import answers, thinking, turns
from crownbook.node import node_modules
from crownbook.sources import pages
from crownbook.static.publish import publish
from crownbook.static.site import site
from crownbook_engine.core.registry import REGISTRY
from tests.books import file_server, write_book
from tests.browser.chromium import launch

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
# From the click until the frame that shows the change has been painted.
_CLICK = """(button, watched) => new Promise((resolve) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => {
      const painted = new MessageChannel();
      painted.port1.onmessage = () => resolve(performance.now() - start);
      painted.port2.postMessage(0);
    });
  });
  const changes = { childList: true, subtree: true, characterData: true };
  watcher.observe(document.querySelector(watched), changes);
  button.click();
})"""


def spread(values: list[float], unit: str = "s") -> str:
    """Sum some timings up."""
    ranked = sorted(values)
    places = 3 if unit == "s" else 0
    figures = median(ranked), ranked[int(0.95 * (len(ranked) - 1))], ranked[-1]
    middle, most, worst = (f"{figure:.{places}f} {unit}" for figure in figures)
    return f"median {middle}, 95% within {most}, worst {worst} (n = {len(ranked)})"


def _live(browser: Browser, address: str) -> tuple[Page, tuple[float, float], set[str]]:
    """Open a page cold. Return it, its seconds until live and until drawn, and its requests."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    asked: set[str] = set()
    context.on("request", lambda request: asked.add(request.url))
    page = context.new_page()
    page.add_init_script(_STOPWATCH)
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
            weights[name] = sum(map(_gzipped, needed)) / 1e6
    bare = median(live for live, _ in rounds["bare"])
    for name, times in rounds.items():
        live, drawn = map(median, zip(*times, strict=True))
        print(
            f"{name}: {weights[name]:.1f} MB gzipped, live after {live:.2f} s "
            f"({live / bare:.2f} times bare), widgets drawn after {drawn:.2f} s"
        )


@cache
def _gzipped(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6))


def clicks(browser: Browser, address: str) -> None:
    """Print the time from a click to the redrawn table, over a person's turns against a bot."""
    with TemporaryDirectory() as book, file_server(site(write_book(Path(book), _STOCK))) as stock:
        page, _, _ = _live(browser, f"{stock.address}/book/index.html")
    go = page.get_by_role("button", name="Go", exact=True)
    times = [go.evaluate(_CLICK, ".widget-vbox") for _ in range(60)]
    print(f"Stock button to label: {spread(times, 'ms')}")
    page.context.close()

    page, _, _ = _live(browser, f"{address}/book/to_court_the_king/play.html")
    page.wait_for_timeout(4000)
    page.click('[data-action="pace"]')
    times = []
    moves = (".is-glowing", '[data-action="finish"]', '[data-action="roll"]:not([aria-disabled])')
    while len(times) < 120:
        page.wait_for_selector(f".cb-winner, .cb-die.is-open, {', '.join(moves)}", timeout=120_000)
        if page.locator(".cb-winner").count():
            page.click('[data-action="begin"]')
        page.wait_for_timeout(400)
        target = next(found for css in (*moves, ".is-open") if (found := page.locator(css)).count())
        times.append(target.last.evaluate(_CLICK, ".cb-near"))
    print(f"Click to redrawn table: {spread(times, 'ms')}")
    page.context.close()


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
            "start-up": lambda: start_up(browser, root, address),
            "clicks": lambda: clicks(browser, address),
            "solver": lambda: solver(browser, address),
            "crowns": lambda: crowns(browser, address),
            "search": lambda: search(browser, address),
        }
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
