"""Under Voila, a page that cannot work says so and comes back. The server has one seat."""

import re
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.books import small_app
from tests.browser.network import network_to
from tests.browser.steps import button

TABLE = "from crownbook_widgets import to_court_the_king as court\n\ncourt.play()"
# The page hears nothing from its websocket until it calls `arrive`.
LATE_SOCKET = """{
  const arrival = new Promise((resolve) => { window.arrive = resolve; });
  for (const name of ["onopen", "onmessage"]) {
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, name);
    Object.defineProperty(WebSocket.prototype, name, {
      set(heed) { set.call(this, (event) => arrival.then(() => heed(event))); },
    });
  }
}"""
EXPECTED = re.compile(r"Failed to load resource|WebSocket connection")


@pytest.fixture(autouse=True)
def failed_requests_are_expected(problems):
    yield
    problems[:] = [problem for problem in problems if not EXPECTED.search(problem)]


@pytest.fixture
def app(tmp_path):
    with small_app(tmp_path, TABLE) as started:
        yield started


def slip(page):
    return page.locator("#cb-trouble")


def kernel(page):
    return page.evaluate("jupyterapp.widgetManager.kernel.id")


def dice(page):
    """The dice on the table, once it takes taps and has nothing more to work out."""
    expect(slip(page)).to_be_hidden()
    rolled = page.locator(".cb-die.is-rolled:visible")
    expect(rolled.first).to_be_visible()
    expect(page.locator("[inert]")).to_have_count(0)
    return rolled.evaluate_all("(dice) => dice.map((die) => die.ariaLabel)")


def rolled(page):
    button(page, "roll").press("Enter")
    before = dice(page)
    assert all(before)
    # The page asks after its kernel only when both have been quiet for a while.
    page.evaluate("""new Promise((idle) => jupyterapp.widgetManager.kernel.anyMessage.connect(
      (_, { msg }) => msg.header.msg_type === "kernel_info_reply" && idle()))""")
    return before


def answers(page):
    touches = page.get_attribute(".cb-main", "data-touches")
    button(page, "seating").press("Enter")
    expect(page.locator(".cb-main")).not_to_have_attribute("data-touches", touches)
    button(page, "seating").press("Enter")
    expect(page.locator(".cb-seating")).to_have_count(0)


@pytest.mark.slow
def test_a_drop_is_said_and_the_game_goes_on_in_its_kernel_or_else_from_its_save(open_page, app):
    with network_to(app[1]) as network:
        page = open_page(network.address, width=360)
        before, first = rolled(page), kernel(page)
        network.cut()
        expect(slip(page)).to_contain_text("The connection to the server is lost")
        expect(slip(page)).to_be_in_viewport(ratio=1)
        expect(page.locator(".cb-surface").first).to_have_attribute("inert", "")
        network.mend()
        assert dice(page) == before
        answers(page)
        assert kernel(page) == first

        # This time nobody is told, and a tap is lost on the way.
        network.stall()
        button(page, "seating").press("Enter")
        expect(slip(page)).to_contain_text("The server is not answering")
        network.cut()
        expect(slip(page)).to_contain_text("is lost")
        with page.expect_event("load"):
            network.mend()
        assert dice(page) == before
        answers(page)
        assert kernel(page) != first


@pytest.mark.slow
def test_a_reload_keeps_its_seat_and_a_dead_kernel_is_replaced_but_not_for_ever(open_page, app):
    def kill():
        (process,) = psutil.Process(app[0].pid).children()
        process.kill()

    page = open_page(app[1])
    button(page, "roll").press("Enter")
    before = dice(page)
    assert page.reload().status == 200
    assert dice(page) == before
    with page.expect_event("load"):
        kill()
    assert dice(page) == before
    page.evaluate("history.state.reloaded = Date.now()")  # however slow this machine is
    kill()
    expect(slip(page)).to_contain_text("lost its place on the server")
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()
    assert dice(page) == before


@pytest.mark.slow
def test_an_idle_page_notices_a_stall_and_carries_on_after_it(open_page, app):
    with network_to(app[1]) as network:
        page = open_page(network.address)
        before, first = rolled(page), kernel(page)
        network.stall()
        expect(slip(page)).to_contain_text("The server is not answering")
        network.mend()
        assert dice(page) == before
        expect(page.locator(".cb-surface :focus")).to_have_count(1)
        answers(page)
        assert kernel(page) == first


@pytest.mark.slow
def test_an_attempt_that_failed_does_not_come_back_to_break_the_new_connection(open_page, app):
    with network_to(app[1]) as network:
        page = open_page(f"{network.address}/nowhere")
        page.wait_for_load_state()
        page.clock.install()
        page.goto(network.address)
        rolled(page)
        with page.expect_console_message(lambda said: "WebSocket connection" in said.text):
            network.cut()
        for _ in range(3):
            page.wait_for_event("requestfailed")
        network.mend()
        dice(page)
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        page.clock.fast_forward("01:00")
        for _ in range(3):
            answers(page)
        assert sockets == []


@pytest.mark.slow
def test_a_first_connection_that_comes_late_is_said_and_still_sets_the_table(open_page, app):
    page = open_page(f"{app[1]}/nowhere")
    page.wait_for_load_state()
    page.add_init_script(LATE_SOCKET)
    page.goto(app[1])
    expect(slip(page)).to_contain_text("slow to start")
    page.evaluate("arrive()")
    answers(page)
    expect(slip(page)).to_be_hidden()


@pytest.mark.slow
def test_a_restarted_server_gets_its_readers_back(open_page, tmp_path):
    with small_app(tmp_path, TABLE) as (_, address):
        page = open_page(address)
        before = rolled(page)
    expect(slip(page)).to_contain_text("is lost")
    with small_app(tmp_path, TABLE, port=urlsplit(address).port):
        assert dice(page) == before
        answers(page)


@pytest.mark.slow
def test_a_page_turn_keeps_its_seat_and_a_waiting_reader_gets_it_afterwards(open_page, app):
    page = open_page(app[1])
    answers(page)
    waiting = open_page(app[1])
    expect(waiting.get_by_text("Every seat is taken")).to_be_visible()
    for _ in range(2):
        with page.expect_event("load"):
            page.get_by_role("link", name="Crownbook").click()
        answers(page)
    page.goto("about:blank")
    answers(waiting)


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["kernel", "script", "status"])
def test_a_page_that_cannot_start_says_so_and_can_be_tried_again(
    open_page, app, tmp_path, problems, lost
):
    page = open_page(f"{app[1]}/nowhere")
    page.wait_for_load_state()
    dud = tmp_path / "book/ipykernel_launcher.py"
    if lost == "kernel":
        dud.touch()
    else:
        page.route("**/voila.js" if lost == "script" else "**/api/kernels/*", lambda r: r.abort())
    page.goto(app[1])
    expect(slip(page)).to_contain_text("This page could not start")
    dud.unlink(missing_ok=True)
    page.unroute_all()
    problems.clear()
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()
    answers(page)
