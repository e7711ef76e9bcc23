"""Time an edit to one page, from saving it to seeing it in Chromium, beside a full rebuild.

Run ``python -m benchmarks.editing`` from the checkout, with the ``dev`` extra installed. The book
is the starter with one of our chapters. To borrow others, name them as in ``_toc.yml``.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4

from playwright.sync_api import Page, sync_playwright

from crownbook.assembly import Assembly
from crownbook.new import write_starter
from crownbook.static.site import site
from tests.books import running
from tests.browser.chromium import launch

_EDITS = 5
_TARGET = 5
_PATIENCE = 300_000


def _edit(notebook: Path, words: str) -> str:
    """Put a new word before some words of a page, and return it."""
    word = f"w{uuid4().hex[:8]}"
    text = notebook.read_text(encoding="utf-8")
    assert words in text
    notebook.write_text(text.replace(words, f"{word} {words}"), encoding="utf-8")
    return word


def _seconds_to_show(page: Page, notebook: Path, words: str, shown_in: str) -> float:
    page.wait_for_selector("html[data-live=yes]")
    start, word = perf_counter(), _edit(notebook, words)
    page.locator(shown_in).get_by_text(word).first.wait_for()
    return perf_counter() - start


def main(*chapters: str) -> None:
    """Print the baseline, then each kind of edit."""
    kinds = {"prose": ("Play a few turns", "article"), "code": ("What is the chance", ".cb-output")}
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root, browser = Path(scratch), launch(playwright)
        assert browser
        write_starter(root)
        with (root / "_toc.yml").open("a", encoding="utf-8") as toc:
            toc.writelines(f"  - file: {name}\n" for name in chapters or ["book/dice_of_crowns"])
        notebook = root / "book/index.ipynb"
        site(root)  # downloads and first proofs are no part of either figure
        _edit(notebook, kinds["code"][0])
        start = perf_counter()
        site(root)
        count = len(Assembly(root).pages)
        print(f"A full rebuild of {count} pages, after one edit: {perf_counter() - start:.1f} s")
        serve = [sys.executable, "-m", "crownbook", "serve", "--book", root, "--port", "0"]
        with running(*serve) as (_, address):
            page = browser.new_page()
            page.set_default_timeout(_PATIENCE)
            page.goto(f"{address}/book/index.html")
            for kind, edit in kinds.items():
                times = [_seconds_to_show(page, notebook, *edit) for _ in range(_EDITS)]
                each = ", ".join(f"{seconds:.1f}" for seconds in times)
                verdict = "within" if max(times) <= _TARGET else "NOT all within"
                print(
                    f"An edit to {kind} on screen: median {median(times):.1f} s ({each}), ", end=""
                )
                print(f"{verdict} {_TARGET} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
