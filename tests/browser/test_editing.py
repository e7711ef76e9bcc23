"""A reader edits and runs the code of a static page."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import nbformat
import pytest
from playwright.sync_api import expect

from crownbook_widgets.course.pages.tasks import TASKS
from tests.browser.steps import button, wait_until_live

SAMPLE = Path(__file__).with_name("edits-1.json").read_text(encoding="utf-8")
KEY = "crownbook@/some/sub%20path/:code-book/own/dice"


def cell(page, number):
    return page.locator(f'.cell:has([data-cell="{number}"])')


def tool(place, name):
    return place.get_by_role("button", name=name, exact=True)


def write(place, source):
    tool(place, "Edit").click()
    place.locator(".cm-content").focus()
    place.page.keyboard.press("ControlOrMeta+a")
    place.page.keyboard.insert_text(source)


def run(place, source):
    write(place, source)
    place.page.keyboard.press("Shift+Enter")


def test_a_cell_is_edited_run_checked_kept_downloaded_and_reset(open_page, server):
    page = open_page(f"{server.book}/own/dice.html", width=390)
    wait_until_live(page)
    first, task = cell(page, 0), cell(page, 1)
    expect(task.locator(".cb-notice")).to_contain_text("Not solved yet")
    assert not [path for path in server.sent if path.endswith("/editor.js")]

    run(first, 'print("<b>kept</b>")\ndef f():\n    return 1 / 0\nf()')
    expect(first.locator(".cb-stderr")).to_contain_text("Line 3, in f")
    expect(first.locator(".cb-said")).to_contain_text("ZeroDivisionError")
    expect(first.locator(".cb-text").first).to_have_text("<b>kept</b>")

    wiring = "more.on_click(lambda _: setattr(count, 'value', count.value + 1))"
    solved = f'{wiring}\ndisplay(more, count)\ncheck("counter", more, count)'
    run(task, solved)
    expect(task.locator(".cb-said")).to_have_text("Solved.")
    tool(task, "Add one").click()
    expect(task.locator("input")).to_have_value("1")

    with page.expect_download() as download:
        tool(page, "Download as a notebook").click()
    notebook = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(notebook)
    assert [each.source for each in notebook.cells if each.cell_type == "code"][1] == solved

    page.reload()
    wait_until_live(page)
    expect(first.locator(".cm-content")).to_contain_text("1 / 0")
    expect(first.locator(".cb-said")).to_contain_text("Edited.")
    expect(first.locator(".cb-stderr")).to_have_count(0)
    tool(first, "Reset").dblclick()
    expect(first.locator(".cm-content")).to_contain_text("on_roll")
    tool(first, "Undo reset").press("Enter")
    expect(first.locator(".cm-content")).to_contain_text("1 / 0")


def test_stop_ends_an_endless_loop_and_the_saved_game_goes_on(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/play.html")
    wait_until_live(page)
    button(page, "roll").click()
    dice = page.locator(".cb-main .cb-die.is-rolled:visible")
    expect(dice).to_have_count(3)
    faces = "(all) => all.map((die) => die.dataset.action)"
    before = dice.evaluate_all(faces)
    page.wait_for_function("Object.keys(localStorage).some((key) => key.endsWith('-game'))")

    first = cell(page, 0)
    first.locator("details.hide > summary").click()
    run(first, "while True:\n    print('again')")
    expect(first.locator(".cb-text")).to_contain_text("again")
    tool(first, "Stop").click()
    expect(first.locator(".cb-said")).to_contain_text("Stopped")
    wait_until_live(page)
    expect(dice).to_have_count(3)
    assert dice.evaluate_all(faces) == before
    dice.first.click()
    expect(button(page, "keep:undo").or_(button(page, "undo"))).to_be_enabled()


@pytest.mark.slow
def test_a_loop_in_a_buttons_function_can_be_stopped_too(open_page, server):
    page = open_page(f"{server.book}/own/dice.html")
    wait_until_live(page)
    first = cell(page, 0)
    run(first, "b = Button(description='Hang')\nb.on_click(lambda _: all(iter(lambda: 1, 0)))\nb")
    tool(first, "Hang").click()
    tool(page.locator(".cb-busy"), "Stop").click()
    wait_until_live(page)
    tool(first, "Roll").click()
    expect(first.locator(".widget-label").last).to_contain_text("You rolled")


@pytest.mark.slow
def test_two_tabs_share_edits_and_neither_a_tab_nor_a_link_runs_them(open_page, server):
    code = "print('ran' * 2)"
    page = open_page(f"{server.book}/own/dice.html?code={quote(code)}#code={quote(code)}")
    other = page.context.new_page()
    other.goto(f"{server.book}/own/dice.html")
    for tab in (page, other):
        wait_until_live(tab)
    write(cell(page, 0), code)
    write(cell(other, 1), "2 + 2")
    expect(cell(other, 0).locator(".cm-content")).to_have_text(code)
    expect(cell(page, 1).locator(".cm-content")).to_have_text("2 + 2")
    for tab in (page, other):
        expect(tab.locator("article")).not_to_contain_text("ranran")


def test_stored_edits_outlast_the_cells_they_were_made_from_and_newer_ones_are_left(
    open_page, server
):
    page = open_page(f"{server.book}/own/dice.html")
    store = "([key, text]) => localStorage.setItem(key, text)"
    page.evaluate(store, [KEY, SAMPLE])
    page.reload()
    for edit in json.loads(SAMPLE)["edits"]:
        expect(page.locator(".cb-stray pre").filter(has_text=edit["source"])).to_be_visible()
    tool(cell(page, 0), "Use mine").click()
    expect(cell(page, 0).locator(".cm-content")).to_contain_text("randint(1, 20)")

    newer = '{"version": 99}'
    page.evaluate(store, [KEY, newer])
    page.reload()
    expect(page.locator(".cb-stray")).to_contain_text("a newer version")
    write(cell(page, 0), "1")
    expect(page.locator(".cb-warning")).to_contain_text("not keeping your edits")
    assert page.evaluate("(key) => localStorage.getItem(key)", KEY) == newer


@pytest.mark.slow
def test_the_page_on_python_runs_whole_and_marks_a_task(open_page, server):
    page = open_page(f"{server.book}/course/python.html")
    wait_until_live(page)
    run(cell(page, 1), f'{TASKS["guard"].solution}\ncheck("guard", answer)')
    expect(cell(page, 1).locator(".cb-said")).to_have_text("Solved.")
    tool(page, "Run all").click()
    expect(page.locator(".cb-page-tools .cb-said")).to_have_text("Every cell has run.")


@pytest.mark.slow
def test_a_reader_can_import_what_the_manual_says(open_page, server):
    page = open_page(f"{server.book}/own/dice.html")
    wait_until_live(page)
    modules = "statistics, numpy, plotly.graph_objects, icepool, crownbook_widgets.king_me"
    run(cell(page, 0), f"import {modules}\nfrom crownbook_engine import crypt\nprint(6 * 7)")
    expect(cell(page, 0).locator(".cb-text")).to_have_text("42")


def test_under_voila_the_widgets_work_and_no_code_can_be_run(open_page, voila):
    page = open_page(f"{voila[1]}/voila/render/own/dice.ipynb")
    tool(page, "Roll").first.click()
    expect(page.get_by_text(re.compile(r"You rolled a \d"))).to_be_visible()
    expect(tool(page, "Run")).to_have_count(0)
