import re
from pathlib import Path

import crownbook_engine.to_court_the_king
from crownbook_engine.to_court_the_king.rules import RULES

RULE_IDS = [rule.id for rule in RULES]
OTHER_IDS = [
    f"{kind}{n}" for kind, last in [("R", 17), ("E", 8), ("X", 4)] for n in range(1, last + 1)
]


def sources(folder, pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in folder.rglob(pattern))


def test_the_rules_are_numbered_in_order():
    assert [f"TCK-{n}" for n in range(1, 25)] == RULE_IDS


def test_every_id_has_a_test():
    tests = sources(Path(__file__).parent, "test_*.py")
    named = re.findall(r"^def test_(tck_\d+|[rex]\d+)_", tests, re.MULTILINE)
    assert {name.upper().replace("_", "-") for name in named} == {*RULE_IDS, *OTHER_IDS}


def test_the_engine_cites_only_real_rules():
    engine = sources(Path(crownbook_engine.to_court_the_king.__file__).parent, "*.py")
    assert set(re.findall(r"TCK-\d+", engine)) == set(RULE_IDS)
