from playwright.sync_api import expect

from tests.browser.steps import bars_after, button, wait_until_live


def reroll_and_see_the_odds_move(page):
    """Play the first lesson's arranged dice, which always leave a choice."""
    button(page, "roll").scroll_into_view_if_needed()
    before = bars_after(page)
    button(page, "roll").click()
    expect(page.locator(".doc-steps:visible").first).to_contain_text("Indigo held on to a crown")
    assert "100%" in bars_after(page, before)  # stopping now is sure to earn nothing
    button(page, "reroll").click()
    button(page, "stop").filter(has_text="take a token").click()
    expect(page.locator(".cb-message").first).to_contain_text("Solved.")


def test_a_roll_moves_the_odds_on_the_static_site(open_page, server):
    reroll_and_see_the_odds_move(open_page(f"{server.book}/dice_of_crowns/learn.html"))


def test_a_roll_moves_the_odds_under_voila(open_page, voila):
    reroll_and_see_the_odds_move(open_page(f"{voila[1]}/voila/render/dice_of_crowns/learn.ipynb"))


def test_a_whole_game_is_played_by_clicking(open_page, server):
    page = open_page(f"{server.book}/dice_of_crowns/play.html", reduced_motion="reduce")
    wait_until_live(page)
    button(page, "pace").click()
    table = page.locator(".cb-near").first
    mine = table.locator('[data-action="roll"], [data-action="stop"], .cb-winner')
    for _ in range(400):
        expect(mine).to_be_visible()
        if table.locator(".cb-winner").count():
            break
        before = page.inner_text(".cb-log ol")
        mine.click()
        expect(page.locator(".cb-log ol")).not_to_have_text(before, use_inner_text=True)
    expect(table).to_contain_text("the game!")
