"""What the browser tests do on every host."""

import re

import pytest
from playwright.sync_api import expect

# The strip's figures; and the first chart's, if there is room to show it.
BARS = """((frame) => {
  const words = (all) => [...frame?.querySelectorAll(all) ?? []].map((node) => node.textContent);
  const bars = words('.cb-odds .bartext');
  const isUndrawn = frame?.querySelector('.cb-odds .cb-plot')?.clientWidth && !bars.length;
  return isUndrawn ? '' : [...words('.cb-gauge b'), ...bars].join();
})(document.querySelector('.cb-surface .cb-frame:has(.cb-odds)'))"""
# How many presses of Tab seem to lie between the focus and a button.
WAY_TO = """(target) => {
  const stops = [...document.querySelectorAll('a[href], button, summary, input, [tabindex]')]
    .filter((e) => e === document.activeElement
      || (e.tabIndex >= 0 && e.checkVisibility({ visibilityProperty: true })));
  return stops.indexOf(target) - stops.indexOf(document.activeElement);
}"""


def slow(case):
    return pytest.param(case, marks=pytest.mark.slow)


def button(page, action):
    return page.locator(f'[data-action="{action}"]:visible').first


def bring_into_view(target):
    """Playwright's own scrolling fails if a first picture gives way to its widget meanwhile."""
    scroll = "node.scrollIntoView({ block: 'center', behavior: 'instant' })"
    while not target.evaluate(f"(node) => ({scroll}, node.isConnected)"):
        pass


def wait_until_live(page):
    expect(page.locator("html")).to_have_attribute("data-live", "yes")
    expect(page.locator(".cb-first")).to_have_count(0)


def bars_after(page, before=""):
    """Wait until the first odds show all their figures, other than `before`, and return them."""
    settled = f"(before) => [{BARS}].find((now) => now && now !== before && !now.includes('…'))"
    return page.wait_for_function(settled, arg=before).json_value()


def click(page, target):
    target.click()


def key(page, target):
    """Reach a button with Tab alone, and press Enter."""
    for _ in range(300):
        if not (way := target.evaluate(WAY_TO)):
            return page.keyboard.press("Enter")
        for _ in range(abs(way)):
            page.keyboard.press("Tab" if way > 0 else "Shift+Tab")
    raise AssertionError("Tab does not reach the button")


PRESSES = [key, click]


def play_to_the_end(page, next_action, press, most=600):
    """Play the table's game. `next_action(page)` finds the person's next button."""

    def touch(target):
        touches = page.get_attribute(".cb-main", "data-touches")
        press(page, target)
        page.wait_for_selector(f'.cb-main:not([data-touches="{touches}"])')

    wait_until_live(page)
    press(page, button(page, "keep:sheet:settings"))
    for switch in ("quick", "coach"):
        button(page, switch).wait_for()
        touch(button(page, switch))
    page.keyboard.press("Escape")
    expect(page.locator(".cb-sheet.is-open")).to_have_count(0)
    for _ in range(most):
        page.wait_for_selector(".cb-main.is-live, .cb-ending")
        if page.locator(".cb-ending").count():
            return expect(page.locator(".cb-winner").first).to_be_visible()
        touch(next_action(page))
    raise AssertionError("The game does not end")


def roll_and_see_the_odds_move(page):
    bring_into_view(button(page, "roll"))
    before = bars_after(page)
    button(page, "roll").click()
    expect(page.locator(".cb-die.is-rolled:visible").first).to_be_visible()
    assert bars_after(page, before)


def move_a_stock_slider(page):
    lab = page.locator(".cb-lab").first
    lab.locator(".noUi-handle").press("ArrowRight")
    expect(lab.locator(".cb-answer")).to_contain_text("With 6 dice")
    lab.locator("select").select_option("A high total")
    expect(lab.locator(".cb-answer")).to_contain_text("a total of")
    expect(lab.locator(".scatterlayer .trace")).to_have_count(2)


def best_answer(page):
    return page.locator("[data-answer]:visible").first


def ask_at_the_table(page, question, rule):
    page.locator("[data-ask-over]:visible").first.click()
    page.get_by_role("dialog").get_by_role("searchbox").fill(question)
    expect(best_answer(page)).to_have_attribute("data-answer", re.compile(rf"\b{rule}\b"))
