import doctest
import re
from pathlib import Path


def test_the_examples_in_the_manual_are_true():
    manual = (Path(__file__).parents[2] / "docs" / "engine.md").read_text(encoding="utf-8")
    code = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(code, {}, "engine.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 0) == (0, True)
