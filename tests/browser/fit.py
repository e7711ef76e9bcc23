"""What it means for a table to fit one screen."""

SCREENS = {"phone": {"width": 390, "height": 720}, "laptop": {"width": 1366, "height": 650}}
_MISFITS = """(frame) => {
  const found = [];
  const name = (node) => node.dataset.action ?? node.dataset.part ?? node.className;
  const shown = (selector) => [...frame.querySelectorAll(selector)].filter(
    (node) => node.checkVisibility({ visibilityProperty: true }));
  for (const node of shown('[data-part=board], [data-part=odds], .cb-bar, .cb-head, .cb-sheet')) {
    const { top, bottom, left, right } = node.getBoundingClientRect();
    if (top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1)
      found.push(`${name(node)} is off the screen`);
  }
  for (const node of shown('.cb-board, .cb-board *, .cb-main > .cb-prompt, .cb-curtain, .cb-bar')) {
    const scrolls = node.matches('.cb-curtain, .cb-bar')
      || /auto|scroll/.test(getComputedStyle(node).overflow);
    const more = Math.max(
      node.scrollHeight - node.clientHeight, node.scrollWidth - node.clientWidth);
    if (scrolls && more > 1) found.push(`${name(node)} overflows by ${more} px`);
  }
  for (const node of shown(':is(.cb-main, .cb-bar) [data-action]')) {
    const { x, y, width, height } = node.getBoundingClientRect();
    if (Math.min(width, height) < 43.5)
      found.push(`${name(node)} is ${Math.round(width)} × ${Math.round(height)} px`);
    const top = document.elementsFromPoint(x + width / 2, y + height / 2)
      .find((each) => !each.matches('.cb-shield, .cb-status, .cb-status *'));
    const isOver = top?.closest('.cb-sheet, .cb-curtain, .cb-verdict, .cb-preface, .cb-message');
    if (!node.contains(top) && !isOver) found.push(`${name(node)} is covered`);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push('the page is too wide');
  return found;
}"""
_STILL = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  // An animation that is not drawn never finishes.
  const brief = document.getAnimations().filter(({ effect }) =>
    effect.target.checkVisibility() && effect.getComputedTiming().endTime < 2000);
  const still = Promise.allSettled([document.fonts.ready, ...brief.map((each) => each.finished)]);
  await Promise.race([still, new Promise((done) => setTimeout(done, 5000))]);
}"""


def misfits(frame):
    """List what is out of sight, scrolls, is covered, or is too small for a finger."""
    frame.evaluate(_STILL)
    return frame.evaluate(_MISFITS)
