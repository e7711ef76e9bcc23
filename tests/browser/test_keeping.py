"""Saves and links, through a real browser's storage and address bar."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.steps import button, slow, wait_until_live
from tests.widgets.tables import SAMPLES, between_people, move_on, quiet_table, shared

BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No') } })"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def roll(page):
    button(page, "roll").click()
    log = page.locator(".cb-log li").first
    expect(log).to_contain_text("You rolled")
    return log.inner_text()


def dice(page):
    return page.locator(".cb-board .cb-die").evaluate_all("(all) => all.map((d) => d.ariaLabel)")


def share(page):
    button(page, "keep:share").click()
    return page.get_by_label("The link").input_value()


@pytest.mark.parametrize("address", ["static", slow("voila")], indirect=True)
def test_a_game_survives_a_reload_and_travels_as_a_link(open_page, address):
    page = open_page(address("to_court_the_king/play"))
    rolled = roll(page)
    shown, link = dice(page), share(page)
    page.reload()
    expect(page.locator(".cb-log li").first).to_have_text(rolled)

    page.goto(link[:-9])
    expect(page.locator(".cb-preface")).to_contain_text("damaged")
    expect(page.locator(".cb-log li").first).to_have_text(rolled)

    other = open_page(link)
    expect(other.locator(".cb-die.is-open").first).to_be_visible()
    assert dice(other) == shown
    assert "#" not in other.url


@pytest.mark.slow
def test_progress_survives_a_reload(open_page, address):
    page = open_page(address("dice_of_crowns/learn"))
    lesson = page.locator(".cb-lesson:visible", has_text="Make sure of your token")
    lesson.locator('[data-action="stop"]').click()
    expect(lesson).to_contain_text("Solved.")
    page.reload()
    expect(lesson).to_contain_text("✓ Solved")


@pytest.mark.slow
def test_a_lab_setting_travels_as_a_link(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/odds.html")
    page.locator(".noUi-handle").first.press("ArrowRight")
    expect(page.locator(".cb-answer")).to_contain_text("With 6 dice")
    other = open_page(share(page))
    expect(other.locator(".cb-answer")).to_contain_text("With 6 dice")
    expect(other.locator(".widget-readout").first).to_have_text("6")
    assert faults(other) == []


def test_a_typed_name_stays_text(open_page, server):
    page, name = open_page(f"{server.book}/dice_of_crowns/play.html"), '"><img src=x>{0}'
    wait_until_live(page)
    for action in ("seating", "seat:1:person"):
        button(page, action).click()
    page.get_by_label("Amber’s name").fill(name)
    assert faults(page) == []
    for action in ("seat:first:0", "begin", "roll"):
        button(page, action).click()
    expect(page.locator(".cb-log")).to_contain_text(f"{name} rolled")
    assert page.locator(".cb img").count() == 0


@pytest.mark.parametrize("storage", [BLOCKED, slow(FULL)], ids=["blocked", "full"])
def test_play_goes_on_without_storage(open_page, server, problems, storage):
    page = open_page(f"{server.book}/../genindex.html")
    page.wait_for_load_state()
    page.add_init_script(storage)
    page.goto(f"{server.book}/to_court_the_king/play.html")
    roll(page)
    expect(page.locator(".cb-preface")).to_contain_text("not keeping your place")
    button(page, "die:0").click()
    for action in ("seating", "seat:first:0", "begin", "keep:back"):
        button(page, action).click()
    expect(page.locator(".cb-log")).to_contain_text("kept")
    # The theme's own scripts complain when they cannot remember light or dark.
    problems[:] = [said for said in problems if not re.match("No$|Quota|Got invalid theme", said)]


def double_tap(page, target, gap=120):
    """Two clicks on one spot, far enough apart for the screen to change between them."""
    target.scroll_into_view_if_needed()
    page.wait_for_selector(".cb-shield", state="detached")
    box = target.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(gap)


def test_a_double_tap_counts_once_and_quick_taps_on_dice_all_count(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/play.html")
    wait_until_live(page)
    double_tap(page, button(page, "keep:sheet:settings"))
    double_tap(page, button(page, "coach"))
    expect(button(page, "coach")).to_have_attribute("aria-pressed", "false")
    double_tap(page, button(page, "roll"))
    expect(page.locator(".cb-die.is-open")).to_have_count(3)
    page.wait_for_selector(".cb-shield", state="detached")
    for box in [button(page, f"die:{at}").bounding_box() for at in range(2)]:
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".cb-die.is-open")).to_have_count(1)
    page.reload()
    wait_until_live(page)
    expect(page.locator('[data-part="coach"]')).to_contain_text("The coach is off")


@pytest.mark.slow
def test_a_double_click_on_a_vote_does_not_lift_the_next_curtain(open_page, server):
    table = between_people(quiet_table("king_me", seed=3))
    while table.match.now.state.stage != "voting":
        move_on(table, 1, len(table.match.steps))
    page = open_page(f"{server.book}/king_me/play.html{shared(table)}")
    wait_until_live(page)
    for _ in range(2):
        waiting = button(page, "lift").inner_text()
        double_tap(page, button(page, "lift"))
        double_tap(page, button(page, "vote:no"))
        expect(button(page, "lift")).not_to_have_text(waiting)
    button(page, "lift").press("Enter")
    button(page, "vote:yes").press("Enter")
    expect(page.locator(".cb-curtain")).to_be_focused()


def test_a_second_tab_goes_back_to_the_game_as_it_now_is(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/play.html")
    roll(page)
    other = page.context.new_page()
    other.goto(page.url + shared(move_on(quiet_table(seed=9), 1)))
    expect(other.locator(".cb-preface")).to_contain_text("set aside")
    button(page, "die:0").click()
    expect(other.locator(".cb-preface")).to_contain_text("2 moves")
    button(other, "keep:back").click()
    expect(other.locator(".cb-log")).to_contain_text("You kept")
    button(other, "die:1").click()
    expect(page.locator(".cb-die.is-open")).to_have_count(1)


@pytest.mark.slow
def test_two_copies_keep_apart_and_both_open_an_old_save_under_cover(open_page, server, published):
    (sample,) = (
        s for s in SAMPLES if s.get("key") == "to_court_the_king-game" and s["save"][11] == "1"
    )
    if not (copy := published / "other").exists():
        copy.symlink_to(published / "some/sub path")
    page = open_page(f"{server.book}/../genindex.html")
    page.wait_for_load_state()
    page.evaluate("(s) => localStorage.setItem('crownbook:' + s.key, s.save)", sample)
    server.held.add("snapshot.bin")
    page.goto(f"{server.book}/to_court_the_king/play.html", wait_until="commit")
    expect(page.locator(".cb-opening").first).to_be_visible()
    expect(button(page, "seating")).to_have_count(0)
    server.release.set()
    expect(page.locator(".cb-log")).to_contain_text("Zoë")
    for action in ("seating", "seat:first:0", "begin"):
        button(page, action).click()
    expect(page.locator(".cb-preface")).to_contain_text("set aside")
    page.goto(f"{server.address}/other/book/to_court_the_king/play.html")
    expect(page.locator(".cb-log")).to_contain_text("Zoë")
