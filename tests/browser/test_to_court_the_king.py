import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    PRESSES,
    button,
    play_to_the_end,
    wait_until_live,
)


def next_action(page):
    choices = (".is-glowing", '[data-action="finish"]', ".cb-die.is-open", '[data-action="roll"]')
    table = page.locator(".cb-main").first
    return next(found for css in choices if (found := table.locator(css)).count()).last


@pytest.mark.parametrize("press", PRESSES)
def test_a_whole_game_is_played_and_then_reviewed(open_page, server, press):
    page = open_page(f"{server.book}/to_court_the_king/play.html", reduced_motion="reduce")
    play_to_the_end(page, next_action, press)
    expect(page.locator(".cb-winner")).to_contain_text("the game!")
    press(page, button(page, "review:0"))
    expect(page.locator(".cb-ending .scatterlayer .trace")).to_have_count(3)
    expect(page.locator(".cb-lesson")).to_contain_text("Find the best play")


def test_a_lesson_is_solved_by_keyboard_alone_and_announced(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/learn.html")
    wait_until_live(page)
    button(page, "roll").focus()
    focus = page.locator(":focus")

    def enter(then):
        page.keyboard.press("Enter")
        expect(focus).to_have_accessible_name(then)

    enter("Roll 3 dice")
    expect(page.get_by_role("status").filter(has_text="You rolled 6-4-1.")).to_be_attached()
    for _ in range(3):
        page.keyboard.press("Shift+Tab")
    enter("Keep a 4")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    enter("Roll 2 dice")
    expect(page.get_by_role("status").filter(has_text="You rolled 6-4.")).to_be_attached()
    page.keyboard.press("Tab")
    enter(re.compile(r"Farmer.*Take"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").filter(has_text="Solved.")).to_be_attached()


def test_a_real_position_is_tapped_in_on_a_phone(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/table.html", width=360)
    wait_until_live(page)
    for action in ("own:farmer", "kept:2", "active:6", "active:2", "active:2", "target:hunter"):
        button(page, action).click()
    answer = page.locator(".cb-message")
    expect(answer).to_contain_text(
        "Keep 2-2, then roll. That makes your chance of the Hunter 16.7%"
    )
    expect(answer).to_be_in_viewport()
