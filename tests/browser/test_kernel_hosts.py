import os
import sys

import psutil
import pytest
from playwright.sync_api import expect

from crownbook.sources import ROOT
from tests.books import running
from tests.browser.steps import ask_at_the_table, move_a_stock_slider, roll_and_see_the_odds_move

# The widget manager looks for a model every 100 ms, for 2 s. Here its first wait outlasts those,
# and the kernel is asked for the models only during that wait.
BUSY_MACHINE = """{
  const later = setTimeout, send = WebSocket.prototype.send;
  let begin;
  const waiting = new Promise((resolve) => { begin = resolve; });
  window.setTimeout = (job, delay, ...rest) => {
    const looking = delay === 100 && new Error().stack.includes("get_model");
    if (looking) begin();
    return later(job, looking ? 2500 : delay, ...rest);
  };
  WebSocket.prototype.send = function (frame) { waiting.then(() => send.call(this, frame)); };
}"""


def test_voila_opens_on_the_front_page_with_the_books_navigation(open_page, voila):
    page = open_page(voila[1])
    roll_and_see_the_odds_move(page)
    page.get_by_role("navigation").get_by_text("To Court the King").click()
    page.get_by_role("navigation").get_by_role("link", name="Play").first.click()
    expect(page.locator("[aria-current=page]")).to_have_text("Play")
    roll_and_see_the_odds_move(page)
    assert page.evaluate("document.fonts.check('16px Alegreya') && document.fonts.size > 0")
    assert "import" not in page.inner_text("main")


@pytest.mark.parametrize("screen", [(1366, 650), (390, 720)])
def test_voila_gives_a_table_the_screen_and_shows_the_current_chapter(open_page, voila, screen):
    page = open_page(f"{voila[1]}/voila/render/courtisans/play.ipynb")
    page.set_viewport_size({"width": screen[0], "height": screen[1]})
    expect(page.locator(".cb-main").first).to_be_visible()
    assert page.locator(".cb-race").first.bounding_box()["y"] <= 60
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    links = page.locator(".cb-rail details[open] a")
    if screen[0] < 960:
        assert page.locator(".cb-rail").bounding_box()["height"] == 48
        expect(links.first).to_be_hidden()
        page.get_by_role("button", name="Contents").click()
    for link in (links.first, links.last):
        expect(link).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    expect(links.first).to_be_visible(visible=screen[0] >= 960)


@pytest.mark.slow
def test_stock_controls_work_under_voila_on_a_phone(open_page, voila):
    page = open_page(f"{voila[1]}/voila/render/to_court_the_king/odds.ipynb", width=360)
    move_a_stock_slider(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
def test_voila_plays_in_a_browser_that_cannot_join_abort_signals(open_page, voila, problems):
    page = open_page(f"{voila[1]}/nowhere")
    page.wait_for_load_state()
    problems.clear()
    page.add_init_script("delete AbortSignal.any")
    page.goto(voila[1])
    roll_and_see_the_odds_move(page)


def test_a_link_to_a_rule_finds_it_under_voila(open_page, voila):
    page = open_page(f"{voila[1]}/voila/render/to_court_the_king/rules.ipynb#tck-22")
    expect(page.locator(".cb-felt")).to_be_visible()
    expect(page.locator("#tck-22")).to_be_in_viewport()


@pytest.mark.slow
def test_a_link_in_the_prose_finds_its_heading_under_voila(open_page, voila):
    page = open_page(f"{voila[1]}/voila/render/to_court_the_king/table.ipynb")
    expect(page.locator(".cb-frame").first).to_be_visible()
    page.get_by_role("link", name="rules", exact=True).click()
    expect(page.get_by_role("heading", name="Rulings")).to_be_in_viewport()


@pytest.mark.slow
def test_a_page_survives_a_late_model_and_a_damaged_link(open_page, voila, problems):
    page = open_page(f"{voila[1]}/nowhere")
    page.wait_for_load_state()
    problems.clear()
    page.add_init_script(BUSY_MACHINE)
    page.goto(f"{voila[1]}/#open=%")
    table = page.locator(".cb-surface")
    expect(table.or_(page.get_by_text("model not found")).first).to_be_visible()
    assert table.count()
    assert page.title().endswith("— Crownbook")


def test_a_wrong_address_leads_back_to_the_book(open_page, voila, problems):
    page = open_page(f"{voila[1]}/voila/render/nowhere.ipynb")
    expect(page.get_by_role("link", name="Back to the front page")).to_be_visible()
    assert "404" in problems.pop()


def test_a_kernel_ends_when_its_tab_closes(open_page, voila):
    server = psutil.Process(voila[0].pid)
    others = set(server.children())
    page = open_page(f"{voila[1]}/voila/render/index.ipynb")
    expect(page.locator(".cb-board")).to_be_visible()
    (kernel,) = set(server.children()) - others
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    _, alive = psutil.wait_procs([kernel], timeout=45)
    assert alive == []


def test_the_play_page_works_in_jupyterlab(open_page, problems, tmp_path):
    (tmp_path / "play.ipynb").write_bytes((ROOT / "book/to_court_the_king/play.ipynb").read_bytes())
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTERLAB_WORKSPACES_DIR")
    env = os.environ | dict.fromkeys(homes, str(tmp_path / ".jupyter"))
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--IdentityProvider.token=test",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with running(sys.executable, "-m", "jupyterlab", *options, cwd=tmp_path, env=env) as (_, lab):
        page = open_page(f"{lab}/lab/tree/play.ipynb?token=test")
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        roll_and_see_the_odds_move(page)
        ask_at_the_table(page, "Cacciatore", "TCK-11")
        seen = list(problems)
        page.goto("about:blank")
    problems[:] = seen
