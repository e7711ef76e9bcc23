"""Measure the tab over a five-player To Court the King, beside a tab of stock Pyodide.

Run ``python -m benchmarks.memory`` from the checkout, on Linux, with the ``dev`` extra installed.
One person follows the coach against four strong bots.
"""

from pathlib import Path
from time import monotonic

from playwright.sync_api import Browser, Page

from benchmarks.browser import bench

_ONE_PERSON = ("seat:players:5", "seat:0:person", *(f"seat:{at}:strong" for at in range(1, 5)))
# Touch the first of some actions that is on offer, even in a closed sheet, and name it.
_TOUCH = """(actions) => actions.find((action) => {
  const button = document.querySelector(`[data-action="${action}"]:not([aria-disabled])`);
  button?.click();
  return button;
})"""
_PATIENCE = 300_000
_LONGEST_GAME = 1800


def tab_megabytes(browser: Browser) -> float:
    """Give the resident memory of the largest tab, with its worker."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    tabs = (Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer")
    resident = (tab.read_text().partition("VmRSS:")[2].split() for tab in tabs if tab.exists())
    return max(int(words[0]) for words in resident if words) * 1024 / 1e6


def _open(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.goto(address)
    page.wait_for_selector("html[data-live=yes]", state="attached", timeout=_PATIENCE)
    page.wait_for_timeout(5000)
    return page


def _touch(page: Page, action: str) -> None:
    """Wait until an action is on offer, and take it."""
    page.wait_for_function(_TOUCH, arg=[action], polling=100, timeout=_PATIENCE)
    page.wait_for_timeout(300)


def play(page: Page) -> int:
    """Play a whole game. Return how many of the coach's lines were played."""
    for action in (
        "keep:sheet:settings",
        "quick",
        "seating",
        *_ONE_PERSON,
        "seat:first:0",
        "begin",
    ):
        _touch(page, action)
    lines, deadline = 0, monotonic() + _LONGEST_GAME
    while not page.locator(".cb-winner").count():
        assert monotonic() < deadline, f"The game stalled after {lines} lines"
        lines += page.evaluate(_TOUCH, ["line:0", "ask:best", "keep:sheet:coach"]) == "line:0"
        page.wait_for_timeout(300)
    return lines


def main() -> None:
    """Run the measurement."""
    with bench() as (browser, _, address):
        page = _open(browser, f"{address}/bare.html")
        print(f"Stock Pyodide: {tab_megabytes(browser):.0f} MB")
        page.context.close()
        page = _open(browser, f"{address}/book/to_court_the_king/play.html")
        before = tab_megabytes(browser)
        print(f"The table, before a game: {before:.0f} MB", flush=True)
        lines = play(page)
        page.wait_for_timeout(5000)
        after = tab_megabytes(browser)
        print(f"After {lines} of the coach's lines: {after:.0f} MB, {after - before:.0f} MB more")


if __name__ == "__main__":
    main()
