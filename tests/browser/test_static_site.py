import re
from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from crownbook.static.site import site
from tests.books import file_server, write_book
from tests.browser.chromium import chromium_path
from tests.browser.steps import (
    button,
    move_a_stock_slider,
    roll_and_see_the_odds_move,
    slow,
    wait_until_live,
)

STOCK = """
import colorsys, ipywidgets as w
slider, name = w.IntSlider(), w.Text()
go, bad = w.Button(description="Go"), w.Button(description="Bad")
box = w.VBox([slider, name, go, bad])
def note(_):
    box.children += (w.Label(f"went at {slider.value} as {name.value}"),)
go.on_click(note)
bad.on_click(lambda _: {}["lost die"])
box
"""
SOLVING = """
from crownbook_widgets.kit.markup import button
from crownbook_widgets.kit.surface import Surface
class Solver(Surface):
    total = 0
    def draw(self):
        return button("solve", f"Solved: {self.total}")
    def act(self, *_):
        self.jobs.start("solve", self.solve)
    def solve(self):
        import numpy
        self.total += numpy.arange(4).sum()
        yield
solver = Solver()
solver.show()
solver
"""
GROWING = """
import ipywidgets as w
class Grower(Surface):
    def draw(self):
        return button("grow", "Grow")
    def act(self, *_):
        stock = w.Button(description="Stock")
        stock.on_click(lambda _: setattr(stock, "description", "Pressed"))
        box.children += (stock,)
box = w.VBox([Grower()])
box.children[0].show()
box
"""
OWN_WIDGET = """
import anywidget, psygnal, traitlets
class Mine(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      const button = el.appendChild(document.createElement("button"));
      button.textContent = "Mine";
      button.onclick = () => model.send({});
      model.on("change:said", () => button.append(" ", model.get("said")));
    } }'''
    said = traitlets.Unicode().tag(sync=True)
mine = Mine()
mine.on_msg(lambda *_: setattr(mine, "said", psygnal.__version__))
mine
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


@pytest.mark.parametrize("late", [{"snapshot.bin"}, slow({"live.js"})])
def test_early_clicks_apply_in_order(open_page, server, late):
    server.held |= late
    page = open_page(f"{server.book}/to_court_the_king/learn.html")
    if late == {"snapshot.bin"}:
        expect(page.locator(".cb-first")).to_have_count(0)
    lesson = page.locator(".cb-lesson:visible").first
    for action in ("roll", "die:1", "roll"):
        button(lesson, action).click()
    if "live.js" not in late:
        expect(page.locator(".cb-status")).to_contain_text("Your 3 clicks are waiting")
        expect(page.locator(".cb-status progress")).to_be_visible()
    server.release.set()
    expect(lesson.locator(".tck-tray")).to_contain_text("total 4: 4")
    expect(lesson.locator(".cb-die.is-rolled")).to_have_count(2)
    expect(lesson.get_by_label("Keep a 4")).to_be_visible()


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", slow("worker.js")])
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


@pytest.mark.parametrize("lost", [slow("widgets.js"), slow("numpy.zip")])
def test_a_lost_manager_or_solver_says_so_and_a_retry_keeps_the_click(
    open_page, problems, tmp_path, lost
):
    with file_server(site(write_book(tmp_path, SOLVING, STOCK))) as server:
        server.missing.add(lost)
        page = open_page(f"{server.address}/book/index.html")
        button(page, "solve").click()
        expect(page.locator(".cb-status")).to_contain_text(f"{lost} could not be downloaded")
        server.missing.clear()
        page.get_by_role("button", name="Try again").click()
        wait_until_live(page)
        expect(button(page, "solve")).to_have_text("Solved: 6")
        expect(page.locator(".cb-status")).to_be_hidden()
    problems.clear()


def test_the_first_tap_has_the_line_to_itself_and_the_rest_follows(open_page, server):
    def fetched():
        return {path.rpartition("/")[2] for path in server.sent}

    server.held.add("snapshot.bin")
    page = open_page(f"{server.book}/to_court_the_king/play.html")
    button(page, "roll").click()
    expect(page.locator(".cb-first")).to_have_count(0)
    slip = page.locator(".cb-status")
    expect(slip).to_contain_text(re.compile(r"Your click is waiting\.[34]\.\d of \d\.\d MB"))
    expect(button(page, "roll")).to_have_class(re.compile("is-waiting"))
    assert slip.bounding_box()["y"] < 48
    assert not fetched() & {"numpy.zip", "plotly.js"}
    with page.context.expect_event("request", lambda asked: asked.url.endswith("numpy.zip")):
        server.release.set()
    expect(page.locator(".cb-die.is-rolled")).to_have_count(3)
    assert "widgets.js" not in fetched()


@pytest.mark.slow
def test_the_manager_takes_over_when_python_adds_a_stock_control(open_page, tmp_path):
    with file_server(site(write_book(tmp_path, SOLVING, GROWING))) as server:
        page = open_page(f"{server.address}/book/index.html")
        button(page, "solve").click()
        expect(button(page, "solve")).to_have_text("Solved: 6")
        assert not [path for path in server.sent if path.endswith("widgets.js")]
        button(page, "grow").click()
        page.get_by_role("button", name="Stock", exact=True).click()
        expect(page.get_by_role("button", name="Pressed")).to_be_visible()
        wait_until_live(page)
        expect(button(page, "solve")).to_have_text("Solved: 6")
        button(page, "solve").click()
        expect(button(page, "solve")).to_have_text("Solved: 12")


@pytest.mark.slow
def test_a_library_left_out_of_the_snapshot_is_still_there(open_page, tmp_path):
    with file_server(site(write_book(tmp_path, OWN_WIDGET))) as server:
        page = open_page(f"{server.address}/book/index.html")
        page.get_by_role("button", name="Mine").click()
        expect(page.get_by_role("button", name=f"Mine {version('psygnal')}")).to_be_visible()


@pytest.mark.parametrize("screen", [(1366, 650), (390, 720)])
def test_the_sidebar_shows_the_current_chapter(open_page, server, screen):
    page = open_page(f"{server.book}/../404.html")
    page.set_viewport_size({"width": screen[0], "height": screen[1]})
    for name in ("courtisans/learn", "to_court_the_king/rules"):
        page.goto(f"{server.book}/{name}.html")
        if screen[0] < 960:
            page.locator(".primary-toggle:visible").click()
        links = page.locator(".bd-sidenav:has(a.current) a")
        for link in (links.first, links.last):
            expect(link).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
def test_stock_controls_work_early_and_late_and_a_raising_callback_is_caught(
    open_page, problems, tmp_path
):
    with file_server(site(write_book(tmp_path, STOCK))) as server:
        server.held.add("snapshot.bin")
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
    assert any(path.endswith("rest.zip") for path in server.sent), "colorsys comes on demand"


def test_a_second_page_downloads_no_runtime_again(browser, server, tmp_path):
    """With a profile of its own, as a private window's cache is too small."""
    options = {"executable_path": chromium_path()}
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
        for name in ("learn", "play"):
            server.sent.clear()
            context.pages[0].goto(f"{server.book}/dice_of_crowns/{name}.html")
            wait_until_live(context.pages[0])
            runtime = {path.rpartition("/")[2] for path in server.sent} - {"numpy.zip", "plotly.js"}
            assert "snapshot.bin" in runtime if name == "learn" else runtime == {"play.html"}


@pytest.mark.slow
def test_a_lab_answers_its_controls_and_runs_trials(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/odds.html")
    move_a_stock_slider(page)
    button(page, "trials").click()
    expect(page.locator(".cb-trials")).to_contain_text("of 500 trials")


@pytest.mark.parametrize("early", [False, slow(True)], ids=["in a later picture", "in the first"])
def test_a_refusal_links_to_its_rule(open_page, server, early):
    page = open_page(f"{server.book}/to_court_the_king/play.html", width=390)
    if not early:
        wait_until_live(page)
        button(page, "keep:sheet:log").click()
        expect(page.locator(".cb-sheet.is-open")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator(".cb-sheet.is-open")).to_have_count(0)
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


def test_a_wrong_address_leads_back_to_the_book_under_any_path(open_page, server, problems):
    server.not_found = (site() / "404.html").read_text(encoding="utf-8")
    page = open_page(f"{server.book}/book/nowhere/index.html")
    expect(page.get_by_role("link")).to_have_attribute("href", f"{server.book}/index.html")
    problems.clear()
