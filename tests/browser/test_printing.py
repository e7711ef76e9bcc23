import pytest

from tests.browser.steps import slow, wait_until_live

INKS = """(theme) => {
  document.documentElement.dataset.theme = theme;
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  for (const animation of document.getAnimations()) animation.cancel();
  const written = (e) => [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return [...document.querySelectorAll("html, body, body *")]
    .filter((e) => e.checkVisibility())
    .map((e) => {
      const { color, background, colorScheme } = getComputedStyle(e);
      return [e.tagName, e.className, written(e) && color, background, colorScheme].join(" ");
    });
}"""


@pytest.mark.parametrize(
    "name",
    ["to_court_the_king/play", "course/teachers", slow("crypt/odds"), slow("course/python")],
)
def test_a_dark_page_prints_as_a_light_one_does(open_page, server, name):
    page = open_page(f"{server.book}/{name}.html", color_scheme="dark")
    if page.wait_for_selector("footer.bd-footer-content") and page.query_selector(".cb-output"):
        wait_until_live(page)
    both = f"() => ['dark', 'light'].map({INKS})"
    dark, light = page.evaluate(both)
    assert dark != light
    page.emulate_media(media="print")
    dark, light = page.evaluate(both)
    assert set(dark) - set(light) == set()
    for felt in page.locator(".cb-felt").all():
        assert felt.evaluate("(felt) => getComputedStyle(felt).printColorAdjust") == "exact"
