"""Ask axe-core for a page's serious and critical faults, in both themes."""

from functools import cache

from tests.node_tools import dev_modules

RUN = """async () => {
  const faults = [];
  const still = document.head.appendChild(document.createElement("style"));
  still.textContent = "* { transition: none !important; animation: none !important; }";
  const colours = { runOnly: ["color-contrast", "link-in-text-block"] };
  for (const [theme, rules] of [["light", {}], ["dark", colours]]) {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
    for (const { id, impact, nodes } of violations) {
      if (!["serious", "critical"].includes(impact)) continue;
      for (const node of nodes.slice(0, 4)) {
        faults.push(`${theme} ${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`);
      }
    }
  }
  still.remove();
  return faults;
}"""


@cache
def _source():
    return (dev_modules() / "axe-core/axe.min.js").read_text(encoding="utf-8")


def faults(page):
    """Only colours differ between the themes, so the dark pass runs the rules about colour."""
    page.evaluate(f"(function (define) {{ {_source()}\n}})")
    return page.evaluate(RUN)
