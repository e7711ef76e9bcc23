import pytest
from playwright.sync_api import expect

from crownbook.site import site
from crownbook.sources import pages
from crownbook_engine import GAMES
from tests.books import file_server, write_book
from tests.browser.steps import (
    button,
    move_a_stock_slider,
    roll_and_see_the_odds_move,
    wait_until_live,
)

SMALL_TARGETS = """[...document.querySelectorAll('.cb button, .cb summary, .cb-lab button')]
  .filter((e) => e.offsetParent && e.tabIndex >= 0 && Math.min(e.offsetWidth, e.offsetHeight) < 44)
  .map((e) => e.outerHTML.slice(0, 90))"""
STOCK = """
import ipywidgets as w
slider, name = w.IntSlider(), w.Text()
go, bad = w.Button(description="Go"), w.Button(description="Bad")
box = w.VBox([slider, name, go, bad])
def note(_):
    box.children += (w.Label(f"went at {slider.value} as {name.value}"),)
go.on_click(note)
bad.on_click(lambda _: {}["lost die"])
box
"""


def test_the_front_page_has_dice_on_its_first_screen_and_live_odds(open_page, server):
    page = open_page(f"{server.book}/../", width=360)
    expect(button(page, "roll")).to_be_in_viewport(ratio=1)
    wait_until_live(page)
    roll_and_see_the_odds_move(page)


def test_the_first_picture_needs_no_script(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/play.html", java_script_enabled=False)
    expect(button(page, "card:farmer")).to_contain_text("79%")
    assert button(page, "die:0").bounding_box()["width"] >= 44


@pytest.mark.parametrize("name", [page.name for page in pages()])
def test_each_page_comes_alive_and_fits_a_phone(open_page, server, name):
    page = open_page(f"{server.book}/../{name}.html", width=360, color_scheme="dark")
    wait_until_live(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate(SMALL_TARGETS) == []
    assert "Traceback" not in page.inner_text("body")
    assert page.locator('a[href*=".ipynb"]:visible').count() == 0


@pytest.mark.parametrize("late", [{"packages.zip"}, {"packages.zip", "widgets.js"}, {"live.js"}])
def test_early_clicks_apply_in_order(open_page, server, late):
    server.held |= late
    page = open_page(f"{server.book}/to_court_the_king/learn.html")
    if late == {"packages.zip"}:
        expect(page.locator(".cb-first")).to_have_count(0)
    for action in ("roll", "die:1", "roll"):
        button(page, action).click()
    if "live.js" not in late:
        expect(page.locator(".cb-status")).to_contain_text("Your 3 clicks are waiting")
        expect(page.locator(".cb-status progress")).to_be_visible()
    server.release.set()
    lesson = page.locator(".cb-lesson:visible").first
    expect(lesson.get_by_label("Kept 4")).to_be_visible()
    expect(lesson.locator(".cb-die.is-rolled")).to_have_count(2)
    expect(lesson.get_by_label("Keep a 4")).to_be_visible()


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", "worker.js", "widgets.js", "numpy.zip"])
def test_a_failed_load_says_so_and_a_retry_keeps_the_click(open_page, server, problems, lost):
    server.missing.add(lost)
    page = open_page(f"{server.book}/index.html")
    button(page, "roll").click()
    expect(page.locator(".cb-status")).to_contain_text("could not be downloaded")
    server.missing.clear()
    page.get_by_role("button", name="Try again").click()
    wait_until_live(page)
    expect(page.locator(".cb-die.is-rolled")).to_have_count(4)
    expect(page.locator(".tck-pin")).to_have_count(6)
    expect(page.locator(".cb-status")).to_be_hidden()
    problems.clear()


def test_stock_controls_work_early_and_late_and_a_raising_callback_is_caught(
    open_page, problems, tmp_path
):
    with file_server(site(write_book(tmp_path, STOCK))) as server:
        server.held.add("packages.zip")
        page = open_page(f"{server.address}/book/index.html")
        for _ in range(3):
            page.locator(".noUi-handle").press("ArrowRight")
        page.locator(".widget-text input").press_sequentially("<b>Ann")
        page.get_by_role("button", name="Go", exact=True).click()
        server.release.set()
        expect(page.get_by_text("went at 3 as <b>Ann")).to_be_visible()
        page.locator(".noUi-handle").press("ArrowRight")
        page.get_by_role("button", name="Go", exact=True).click()
        expect(page.get_by_text("went at 4 as <b>Ann")).to_be_visible()
        assert problems == []
        page.get_by_role("button", name="Bad").click()
        expect(page.locator(".cb-status")).to_contain_text("went wrong")
    assert "lost die" in problems.pop()


def test_a_lab_answers_its_controls_and_runs_trials(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/odds.html")
    move_a_stock_slider(page)
    button(page, "trials").click()
    expect(page.locator(".cb-trials")).to_contain_text("of 500 trials")


def test_a_refusal_links_to_its_rule(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/play.html")
    button(page, "die:0").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="TCK-7").click()
    expect(opened.value.locator("#tck-7")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("Cacciatore", "To Court the King"),
        ("Pawn+Broker", "To Court the King"),
        ("pugnale", "Dice of Crowns"),
    ],
)
def test_search_finds_a_card_by_either_name(open_page, server, name, game):
    page = open_page(f"{server.book}/../search.html?q={name}")
    expect(page.locator("#search-results")).to_contain_text(f"The rules of {game}")


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_print_on_one_sheet(open_page, server, game):
    page = open_page(f"{server.book}/{game}/rules.html")
    wait_until_live(page)
    page.emulate_media(media="print")
    expect(page.locator(".cb-printed")).to_be_visible()
    for paper in ("A4", "Letter"):
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 1
