"""On a phone, the advised move, its marks and its reason are in view together."""

import pytest
from playwright.sync_api import expect

from crownbook_engine import GAMES
from tests.browser.fit import SCREENS, misfits
from tests.browser.steps import button, key
from tests.browser.test_one_screen import follow, links, opened

_COVERED = """(marks) => marks.filter((mark) => {
  const box = mark.getBoundingClientRect();
  return [...document.querySelectorAll('.cb-sheet.is-open, .cb-message')].some((cover) => {
    const { top, bottom } = cover.getBoundingClientRect();
    return top < box.bottom - 1 && bottom > box.top + 1;
  });
}).length"""


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_advice_leaves_the_board_in_view_and_where_it_was(open_page, server, game):
    page = opened(open_page, server, f"{game}/play")
    page.set_viewport_size(SCREENS["phone"])
    follow(page, list(links(game, 3))[1])
    frame = page.locator(".cb-frame").first
    board, marks = frame.locator(".cb-board"), frame.locator(".cb-mark")
    button(page, "keep:sheet:coach").click()
    expect(button(page, "ask:best")).to_be_visible()
    before = board.bounding_box()
    key(page, button(page, "ask:best"))
    for part in (marks.first, frame.locator(".is-plan"), frame.locator(".cb-brief > p")):
        expect(part).to_be_in_viewport(ratio=1)
    assert (marks.evaluate_all(_COVERED), misfits(frame)) == (0, [])
    assert board.bounding_box() == before
    key(page, frame.locator('[data-key="shown"]'))
    expect(marks).to_have_count(0)
