import pytest
from playwright.sync_api import expect

from tests.browser.fit import SCREENS
from tests.browser.steps import (
    PRESSES,
    bars_after,
    button,
    play_to_the_end,
    wait_until_live,
)
from tests.engine.king_me.test_box import PLAIN


def place_and_see_the_odds_move(page):
    before = bars_after(page)
    button(page, "who:1").click()
    expect(page.locator(".cb-odds:visible")).to_contain_text("Who backs Beatrice?")
    button(page, "floor:4").click()
    expect(page.locator(".cb-log:visible")).to_contain_text("Jade bot placed")
    assert bars_after(page, before)


def test_a_placement_moves_the_odds_on_the_static_site(open_page, server):
    place_and_see_the_odds_move(open_page(f"{server.book}/king_me/play.html"))


@pytest.mark.slow
def test_a_placement_moves_the_odds_under_voila(open_page, voila):
    place_and_see_the_odds_move(open_page(f"{voila[1]}/voila/render/king_me/play.ipynb"))


def next_action(page):
    """A floor for the character in hand, or else a Yes, or else the highest who can move."""
    return page.locator(".km-table :is(.km-door, .km-vote, .is-open):not([aria-disabled])").first


@pytest.mark.slow
@pytest.mark.parametrize("press", PRESSES)
def test_a_whole_game_is_played(open_page, server, press):
    page = open_page(f"{server.book}/king_me/play.html", reduced_motion="reduce")
    wait_until_live(page)
    for action in ("seating", "seat:players:3", "seat:first:0", "begin"):
        press(page, button(page, action))
    play_to_the_end(page, next_action, press)
    expect(page.locator(".cb-winner")).to_contain_text("points!")


def drag(page, piece, target):
    piece.hover()
    page.mouse.down()
    box = target.bounding_box()
    page.mouse.move(box["x"] + box["width"] - 12, box["y"] + box["height"] / 2, steps=6)
    page.mouse.up()


def floor(table, number):
    return table.locator(f'[data-place="floor:{number}"]')


def test_a_character_is_dragged_onto_a_floor_and_up_one(open_page, server):
    page = open_page(f"{server.book}/king_me/learn.html")
    wait_until_live(page)
    for at, level in enumerate((3, 5)):
        lesson = page.locator(".cb-frame.is-lesson").nth(at)
        lesson.scroll_into_view_if_needed()
        drag(page, lesson.locator('[data-action="who:1"]'), floor(lesson, level))
        expect(floor(lesson, level)).to_contain_text("Beatrice")


@pytest.mark.slow
def test_a_character_travels_to_its_floor(open_page, server):
    page = open_page(f"{server.book}/king_me/play.html")
    wait_until_live(page)
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.flown = [];
      Element.prototype.animate = function (path, timing) {
        flown.push([this.dataset.piece, path.translate?.[0]]);
        return animate.call(this, path, timing);
      };
    }""")
    button(page, "who:1").click()
    button(page, "floor:1").click()
    piece, start = page.wait_for_function("flown[0]").json_value()
    across, down = (float(part.removesuffix("px")) for part in start.split())
    assert (piece, across > 0, down < 0) == ("character:1", True, True)


@pytest.mark.parametrize("screen", SCREENS)
def test_no_vote_card_lies_under_the_curtains_button(open_page, server, screen):
    page = open_page(f"{server.book}/king_me/play.html")
    page.set_viewport_size(SCREENS[screen])
    wait_until_live(page)
    for action in ("seating", "seat:1:person", "seat:first:0", "begin"):
        button(page, action).click()
    expect(page.locator(".km-castle")).to_be_in_viewport(ratio=1)
    lift = button(page, "lift").bounding_box()
    button(page, "lift").click()
    for vote in ("vote:yes", "vote:no"):
        card = button(page, vote).bounding_box()
        assert card["x"] + card["width"] < lift["x"]


def test_an_owners_list_is_refused_by_line_and_then_reaches_the_pad(open_page, server):
    page = open_page(f"{server.book}/king_me/table.html")
    wait_until_live(page)
    box, send = page.locator("textarea:visible"), page.get_by_role("button", name="Use this list")
    wrong = "\n".join(["B = Bianca", "a b c", *PLAIN[1:]]).replace("Beatrice", "Bianca")
    box.fill(wrong)
    send.click()
    expect(page.locator(".km-list")).to_contain_text("Line 2: a goal card names 6")
    expect(box).to_have_value(wrong)
    box.fill(wrong.replace("a b c", PLAIN[0].replace("Beatrice", "Bianca")))
    send.click()
    expect(button(page, "put:b")).to_contain_text("Bianca")
