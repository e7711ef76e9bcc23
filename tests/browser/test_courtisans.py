import pytest
from playwright.sync_api import expect

from crownbook_engine.courtisans.arrange import position
from crownbook_engine.courtisans.model.pieces import ASSASSIN, ROLE
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.play.saved_game import position_data
from crownbook_widgets.play.seating import PERSON, Seating
from tests.browser.fit import SCREENS, misfits
from tests.browser.steps import (
    bring_into_view,
    button,
    click,
    key,
    play_to_the_end,
    wait_until_live,
)
from tests.engine.courtisans.support import random_game

# The status whose bar fills the Hare's row, in the chart as Plotly has drawn it.
HARE = """document.querySelector('.cb-surface .cb-odds .cb-plot')
  ?.data?.find((trace) => trace.x[3] === 100).name"""

# Note each piece that is set flying, and the place that it lands in.
WATCH_FLIGHTS = """() => {
  const animate = Element.prototype.animate;
  window.landings = [];
  Element.prototype.animate = function (...how) {
    if (this.dataset.piece) landings.push(this.closest('[data-place]')?.dataset.place);
    return animate.apply(this, how);
  };
}"""
CROWD = "4 toad, 4 toad nobles, 3 toad guards, 2 toad spy, 2 hare spy, 4 hare, 4 carp, 4 stag"


def table_with(server, state, *rivals):
    link = write_link("courtisans-game", position_data(state, Seating((PERSON, *rivals))))
    return f"{server.book}/courtisans/play.html{link}"


def play_a_card_and_see_the_odds_move(page):
    """Play the first lesson, whose cards are arranged."""
    lesson = page.locator(".cb-lesson:visible").first
    bring_into_view(button(lesson, "card:1"))
    hare = lesson.locator('.cb-gauge[data-key^="Hare"] b').first
    expect(hare).to_have_text("0%")
    button(lesson, "card:1").click()
    above = button(lesson, "place:0")
    expect(above.locator(".cou-pill")).to_contain_text("esteemed")
    expect(above.locator(".cou-more")).to_be_hidden()
    above.hover()
    expect(above.locator(".cou-more")).to_contain_text("Hare: neutral → esteemed")
    expect(above.locator(".cou-more")).to_be_visible()
    above.click()
    expect(hare).to_have_text("100%")
    button(lesson, "keep:sheet:odds").click()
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
    button(page, "keep:sheet:score").click()
    expect(page.locator(".cou-sheet > li")).to_have_count(2)


@pytest.mark.slow
def test_the_last_rounds_are_played_by_keyboard_with_an_assassin_in_hand(open_page, server):
    state = next(
        state
        for seed in range(20)
        for state in random_game(3, seed)
        if (state.to_move, state.turns_left, state.done) == (0, 6, 0)
        and any(ROLE[card] == ASSASSIN for card in state.hands[0])
    )
    page = open_page(table_with(server, state, "casual", "strong"), reduced_motion="reduce")
    expect(page.locator(".cb-surface .cou-backs")).to_have_count(2)
    play_to_the_end(page, next_action, key)
    button(page, "keep:sheet:log").click()
    expect(page.locator(".cb-log")).to_contain_text("Your Assassin eliminated")


@pytest.mark.slow
def test_a_card_is_dragged_to_the_mat_and_a_spy_flies_to_its_family(open_page, server):
    state = position(hand="toad, hare", to_play="table own", below="carp spy", turns_left=1)
    page = open_page(table_with(server, state, "casual"), reduced_motion="no-preference")
    wait_until_live(page)
    page.evaluate(WATCH_FLIGHTS)
    button(page, "card:1").drag_to(page.locator('[data-drop="place:0"]'))
    expect(page.locator('[data-place="above:3"]')).to_have_attribute("aria-label", "Hare Courtier")
    button(page, "place:2").click()
    expect(page.locator(".cb-winner")).to_be_visible()
    assert page.evaluate("landings") == ["above:3", "domain:0:1", "below:5"]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("place", [1, 3])
def test_an_assassin_in_a_crowd_has_room_for_every_target(open_page, server, place, screen):
    crowd = {"below": CROWD} if place == 1 else {"domains": ["", CROWD]}
    state = position(5, hand="carp assassin, butterfly, nightingale", turns_left=1, **crowd)
    page = open_page(table_with(server, state, *["casual"] * 4))
    page.set_viewport_size(SCREENS[screen])
    wait_until_live(page)
    button(page, "card:2").click()
    button(page, f"place:{place}").click()
    expect(page.locator(".cou-targets > button")).to_have_count(28)
    assert misfits(page.locator(".cb-frame").first) == []
