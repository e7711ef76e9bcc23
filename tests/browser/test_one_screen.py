"""All that a turn needs is inside the viewport: at each table, in each lesson, on each form."""

from random import Random

import pytest
from playwright.sync_api import expect

from crownbook_engine import GAMES, bot, new_game
from crownbook_engine.core.registry import REGISTRY
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.play.guide import guided_link
from tests.browser.fit import SCREENS, misfits
from tests.browser.steps import button, slow, wait_until_live
from tests.engine.conformance import play_out
from tests.widgets.tables import SAMPLES
from tests.widgets.teaching import taught


def quick(*games):
    return [game if game in games else slow(game) for game in GAMES]


def links(game, players, guided=False):
    """Link to a seat's decisions early, midway and late in a game between bots, and to its end."""
    states = play_out(new_game(game, players), bot(game, "casual"), Random(players))
    decisions = [state for state in states if state.moves()]
    for state in [*(decisions[len(decisions) * n // 100] for n in (0, 50, 85, 99)), states[-1]]:
        seats = ["person" if seat == (state.to_move or 0) else "casual" for seat in range(players)]
        data = {"position": state.to_text(), "seats": seats, "guided": guided}
        yield write_link(f"{game}-game", data)


def follow(page, link):
    page.evaluate("(link) => { location.hash = link }", link)
    page.wait_for_function("!location.hash")


def assert_it_fits(page, frame, what, *, scroll=False):
    for name, size in SCREENS.items():
        page.set_viewport_size(size)
        if scroll:
            frame.evaluate("(frame) => frame.scrollIntoView({behavior: 'instant'})")
        assert misfits(frame) == [], f"{what}, on a {name}"


def opened(open_page, server, name):
    page = open_page(f"{server.book}/{name}.html", width=390)
    wait_until_live(page)
    return page


@pytest.mark.parametrize("game", quick("to_court_the_king"))
def test_a_play_page_opens_on_its_table_which_fits_from_first_turn_to_last(open_page, server, game):
    page = opened(open_page, server, f"{game}/play")
    frame = page.locator(".cb-frame").first
    assert_it_fits(page, frame, "the opening")
    expect(frame.locator(".cb-gauge").first).to_be_in_viewport(ratio=1)
    for players in REGISTRY[game].players:
        for link in links(game, players):
            follow(page, link)
            assert_it_fits(page, frame, link)


@pytest.mark.parametrize("game", quick())
def test_every_lesson_fits_with_its_task(open_page, server, game):
    page = opened(open_page, server, f"{game}/learn")
    frames = page.locator(".cb-lesson .cb-frame").all()
    assert frames
    for frame in frames:
        for step in frame.locator(".cb-steps button").all() or [None]:
            if step:
                step.dispatch_event("click")
                expect(step).to_have_attribute("aria-pressed", "true")
            assert_it_fits(page, frame, frame.locator(".cb-task").inner_text(), scroll=True)


@pytest.mark.parametrize("game", quick())
def test_every_step_of_the_teach_fits_with_its_words(open_page, server, game):
    page = opened(open_page, server, f"{game}/learn")
    page.emulate_media(reduced_motion="reduce")  # a die may begin to tumble at any moment
    frame = page.locator(".cb-frame").filter(has=page.locator(".cb-aloud"))
    beats = frame.locator(".cb-aloud > p").count()
    for at in range(1, beats + 1):
        expect(frame.locator(".cb-beat")).to_have_text(f"{at} of {beats}")
        assert_it_fits(page, frame, f"step {at}", scroll=True)
        frame.locator('[data-key="onward"]').dispatch_event("click")


@pytest.mark.parametrize("game", quick())
def test_a_guided_game_fits_with_its_guide_from_first_turn_to_last(open_page, server, game):
    page = opened(open_page, server, f"{game}/play")
    frame = page.locator(".cb-frame").first
    for link in (
        guided_link(game),
        *links(game, len(taught(game).equipment.seating().seats), True),
    ):
        follow(page, link)
        expect(frame.locator(".cb-guide")).to_be_visible()
        assert_it_fits(page, frame, link)


@pytest.mark.parametrize("game", quick("to_court_the_king"))
def test_a_table_page_fits_when_blank_and_when_filled_in(open_page, server, game):
    page = opened(open_page, server, f"{game}/table")
    assert_it_fits(page, page.locator(".cb-frame").first, "the blank form")
    for sample in SAMPLES:
        is_a_form = {"link", "save"} <= set(sample) and not sample["call"].endswith(".play")
        if is_a_form and sample["call"].startswith(game):
            follow(page, sample["link"])
    for frame in page.locator(".cb-frame").all():
        assert_it_fits(page, frame, "a filled form", scroll=True)


def test_the_front_pages_turn_fits_under_its_title_and_shows_the_odds_move(open_page, server):
    page = opened(open_page, server, "index")
    assert_it_fits(page, page.locator(".cb-frame"), "the opening")
    page.set_viewport_size(SCREENS["phone"])
    button(page, "roll").click()
    expect(page.locator('[data-part="odds"] .cb-change').first).to_be_in_viewport(ratio=1)
    assert_it_fits(page, page.locator(".cb-frame"), "the first roll")


def test_a_touch_brings_a_half_hidden_lesson_into_view(open_page, server):
    page = opened(open_page, server, "dice_of_crowns/learn")
    page.set_viewport_size(SCREENS["phone"])
    frame = page.locator(".cb-lesson .cb-frame").nth(1)
    frame.evaluate(
        "(f) => scrollBy({top: f.getBoundingClientRect().top + 300, behavior: 'instant'})"
    )
    frame.locator('[data-action="hint"]').click()
    expect(frame.locator(".cb-task")).to_be_in_viewport(ratio=1)
    expect(frame.locator(".cb-sheet.is-open")).to_be_in_viewport(ratio=1)
