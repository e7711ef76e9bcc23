"""The snapshot is made under Node, and must suit the engine that restores it, or say why not."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium_path
from tests.browser.steps import button, roll_and_see_the_odds_move, wait_until_live

PROBE = """async ([runtime, old]) => {
  const source = `
    const construct = (Module, [bytes]) => {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new Error("No GC");
      return new Module(bytes);
    };
    if (${old}) WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
    const { pyodide } = await (await import("${runtime}/python.js")).startPython([]);
    const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET } = pyodide._module;
    const at = __PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
    postMessage([HEAP32[at / 4] > 0, pyodide.runPython("'-'.join(sorted('625'))")]);`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(script, { type: "module" });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve(message);
    setTimeout(resolve, 60_000, "No answer");
  });
}"""
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
AGENTS = {
    "iPhone": f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) {WEBKIT} Safari/604.1",
    "iPad": f"{MAC} {WEBKIT} Safari/605.1.15",
    "Chrome on a Mac": f"{MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36",
}


@pytest.mark.parametrize(
    ("engine", "uses_gc"),
    [("Chrome on a Mac", True), ("old", False), ("iPhone", False), ("iPad", False)],
)
def test_python_calls_c_in_the_way_that_its_browser_can(
    open_page, server, published, engine, uses_gc
):
    (runtime,) = published.glob("*/*/_static/live-*")
    page = open_page(f"{server.book}/../genindex.html", user_agent=AGENTS.get(engine))
    page.wait_for_load_state()
    found = page.evaluate(PROBE, [f"{server.book}/../_static/{runtime.name}", engine == "old"])
    assert found == [uses_gc, "2-5-6"]


def test_the_book_plays_as_on_an_old_iphone(open_page, server):
    page = open_page(f"{server.book}/../404.html", user_agent=AGENTS["iPhone"])
    page.add_init_script("delete AbortSignal.any")
    page.goto(f"{server.book}/index.html")
    wait_until_live(page)
    roll_and_see_the_odds_move(page)
    page.goto(f"{server.book}/to_court_the_king/odds.html")
    wait_until_live(page)


@pytest.mark.parametrize("flag", ["--wasm-max-mem-pages=300", "--jitless"])
def test_a_browser_that_cannot_start_python_says_so(browser, server, flag):
    options = {"executable_path": chromium_path(), "args": [f"--js-flags={flag}"]}
    with browser.browser_type.launch(**options) as weak:
        page = weak.new_page()
        page.goto(f"{server.book}/index.html")
        expect(page.locator(".cb-status")).to_contain_text("This browser could not start")
        expect(page.locator(".cb-status")).to_contain_text("Safari 16.4")
        expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.parametrize(
    ("lack", "name"),
    [
        ("AbortSignal.prototype.throwIfAborted", "to_court_the_king/odds"),
        ("URL.createObjectURL", "index"),
        ("ResizeObserver", "index"),
    ],
)
def test_a_table_that_cannot_be_drawn_says_so(open_page, server, problems, lack, name):
    page = open_page(f"{server.book}/../404.html")
    page.add_init_script(f"delete globalThis.{lack}")
    page.goto(f"{server.book}/{name}.html")
    expect(page.locator(".cb-status")).to_contain_text("a table could not be drawn")
    page.goto("about:blank")
    problems.clear()


def test_python_that_dies_in_mid_game_says_so_and_a_reload_mends_it(open_page, server, problems):
    page = open_page(f"{server.book}/index.html")
    wait_until_live(page)
    page.workers[0].evaluate("() => { JSON.parse = () => { throw Error('out of memory'); }; }")
    button(page, "roll").click()
    expect(page.locator(".cb-status")).to_contain_text("stopped working: out of memory")
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    wait_until_live(page)
    problems.clear()
