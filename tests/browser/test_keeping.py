"""Saves and links, through a real browser's storage and address bar."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.steps import button, slow, wait_until_live

BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No') } })"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


@pytest.fixture(params=["static", "voila"])
def address(request):
    if request.param == "static":
        return f"{request.getfixturevalue('server').book}/{{}}.html".format
    return f"{request.getfixturevalue('voila')[1]}/voila/render/{{}}.ipynb".format


def roll(page):
    button(page, "roll").click()
    log = page.locator(".cb-log li").first
    expect(log).to_contain_text("You rolled")
    return log.inner_text()


def dice(page):
    return page.locator(".cb-near .cb-die").evaluate_all("(all) => all.map((d) => d.ariaLabel)")


def share(page):
    button(page, "keep:share").click()
    return page.get_by_label("The link").input_value()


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


@pytest.mark.parametrize("address", ["static", slow("voila")], indirect=True)
def test_progress_survives_a_reload(open_page, address):
    page = open_page(address("dice_of_crowns/learn"))
    lesson = page.locator(".cb-lesson:visible", has_text="Make sure of your token")
    lesson.locator('[data-action="stop"]').click()
    expect(lesson).to_contain_text("Solved.")
    page.reload()
    expect(lesson).to_contain_text("✓ Solved")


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
    for action in ("begin", "roll"):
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
    expect(page.locator(".cb-log")).to_contain_text("kept")
    # The theme's own scripts complain when they cannot remember light or dark.
    problems[:] = [said for said in problems if not re.match("No$|Quota|Got invalid theme", said)]
