"""The review, the day's puzzle and the file of progress, in a real browser."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from crownbook_engine import GAMES
from crownbook_engine.core.registry import REGISTRY
from crownbook_widgets import Table
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.teach.puzzles import todays_link
from tests.browser.axe import faults
from tests.browser.fit import SCREENS, misfits
from tests.browser.steps import button, wait_until_live
from tests.widgets.tables import lost_game

pytestmark = pytest.mark.slow
FILE_1 = Path(__file__).parents[1] / "widgets/progress-1.json"


def import_file(page, file):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import a file").click()
    chooser.value.set_files(file)


@pytest.mark.parametrize("pick", [min, max])
@pytest.mark.parametrize("game", GAMES)
def test_a_review_fits_one_screen_and_is_stepped_through_by_keyboard(open_page, server, game, pick):
    players = max(2, pick(REGISTRY[game].players))
    data = lost_game(Table(game, players=players, seed=1), settle=False).save()
    page = open_page(f"{server.book}/{game}/play.html{write_link(f'{game}-game', data)}")
    wait_until_live(page)
    frame = page.locator(".cb-frame").first
    button(page, "review:0").click()
    expect(frame.locator(".cb-figures")).to_contain_text("Accuracy")
    page.keyboard.press("ArrowRight")
    expect(frame.get_by_role("slider")).to_have_value("1")
    for press, verdict in (
        (button(page, "step:next-slip").click, "Better: "),
        (lambda: frame.get_by_role("slider").press("End"), "The end"),
        (button(page, "step:last-slip").click, "Better: "),
    ):
        press()
        expect(frame.locator('[data-part="verdict"]')).to_contain_text(verdict)
        for size in SCREENS.values():
            page.set_viewport_size(size)
            frame.evaluate("(frame) => frame.scrollIntoView({behavior: 'instant'})")
            assert misfits(frame) == []
    assert faults(page) == []
    button(page, "branch").click()
    expect(frame.locator(".cb-main.is-live")).to_be_visible()


def test_the_days_puzzle_is_that_of_the_readers_time_zone(open_page, server):
    page = open_page(f"{server.book}/index.html", timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2031, 5, 4, 20, tzinfo=UTC))
    page.goto(f"{server.book}/dice_of_crowns/play.html{todays_link('dice_of_crowns')}")
    expect(page.locator(".cb-task")).to_contain_text("Puzzle of 5 May")
    expect(page.locator(".cb-task")).to_be_in_viewport()


def test_progress_is_imported_and_exported_on_every_host(open_page, address):
    page = open_page(address("dice_of_crowns/play"))
    button(page, "keep:sheet:settings").click()
    import_file(page, {"name": "a.json", "mimeType": "text/plain", "buffer": b"\0" * 10**6})
    expect(page.locator(".cb-sheet.is-open")).to_contain_text("not a file of Crownbook progress")
    page.wait_for_timeout(600)  # a second press so soon would count as a double tap
    import_file(page, FILE_1)
    expect(page.locator(".cb-puzzles")).to_contain_text("Your mistakes: 2")
    expect(page.locator(".cb-ending")).to_be_visible()
    expect(page.locator(".cb-sheet.is-open")).to_contain_text("is added to what was here")
    page.wait_for_timeout(600)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export to a file").click()
    kept, sample = (json.loads(f.read_bytes())["kept"] for f in (download.value.path(), FILE_1))
    assert {key: kept[key]["data"] for key in kept} == {key: sample[key]["data"] for key in sample}
