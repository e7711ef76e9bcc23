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


def bid_and_see_the_odds_move(page):
    lesson = page.locator(".cb-lesson").first
    bring_into_view(button(lesson, "card:0"))
    before = bars_after(page)
    button(lesson, "card:0").click()
    before = bars_after(page, before)
    button(lesson, "face:5").click()
    assert bars_after(page, before)
    expect(page.locator(".cb-odds").first.locator(".bartext")).to_contain_text(["33%", "67%"])
    button(lesson, "card:2").click()
    button(lesson, "confirm").click()
    expect(page.locator(".cb-verdict").first).to_contain_text("Solved.")


def test_a_bid_moves_the_odds_on_the_static_site(open_page, server):
    bid_and_see_the_odds_move(open_page(f"{server.book}/crypt/learn.html"))


@pytest.mark.slow
def test_a_bid_moves_the_odds_under_voila(open_page, voila):
    bid_and_see_the_odds_move(open_page(f"{voila[1]}/voila/render/crypt/learn.ipynb"))


FLYING = """(piece) => [...document.querySelectorAll(piece)].some((node) =>
  node.getAnimations().some((each) => each.effect.getKeyframes()[0].translate))"""


def drag_dice_and_watch_them_travel(page):
    def bid_on(at):
        return page.locator(f'[data-place="row:{at}"] .is-draft')

    button(page, "die").drag_to(button(page, "card:1"))
    expect(bid_on(1)).to_be_visible()
    bid_on(1).drag_to(button(page, "card:2"))
    expect(bid_on(2)).to_be_visible()
    bid_on(2).drag_to(page.locator(".cry-tray").first)
    expect(page.locator(".is-draft")).to_have_count(0)
    button(page, "card:0").click()
    page.wait_for_function(FLYING, arg=".is-draft .cb-die")
    button(page, "face:6").click()
    button(page, "confirm").click()
    page.wait_for_function(FLYING, arg='.cry-bid [data-piece="die:1"]')
    page.wait_for_selector(".cb-main.is-live")
    button(page, "recover").click()
    page.wait_for_function(FLYING, arg='[data-place^="hoard"] [data-piece^="card"]')


@pytest.mark.slow
def test_dice_are_dragged_and_dice_and_cards_travel(open_page, server):
    page = open_page(f"{server.book}/crypt/play.html")
    wait_until_live(page)
    drag_dice_and_watch_them_travel(page)


def next_action(page):
    """Bid a 6 on an empty card, or else let the turn go."""
    table = page.locator(".cb-main").first
    empty = table.locator("button.cry-card", has_not_text="held by")
    if table.locator(".is-draft").count():
        six = table.locator('[data-action="face:6"]:not([aria-pressed="true"])')
        return six.first if six.count() else button(page, "confirm")
    if table.locator('[data-action="die"]').count() and empty.count():
        return empty.first
    return table.locator('[data-action="recover"], [data-action="pass"]').first


@pytest.mark.slow
@pytest.mark.parametrize("press", PRESSES)
def test_a_whole_game_is_played(open_page, server, press):
    page = open_page(f"{server.book}/crypt/play.html", reduced_motion="reduce")
    play_to_the_end(page, next_action, press)
    expect(page.locator(".cb-winner")).to_contain_text("coins")
    expect(page.locator(".cb-log")).to_contain_text("You collect the")
