"""The static site in Firefox and WebKit. Each test leaves a screenshot in its temporary folder."""

import json

import pytest

from crownbook.static.offline import write_offline
from crownbook.static.publish import publish
from crownbook.static.site import site
from tests.books import file_server
from tests.browser.other_browsers import firefox, webkit
from tests.browser.steps import BARS

pytestmark = pytest.mark.other_browsers
LIVE = "document.documentElement.dataset.live === 'yes' && !document.querySelector('.cb-first')"
ROLL = '[data-action="roll"]'
# WebKit's driver cannot read the console, so each page keeps its own list of errors.
LISTENER = """<script>
window.errors = [];
console.error = (...words) => errors.push(words.join(" "));
addEventListener("error", (event) => errors.push(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
</script>"""


@pytest.fixture(scope="module")
def listening_site(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    publish(site(), root / "some/sub path")
    for page in root.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        page.write_text(html.replace("<script", f"{LISTENER}<script", 1), encoding="utf-8")
    write_offline(root / "some/sub path")
    return root


@pytest.fixture
def watched(listening_site):
    with file_server(listening_site) as server:
        server.book = f"{server.address}/some/sub%20path/book"
        yield server


@pytest.fixture(params=[firefox, webkit])
def tab(request, tmp_path):
    with request.param(tmp_path) as opened:
        yield opened
        (tmp_path / "screenshot.png").write_bytes(opened.screenshot())


def bars_after(tab, before=""):
    other = f"(now) => now && now !== {json.dumps(before)} && !now.includes('…')"
    return tab.wait(f"[{BARS}].find({other})")


def roll_and_see_the_odds_move(tab):
    tab.wait(LIVE)
    tab.evaluate(f"document.querySelector('{ROLL}').scrollIntoView({{ behavior: 'instant' }})")
    before = bars_after(tab)
    tab.click(ROLL)
    tab.wait("!!document.querySelector('.cb-die.is-rolled')")
    bars_after(tab, before)
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert tab.evaluate("errors") == []


@pytest.mark.parametrize("page", ["index", "to_court_the_king/play", "dice_of_crowns/learn"])
def test_a_roll_moves_the_odds(tab, watched, page):
    tab.go(f"{watched.book}/{page}.html")
    roll_and_see_the_odds_move(tab)


def test_a_saved_book_works_with_the_server_gone(tab, watched):
    tab.go(f"{watched.book}/index.html")
    saving = "document.querySelector('.cb-saving')?.textContent"
    tab.wait(f"{saving} === 'Save offline'")
    tab.click(".cb-saving")
    tab.wait(f"{saving}.includes('Saved offline')")
    watched.shutdown()
    watched.server_close()
    tab.go(f"{watched.book}/to_court_the_king/play.html")
    roll_and_see_the_odds_move(tab)
