"""The page for one's own questions, a lab's downloads, and the tutorial's widgets."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button, wait_until_live


def test_a_typed_question_is_answered_and_its_chart_is_saved(open_page, server):
    page = open_page(f"{server.book}/own/ask.html", width=390)
    wait_until_live(page)
    for action in ("topic:dice", "example:Ten on 3d6", "add"):
        button(page, action).click()
    expect(button(page, "variant:1")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("The target").fill("two sixes")
    page.get_by_label("The target").press("Enter")
    expect(page.locator(".ask-answer")).to_contain_text(["exactly 5/8", "exactly 2/27"])
    expect(page.locator(".cb-plot .trace")).to_have_count(2)
    saved = {}
    for kind in ("PNG", "CSV"):
        with page.expect_download() as download:
            page.get_by_text(f"Save as {kind}").click()
        saved[kind] = download.value.path().read_bytes()
    assert saved["PNG"].startswith(b"\x89PNG")
    assert len(saved["PNG"]) > 10_000
    rows = list(csv.reader(saved["CSV"].decode("utf-8-sig").splitlines()))
    assert rows[:2] == [["Result", "A: total", "B: 6s"], ["0", "0.0", str(125 / 216)]]


@pytest.mark.slow
def test_a_chart_of_ones_own_follows_a_table(open_page, server):
    page = open_page(f"{server.book}/own/chart.html")
    wait_until_live(page)
    points = page.locator(".js-plotly-plot:has-text('Your chance of the Farmer') .point")
    button(page, "roll").click()
    expect(points).to_have_count(1)
    button(page, "die:0").click()
    expect(points).to_have_count(2)
