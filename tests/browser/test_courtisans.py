import pytest
from playwright.sync_api import expect

from crownbook_engine.courtisans.model.pieces import ASSASSIN, ROLE
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.play.saved_game import position_data
from crownbook_widgets.play.seating import PERSON, Seating
from tests.browser.steps import button, click, key, play_to_the_end
from tests.engine.courtisans.support import random_game

# The status whose bar fills the Hare's row, in the chart as Plotly has drawn it.
HARE = """document.querySelector('.cb-surface .cb-odds .cb-plot')
  ?.data?.find((trace) => trace.x[3] === 100).name"""


def play_a_card_and_see_the_odds_move(page):
    """Play the first lesson, whose cards are arranged."""
    button(page, "card:1").scroll_into_view_if_needed()
    page.wait_for_function(f"{HARE} === 'Neutral'")
    button(page, "card:1").click()
    above = button(page, "place:0")
    expect(above.locator(".cou-pill")).to_contain_text("esteemed")
    expect(above.locator(".cou-more")).to_be_hidden()
    above.hover()
    expect(above.locator(".cou-more")).to_contain_text("Hare: neutral → esteemed")
    expect(above.locator(".cou-more")).to_be_visible()
    above.click()
    page.wait_for_function(f"{HARE} === 'Esteemed'")


def next_action(page):
    """Strike if an Assassin can, else play the held card to an open place, else pick one up."""
    wanted = ('[data-action^="strike"]:not([aria-disabled])', ".cou-drop.is-open", ".cou-held")
    return next(found for css in wanted if (found := page.locator(css)).count()).last


def test_a_card_moves_the_odds_on_the_static_site(open_page, server):
    play_a_card_and_see_the_odds_move(open_page(f"{server.book}/courtisans/learn.html"))


@pytest.mark.slow
def test_a_card_moves_the_odds_under_voila(open_page, voila):
    play_a_card_and_see_the_odds_move(open_page(f"{voila[1]}/voila/render/courtisans/learn.ipynb"))


@pytest.mark.slow
@pytest.mark.parametrize("press", [key, click])
def test_a_whole_game_is_played(open_page, server, press):
    page = open_page(f"{server.book}/courtisans/play.html", reduced_motion="reduce")
    play_to_the_end(page, next_action, press)
    expect(page.locator(".cou-sheet > li")).to_have_count(2)


def test_the_last_rounds_are_played_by_keyboard_with_an_assassin_in_hand(open_page, server):
    state = next(
        state
        for seed in range(20)
        for state in random_game(3, seed)
        if (state.to_move, state.turns_left, state.done) == (0, 6, 0)
        and any(ROLE[card] == ASSASSIN for card in state.hands[0])
    )
    link = write_link(
        "courtisans-game", position_data(state, Seating((PERSON, "casual", "strong")))
    )
    page = open_page(f"{server.book}/courtisans/play.html{link}", reduced_motion="reduce")
    expect(page.locator(".cb-surface .cou-rivals .cou-zone")).to_have_count(2)
    play_to_the_end(page, next_action, key)
    expect(page.locator(".cb-log")).to_contain_text("Your Assassin eliminated")
