import re

import pytest
from playwright.sync_api import expect

from crownbook.sources import pages
from tests.browser.axe import faults
from tests.browser.steps import slow, wait_until_live

SMALL_TARGETS = """[...document.querySelectorAll('.cb button, .cb summary, .cb-lab button')]
  .filter((e) => e.offsetParent && e.tabIndex >= 0 && Math.min(e.offsetWidth, e.offsetHeight) < 44)
  .map((e) => e.outerHTML.slice(0, 90))"""
# Icepool and Plotly import more of the standard library than Python starts with.
WITH_LIBRARIES = {"book/own/ask", "book/own/chart"}
# One page of each kind. The rest are slow.
QUICK = re.compile(r"index|to_court_the_king|own/(ask|dice)|binomial|python")
NAMES = [page.name if QUICK.search(page.name) else slow(page.name) for page in pages()]


def assert_the_summary_prints_on_one_sheet(page):
    page.emulate_media(media="print")
    expect(page.locator(".cb-printed")).to_be_visible()
    for paper in ("A4", "Letter"):
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 1


@pytest.mark.parametrize("name", NAMES)
def test_it_comes_alive_fits_a_phone_and_is_accessible(open_page, server, name):
    page = open_page(f"{server.book}/../{name}.html", width=360, color_scheme="dark")
    if page.wait_for_selector("footer.bd-footer-content") and page.query_selector(".cb-output"):
        wait_until_live(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    # A widget that takes another id than the build gave it loses the taps made before it was live.
    assert page.locator('[data-root$="b"] .cb-surface').count() == 0
    assert page.evaluate(SMALL_TARGETS) == []
    assert "Traceback" not in page.inner_text("body")
    assert page.locator('a[href*=".ipynb"]:not([download]):visible').count() == 0
    assert faults(page) == []
    if name not in WITH_LIBRARIES:
        assert not [path for path in server.sent if path.endswith("rest.zip")]
    if name.endswith("/rules"):
        assert_the_summary_prints_on_one_sheet(page)


def test_the_search_page_is_accessible_and_axe_can_find_a_fault(open_page, server):
    page = open_page(f"{server.book}/../search.html?q=dagger")
    page.wait_for_selector("#search-results li")
    assert faults(page) == []
    page.evaluate("document.querySelector('main').innerHTML += '<p style=color:#222>Dim</p>'")
    assert [fault.partition(":")[0] for fault in faults(page)] == ["dark color-contrast"]
