import pytest
from playwright.sync_api import expect

from tests.browser.steps import PRESSES, bars_after, button, play_to_the_end


def bid_and_see_the_odds_move(page):
    button(page, "card:0").scroll_into_view_if_needed()
    before = bars_after(page)
    button(page, "card:0").click()
    before = bars_after(page, before)
    button(page, "face:5").click()
    assert bars_after(page, before).startswith("33%,67%")
    button(page, "card:2").click()
    button(page, "confirm").click()
    expect(page.locator(".cb-message").first).to_contain_text("Solved.")


def test_a_bid_moves_the_odds_on_the_static_site(open_page, server):
    bid_and_see_the_odds_move(open_page(f"{server.book}/crypt/learn.html"))


def test_a_bid_moves_the_odds_under_voila(open_page, voila):
    bid_and_see_the_odds_move(open_page(f"{voila[1]}/voila/render/crypt/learn.ipynb"))


def next_action(page):
    """Bid a 6 on an empty card, or else let the turn go."""
    table = page.locator(".cb-near").first
    empty = table.locator("button.cry-card", has_not_text="held by")
    if table.locator(".is-draft").count():
        six = table.locator('[data-action="face:6"]:not([aria-pressed="true"])')
        return six.first if six.count() else button(page, "confirm")
    if table.locator('[data-action="add"]').count() and empty.count():
        return empty.first
    return table.locator('[data-action="recover"], [data-action="pass"]').first


@pytest.mark.parametrize("press", PRESSES)
def test_a_whole_game_is_played(open_page, server, press):
    page = open_page(f"{server.book}/crypt/play.html", reduced_motion="reduce")
    play_to_the_end(page, next_action, press)
    expect(page.locator(".cb-winner")).to_contain_text("coins")
    expect(page.locator(".cb-log")).to_contain_text("You collect the")
