import doctest
import re
from pathlib import Path

import pytest

PAGES = sorted((Path(__file__).parents[2] / "docs").glob("*.md"))


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if "```pycon" in p.read_text(encoding="utf-8")],
    ids=lambda page: page.name,
)
def test_the_examples_in_the_manual_are_true(page):
    manual = page.read_text(encoding="utf-8")
    code = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(code, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 0) == (0, True)
