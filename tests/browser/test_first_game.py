"""A newcomer's way: from the front page, along the short path, to a guided game."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import SCREENS, misfits
from tests.browser.steps import button, wait_until_live


@pytest.mark.slow
def test_the_box_and_the_path_follow_a_reader_from_page_to_page(open_page, address, problems):
    page = open_page(address("dice_of_crowns/learn"))
    page.set_viewport_size(SCREENS["phone"])
    button(page, "keep:edition:published").click()
    expect(page.locator(".cb-unboxing:visible")).to_contain_text("In the published game")
    page.locator(".cb-path").first.get_by_role("link", name="3 : betrayal").click()
    lesson = page.locator(".cb-frame:visible", has_text="Make sure of your token")
    expect(lesson).to_be_in_viewport(ratio=0.99)
    page.wait_for_function("!location.hash")
    button(lesson, "stop").click()
    expect(page.locator(".cb-path").last).to_contain_text("1 of 6 lessons solved")
    lesson.get_by_role("link", name="Next").click()
    expect(page.locator(".cb-frame", has_text="Short path 4/6")).to_be_in_viewport(ratio=0.99)

    page.goto(address("index"))
    box = page.locator("#dice-of-crowns:visible")
    expect(box).to_contain_text("1 of 6 lessons solved")
    box.get_by_role("link", name="Carry on").click()
    expect(page.locator(".cb-frame:visible", has_text="Short path 1/6")).to_be_in_viewport(
        ratio=0.99
    )
    page.get_by_role("link", name="Play a guided first game").first.click()
    expect(page.locator(".cb-guide")).to_contain_text("Three claim tokens win")
    page.get_by_role("button", name="Got it").click()
    expect(page.locator(".cb-guide")).to_contain_text("Explained: 1 of")
    page.reload()
    expect(page.locator(".cb-guide")).to_contain_text("Explained: 1 of")
    button(page, "seating").click()
    expect(button(page, "keep:edition:published")).to_have_attribute("aria-pressed", "true")
    # Voila ends its kernel as a page is left, and a widget that is still at work then says so.
    problems[:] = [said for said in problems if said != "Cannot send"]


@pytest.mark.slow
def test_a_stuck_reader_watches_the_solution(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/learn.html")
    wait_until_live(page)
    lesson = page.locator(".cb-lesson .cb-frame").first
    for words in ("Hint", "Next hint", "Watch the solution"):
        lesson.get_by_role("button", name=words).last.click()
    expect(lesson.locator(".cb-verdict")).to_contain_text("That is the solution.")
    assert misfits(lesson) == []
    expect(page.locator(".cb-path").first).to_contain_text("0 of 12 lessons solved")


@pytest.mark.slow
def test_a_games_own_styles_outlast_those_of_the_widgets_after_it(open_page, address):
    page = open_page(address("dice_of_crowns/learn"))
    page.set_viewport_size(SCREENS["phone"])
    expect(page.locator(".cb-surface .cb-path")).to_have_count(2)
    frame = page.locator(".cb-frame").first
    frame.evaluate("(frame) => frame.scrollIntoView({ behavior: 'instant' })")
    assert misfits(frame) == []
