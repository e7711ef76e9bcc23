"""Put a class on ``crownbook app``, beside the same class on a page with no code.

Run ``python -m benchmarks.voila [READERS]`` from the checkout, on Linux, with the ``dev`` extra
installed. Memory is the proportional set size of the server and its kernels, so a page that
several of them share is counted once. It fails if readers meet, or if a kernel outlives its tab.
"""

import re
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from websocket import WebSocketBadStatusException

from crownbook.sources import ROOT
from tests.books import running, write_book
from tests.voila_reader import Reader

_PAGES = ["to_court_the_king/play.ipynb", "dice_of_crowns/play.ipynb"]
_CLICKS = 12
_BUTTON = re.compile(r'<button[^>]* data-action="([^"]+)"([^>]*)>')
_NOT_PLAY = {"seating", "undo", "keep", "ask"}
_SERVE = """import pathlib, sys, crownbook.app.serve
crownbook.app.serve.serve_app("127.0.0.1", 0, pathlib.Path(sys.argv[1]), int(sys.argv[2]))"""


def _megabytes(server: psutil.Process) -> float:
    processes = [server, *server.children(recursive=True)]
    return sum(process.memory_full_info().pss for process in processes) / 1e6


def _table(reader: Reader) -> str:
    return next(w for w in reader.having("html") if _BUTTON.search(reader.widgets[w]["html"]))


def _picture(reader: Reader) -> str:
    return str(reader.widgets[_table(reader)]["html"])


def _click(reader: Reader, random: Random) -> None:
    """Click a button that the table puts forward, or else any that plays, and await the odds."""
    buttons = [
        (action, "data-next" in rest)
        for action, rest in _BUTTON.findall(_picture(reader))
        if action.partition(":")[0] not in _NOT_PLAY and "aria-disabled" not in rest
    ]
    action, _ = random.choice([button for button in buttons if button[1]] or buttons)
    reader.wait_for(reader.tell(_table(reader), action=action))
    reader.settle()


def _play(reader: Reader) -> None:
    reader.wait_for(reader.tell(_table(reader), need="plotly"))
    for surface in reader.having("shelves"):
        nothing = dict.fromkeys(reader.widgets[surface]["shelves"])
        reader.wait_for(reader.tell(surface, found=nothing, link="", quiet=True))
    for surface in reader.having("html"):
        reader.wait_for(reader.tell(surface, tick=True))
    reader.settle()
    random = Random(0)
    for _ in range(_CLICKS):
        _click(reader, random)


def _check_apart(readers: list[Reader], address: str) -> None:
    first, *others = readers
    before = [_picture(reader) for reader in readers]
    for other in others:
        first.tell(_table(other), action="undo")
    first.wait_for(first.tell(_table(first), action="undo"))
    for reader in readers:
        reader.refresh()
    moved = [reader for reader, was in zip(readers, before, strict=True) if _picture(reader) != was]
    assert moved == [first], "one reader's click must change their table, and no other"

    owners = {widget: reader for reader in readers for widget in reader.widgets}
    heard = [(reader, message.content) for reader in readers for message in reader.heard]
    foreign = sum(owners.get(said.get("comm_id", ""), who) is not who for who, said in heard)
    joined = 0
    for reader in readers:
        with suppress(WebSocketBadStatusException):
            Reader(address).connect(reader.kernel)
            joined += 1
    print(f"  {len(set(before))} different tables; one reader's click changed {len(moved)}")
    print(f"  {foreign} of {len(heard)} messages were about another reader's widget")
    print(f"  {joined} of {len(readers)} strangers joined a kernel whose id they were given")
    assert not foreign
    assert not joined


def _measure(root: Path, names: list[str], count: int, *, play: bool) -> None:
    with running(sys.executable, "-c", _SERVE, root, str(count)) as (process, address):
        server = psutil.Process(process.pid)
        readers = [Reader(address) for _ in range(count)]
        empty = _megabytes(server)

        def everyone(step: str, do: Callable[[Reader], object]) -> None:
            start = perf_counter()
            with ThreadPoolExecutor(count) as pool:
                list(pool.map(do, readers))
            took, total = perf_counter() - start, _megabytes(server)
            each = (total - empty) / count
            print(f"  {step} in {took:.0f} s: {total:.0f} MB, {each:.0f} MB a reader", flush=True)

        print(f"  nobody: {empty:.0f} MB")
        everyone("opened", lambda reader: reader.open(names[readers.index(reader) % len(names)]))
        if play:
            everyone(f"clicked {_CLICKS} times", _play)
            _check_apart(readers, address)
        kernels, start = server.children(), perf_counter()
        with ThreadPoolExecutor(count) as pool:
            list(pool.map(Reader.close, readers))
        _, alive = psutil.wait_procs(kernels, timeout=60)
        left = f"{len(alive)} of {len(kernels)} kernels left"
        print(f"  closed in {perf_counter() - start:.0f} s: {_megabytes(server):.0f} MB, {left}")
        assert not alive


def main(count: int = 30) -> None:
    """Print the baseline, then the book's figures."""
    print(f"{count} readers at once, on a page with no code")
    with TemporaryDirectory() as scratch:
        bare = write_book(Path(scratch))
        (bare / "_toc.yml").write_text("root: book/index\nparts: []\n", encoding="utf-8")
        _measure(bare, ["index.ipynb"], count, play=False)
    print(f"{count} readers at once, spread over {', '.join(_PAGES)}")
    _measure(ROOT, _PAGES, count, play=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
