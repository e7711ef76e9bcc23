import os
import shutil

import pytest
from playwright.sync_api import expect

from crownbook.static.offline import write_offline
from tests.books import file_server
from tests.browser.steps import (
    best_answer,
    button,
    roll_and_see_the_odds_move,
    slow,
    wait_until_live,
)

PLAY = "book/to_court_the_king/play.html"


@pytest.fixture
def own_copy(published, tmp_path):
    site = shutil.copytree(published / "some/sub path", tmp_path / "my class")
    with file_server(tmp_path) as server:
        server.site, server.home = site, f"{server.address}/my%20class"
        yield server


def save(page):
    page.get_by_role("button", name="Save offline").click()
    expect(page.locator(".cb-saving")).to_have_text("✓ Saved offline")


def publish_anew(site):
    """Give the runtime a new folder, as any change to the code does."""
    (old,) = site.glob("_static/live-*")
    old.rename(old.with_name("live-new"))
    for file in site.glob("book/**/*.html"):
        text = file.read_text(encoding="utf-8").replace(old.name, "live-new")
        file.write_text(text.replace("<h1>", "<h1>New: "), encoding="utf-8")
    write_offline(site)


def test_one_click_saves_the_whole_book(open_page, own_copy):
    page = open_page(f"{own_copy.home}/book/dice_of_crowns/rules.html")
    save(page)
    wait_until_live(page)
    own_copy.shutdown()
    own_copy.server_close()
    page.goto(f"{own_copy.home}/")
    roll_and_see_the_odds_move(page)
    page.goto(f"{own_copy.home}/search.html?q=Cacciatore")
    expect(page.locator("#search-results")).to_contain_text("To Court the King")
    expect(best_answer(page)).to_contain_text("Hunter")


@pytest.mark.slow
def test_a_new_version_replaces_the_old_whole_and_keeps_the_game(open_page, own_copy, problems):
    page = open_page(f"{own_copy.home}/{PLAY}")
    save(page)
    button(page, "roll").click()
    log = page.locator(".cb-log li").first
    expect(log).to_contain_text("You rolled")
    rolled = log.inner_text()

    publish_anew(own_copy.site)
    own_copy.sent.clear()
    page.reload()
    wait_until_live(page)
    expect(page.locator("article h1")).not_to_contain_text("New: ")
    page.get_by_role("button", name="Update the book").click()
    expect(page.locator("article h1")).to_contain_text("New: ")
    expect(log).to_have_text(rolled)
    unmoved = [path for path in own_copy.sent if "/live-new/" not in path]
    assert not [path for path in unmoved if path.endswith(".css")], "unchanged files stay"
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_half_published_version_is_not_saved(open_page, own_copy):
    (own_copy.site / PLAY).write_text("A page of another version")
    page = open_page(f"{own_copy.home}/search.html")
    page.get_by_role("button", name="Save offline").click()
    expect(page.get_by_role("alert")).to_contain_text(f"{PLAY} could not be downloaded as it was")
    expect(page.locator(".cb-saving")).to_have_text("Save offline")
    assert page.evaluate("caches.keys()") == []


@pytest.mark.slow
@pytest.mark.parametrize("cleared", ["all", "one file"])
def test_a_cleared_copy_is_not_called_saved_and_can_be_saved_again(open_page, own_copy, cleared):
    page = open_page(f"{own_copy.home}/search.html")
    save(page)
    clear = """async (all) => {
      const [name] = await caches.keys(), shelf = await caches.open(name);
      await (all ? caches.delete(name) : shelf.delete((await shelf.keys())[0]));
      dispatchEvent(new Event("focus"));
    }"""
    page.evaluate(clear, cleared == "all")
    expect(page.locator(".cb-saving")).to_have_text("Save offline")
    page.reload()
    save(page)
    own_copy.shutdown()
    own_copy.server_close()
    page.goto(f"{own_copy.home}/{PLAY}")
    wait_until_live(page)


@pytest.mark.slow
def test_a_cleared_copy_does_not_hide_a_new_version(open_page, own_copy):
    page = open_page(f"{own_copy.home}/{PLAY}")
    save(page)
    wait_until_live(page)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    publish_anew(own_copy.site)
    page.reload()
    expect(page.locator("article h1")).to_contain_text("New: ")
    wait_until_live(page)


@pytest.mark.parametrize("away", [False, slow(True)], ids=["on the next page", "between pages"])
def test_a_save_that_fails_after_a_page_turn_says_so(open_page, own_copy, away):
    own_copy.held.add("numpy.zip")
    own_copy.missing.add("numpy.zip")
    page = open_page(f"{own_copy.home}/search.html")
    page.get_by_role("button", name="Save offline").click()
    expect(page.locator(".cb-saving")).to_contain_text("%")
    if away:
        page.goto(f"{own_copy.home}/404.html")
        own_copy.release.set()
        page.evaluate("""async () => {
          while ((await navigator.serviceWorker.getRegistration())?.installing);
        }""")
    page.goto(f"{own_copy.home}/genindex.html")
    if not away:
        expect(page.locator(".cb-saving")).to_contain_text("Saving…")
        own_copy.release.set()
    cause = "did not finish" if away else "numpy.zip could not be downloaded"
    expect(page.get_by_role("alert")).to_contain_text(cause)
    page.reload()
    expect(page.locator(".cb-saving")).to_have_text("Save offline")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("late", ["snapshot.bin", slow("worker.js"), slow("widgets.js")])
def test_a_page_whose_files_are_gone_offers_a_reload(open_page, own_copy, problems, late):
    own_copy.held.add(late)
    name = "book/to_court_the_king/odds.html" if late == "widgets.js" else PLAY
    page = open_page(f"{own_copy.home}/{name}")
    expect(page.locator(".cb-status")).to_contain_text("Setting the table")
    publish_anew(own_copy.site)
    own_copy.release.set()
    expect(page.locator(".cb-status")).to_contain_text("the book has a new version")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("article h1")).to_contain_text("New: ")
    wait_until_live(page)
    problems.clear()


def test_a_damaged_file_in_the_browsers_cache_is_fetched_again(open_page, own_copy, problems):
    (part,) = own_copy.site.glob("_static/live-*/part-kit.zip")
    whole = part.read_bytes()
    part.write_bytes(whole[:100])
    os.utime(part, (0, 0))  # so old that the browser will trust its copy
    page = open_page(f"{own_copy.home}/{PLAY}")
    expect(page.locator(".cb-status")).to_contain_text("part-kit.zip is damaged")
    part.write_bytes(whole)
    page.get_by_role("button", name="Try again").click()
    wait_until_live(page)
    assert all("is damaged" in problem for problem in problems)
    problems.clear()
