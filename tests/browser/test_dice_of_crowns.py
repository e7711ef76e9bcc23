import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    PRESSES,
    bars_after,
    bring_into_view,
    button,
    play_to_the_end,
    wait_until_live,
)


def reroll_and_see_the_odds_move(page):
    """Play the first lesson's arranged dice, which always leave a choice."""
    bring_into_view(button(page, "roll"))
    before = bars_after(page)
    button(page, "roll").click()
    expect(page.locator(".doc-steps:visible").first).to_contain_text("Indigo held on to a crown")
    assert bars_after(page, before)
    # Stopping now is sure to earn nothing.
    expect(page.locator(".cb-odds").first.locator(".bartext")).to_contain_text(["100%"])
    button(page, "reroll").click()
    button(page, "stop").filter(has_text="take a token").click()
    expect(page.locator(".cb-verdict").first).to_contain_text("Solved.")


def test_a_roll_moves_the_odds_on_the_static_site(open_page, server):
    page = open_page(f"{server.book}/dice_of_crowns/learn.html")
    wait_until_live(page)  # the lesson lies far down, and the page above it must be complete
    reroll_and_see_the_odds_move(page)


@pytest.mark.slow
def test_a_roll_moves_the_odds_under_voila(open_page, voila):
    reroll_and_see_the_odds_move(open_page(f"{voila[1]}/voila/render/dice_of_crowns/learn.ipynb"))


def test_a_die_flies_to_the_rival_who_rolls_it(open_page, server):
    page = open_page(f"{server.book}/dice_of_crowns/learn.html")
    wait_until_live(page)
    button(page, "roll").click()
    page.wait_for_function(
        """() => document.getAnimations().some(({ effect }) =>
          effect.target.matches('.doc-rivals .cb-die') && effect.getKeyframes()[0].translate)"""
    )


@pytest.mark.slow
def test_a_scroll_is_dragged_onto_a_seat(open_page, server):
    page = open_page(f"{server.book}/dice_of_crowns/learn.html")
    wait_until_live(page)
    lesson = page.locator(".cb-frame").filter(has_text="Keep it from Indigo")
    lesson.scroll_into_view_if_needed()
    button(lesson, "gift:0").drag_to(button(lesson, "seat-of:2"))
    expect(lesson.locator(".cb-verdict")).to_contain_text("Solved.")


def next_action(page):
    return page.locator('.doc-actions :is([data-action="roll"], [data-action="stop"])').first


@pytest.mark.slow
@pytest.mark.parametrize("press", PRESSES)
def test_a_whole_game_is_played(open_page, server, press):
    page = open_page(f"{server.book}/dice_of_crowns/play.html", reduced_motion="reduce")
    play_to_the_end(page, next_action, press)
    expect(page.locator(".cb-winner")).to_contain_text("the game!")
