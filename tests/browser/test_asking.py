"""Asking the rules: on a rules page, at a table, and in the site's search."""

import json
import re

import pytest
from playwright.sync_api import expect

from crownbook_engine import GAMES
from crownbook_widgets.lookup.files import data
from tests.browser.axe import faults
from tests.browser.fit import SCREENS, misfits
from tests.browser.steps import ask_at_the_table, best_answer, slow, wait_until_live

HOSTS = pytest.mark.parametrize("address", ["static", slow("voila")], indirect=True)


def test_a_question_is_answered_before_python_is_up_and_stays(open_page, server):
    server.held |= {"snapshot.bin", "live.js"}
    page = open_page(f"{server.book}/courtisans/rules.html?q=COU-9")
    expect(best_answer(page)).to_have_attribute("data-answer", "COU-9")
    field = page.get_by_role("searchbox", name="Ask the rules")
    field.fill("can an assassin kill a guard")
    expect(best_answer(page)).to_have_attribute("data-answer", "COU-13")
    server.release.set()
    wait_until_live(page)
    expect(field).to_be_focused()
    expect(best_answer(page)).to_have_attribute("data-answer", "COU-13")
    for question, said in (("<img src=x> pizza", "No good match"), ("tie " * 99, "too long")):
        field.fill(question)
        expect(page.locator("[data-ask]:visible")).to_contain_text(said)
        expect(best_answer(page)).to_have_count(0)


@HOSTS
def test_one_tap_leads_from_an_answer_to_its_lesson(open_page, address):
    page = open_page(address("crypt/rules") + "?q=what+happens+if+two+players+tie")
    page.set_viewport_size(SCREENS["phone"])
    expect(best_answer(page)).to_have_attribute("data-answer", "CRY-28")
    best_answer(page).get_by_role("link", name="Try it in a lesson").click()
    lesson = page.locator(".cb-frame:visible", has_text="Players tied for the most coins")
    expect(lesson).to_be_in_viewport(ratio=0.99)
    assert misfits(lesson) == []


@HOSTS
@pytest.mark.parametrize("name", ["crypt/play", slow("crypt/table")])
def test_the_rules_open_over_a_table_and_give_it_back(open_page, address, name):
    page = open_page(address(name), width=360)
    ask_at_the_table(page, "pareggio", "CRY-28")
    expect(best_answer(page)).to_be_in_viewport(ratio=1)
    expect(best_answer(page).get_by_role("link", name="CRY-28")).to_have_attribute(
        "href", re.compile(r"rules\.\w+#cry-28$")
    )
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.slow
def test_the_box_and_its_answers_are_accessible(open_page, server):
    page = open_page(f"{server.book}/to_court_the_king/play.html", width=360)
    wait_until_live(page)
    ask_at_the_table(page, "Cacciatore", "TCK-11")
    assert faults(page) == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_answer_has_its_place_on_the_rules_page(open_page, server, game):
    page = open_page(f"{server.book}/{game}/rules.html")
    wait_until_live(page)
    anchors = [entry["anchor"] for entry in json.loads(data(game))["entries"]]
    assert page.evaluate("(ids) => ids.filter((id) => !document.getElementById(id))", anchors) == []


def test_the_sites_search_gives_rules_first_and_excerpts_without_code(open_page, server):
    page = open_page(f"{server.book}/../search.html?q=Assassini")
    expect(best_answer(page)).to_have_attribute("data-answer", re.compile("COU-11"))
    expect(best_answer(page)).to_contain_text("Courtisans")
    page.goto(f"{server.book}/../search.html?q=COU-13")
    expect(page.locator("#search-results li:visible")).to_have_count(1)
    page.goto(f"{server.book}/../search.html?q=code+dice")
    expect(page.locator(".search-summary")).to_contain_text("Search finished")
    excerpts = page.locator("#search-results .context")
    expect(excerpts.first).to_be_visible()
    assert "Show the code" not in " ".join(excerpts.all_inner_texts())
