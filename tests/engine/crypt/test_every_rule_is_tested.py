import re
from pathlib import Path

from crownbook_engine.crypt.rules import RULES


def test_every_rule_ruling_and_example_has_a_test():
    tests = "\n".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    named = re.findall(r"^def test_(cry_\d+|[re]\d+)_", tests, re.MULTILINE)
    rules = [f"CRY-{n}" for n in range(1, 38)]
    others = [f"{kind}{n}" for kind, last in [("R", 16), ("E", 7)] for n in range(1, last + 1)]
    assert [rule.id for rule in RULES] == rules
    assert {name.upper().replace("_", "-") for name in named} == {*rules, *others}
