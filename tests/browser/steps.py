"""What the browser tests do on every host."""

from playwright.sync_api import expect

BARS = """[...document.querySelector('.cb-surface .cb-odds')
  ?.querySelectorAll('.bartext') ?? []].map((bar) => bar.textContent).join()"""


def button(page, action):
    return page.locator(f'[data-action="{action}"]:visible').first


def wait_until_live(page):
    expect(page.locator("html")).to_have_attribute("data-live", "yes")
    expect(page.locator(".cb-first")).to_have_count(0)


def bars_after(page, before=""):
    """Wait until the first chart shows all its figures, other than `before`, and return them."""
    settled = f"(before) => [{BARS}].find((now) => now && now !== before && !now.includes('…'))"
    return page.wait_for_function(settled, arg=before).json_value()


def roll_and_see_the_odds_move(page):
    button(page, "roll").scroll_into_view_if_needed()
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
