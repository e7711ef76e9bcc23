import re

import pytest
from playwright.sync_api import expect

from crownbook_engine.to_court_the_king.arrange import position
from crownbook_widgets.kit.formats import write_link
from tests.browser.fit import SCREENS, misfits
from tests.browser.steps import (
    PRESSES,
    button,
    key,
    play_to_the_end,
    wait_until_live,
)


def next_action(page):
    choices = (
        ".is-glowing:visible",
        '[data-action="finish"]',
        ".cb-die.is-open",
        '[data-action="roll"]',
    )
    table = page.locator(".cb-main").first
    return next(found for css in choices if (found := table.locator(css)).count()).last


@pytest.mark.slow
@pytest.mark.parametrize("press", PRESSES)
def test_a_whole_game_is_played_and_then_reviewed(open_page, server, press):
    page = open_page(f"{server.book}/to_court_the_king/play.html", reduced_motion="reduce")
    play_to_the_end(page, next_action, press)
    expect(page.locator(".cb-winner")).to_contain_text("the game!")
    press(page, button(page, "review:0"))
    expect(page.locator('[data-key="review"] .scatterlayer .trace')).to_have_count(3)
    press(page, button(page, "step:next"))
    expect(page.get_by_role("slider", name="Move")).to_have_value("1")


def test_a_lesson_is_solved_by_keyboard_alone_and_announced(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/learn.html")
    wait_until_live(page)
    lesson = page.locator(".cb-lesson").first
    button(lesson, "roll").focus()
    focus = page.locator(":focus")
    page.keyboard.press("Enter")
    expect(focus).to_have_accessible_name("Roll 3 dice")
    expect(page.get_by_role("status").filter(has_text="You rolled 6-4-1.")).to_be_attached()
    key(page, button(lesson, "die:0"))
    expect(focus).to_have_accessible_name("Keep a 4")
    key(page, button(lesson, "roll"))
    expect(page.get_by_role("status").filter(has_text="You rolled 6-4.")).to_be_attached()
    key(page, button(lesson, "keep-all"))
    expect(focus).to_have_accessible_name(re.compile(r"Farmer.*Take"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").filter(has_text="Solved.")).to_be_attached()


def test_a_real_position_is_tapped_in_on_a_phone(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/table.html", width=360)
    wait_until_live(page)
    cards, target = "keep:sheet:cards own:farmer keep:sheet:", "keep:sheet:target target:hunter"
    for action in f"{cards} kept:2 active:6 active:2 active:2 {target}".split():
        button(page, action).click()
    answer = page.locator(".tck-answer")
    expect(answer).to_contain_text(
        "Keep 2-2, then roll. That makes your chance of the Hunter 16.7%"
    )
    expect(answer).to_be_in_viewport()


LATE = position(
    [
        "charlatan, farmer, serving maid, laborer, guard, hunter, astronomer, merchant, "
        "noblewoman, pawn broker, knight, magician, general",
        "farmer, guard, hunter, laborer, philosopher, bishop, knight, nobleman",
        "charlatan, farmer, guard, merchant, alchemist, magician, laborer",
        "fool, farmer, guard, hunter, astronomer, general, noblewoman",
        "charlatan, laborer, philosopher, serving maid, bishop",
    ],
    kept="55",
    active="6644432211",
    used="laborer, guard, hunter, pawn broker, knight",
)


def late_turn(open_page, server):
    seats = ["person", *["casual"] * 4]
    link = write_link("to_court_the_king-game", {"position": LATE.to_text(), "seats": seats})
    page = open_page(f"{server.book}/to_court_the_king/play.html#{link.lstrip('#')}", width=390)
    wait_until_live(page)
    expect(page.locator(".tck-dice .cb-die.is-open")).to_have_count(10)
    return page


def test_twelve_dice_and_thirteen_cards_fit_with_the_kings_chance(open_page, server):
    page = late_turn(open_page, server)
    for name, cards in (("phone", 4), ("laptop", 20)):
        page.set_viewport_size(SCREENS[name])
        expect(page.locator(".tck-shelf .tck-card:visible")).to_have_count(cards)
        expect(button(page, "card:king").locator(".tck-pin")).to_be_in_viewport(ratio=1)
        assert misfits(page.locator(".cb-frame").first) == []


def test_a_change_card_is_dragged_onto_a_die(open_page, server):
    page = late_turn(open_page, server)
    button(page, "use:astronomer").hover()
    page.mouse.down()
    button(page, "die:8").hover()
    expect(button(page, "die:9")).to_have_accessible_name("Pick a 1")
    button(page, "die:9").hover()
    page.mouse.up()
    expect(button(page, "die:9")).to_have_accessible_name("Keep a 5")


def test_the_dice_of_a_face_fly_to_the_kept_ones(open_page, server):
    page = late_turn(open_page, server)
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.flown = new Set();
      Element.prototype.animate = function (...given) {
        if (this.closest('.tck-pile')) flown.add(this);
        return animate.apply(this, given);
      };
    }""")
    button(page, "keep-each:4").click()
    page.wait_for_function("flown.size === 3")
