import re
from pathlib import Path

from crownbook_engine.dice_of_crowns.rules import RULES
from tests.engine.dice_of_crowns.support import GAME
from tests.engine.test_conformance import TABLES


def test_every_id_has_a_test():
    tests = "\n".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    named = re.findall(r"^def test_(doc_\d+|[rx]\d+)_", tests, re.MULTILINE)
    rules = [f"DOC-{n}" for n in range(1, 32)]
    others = [f"{kind}{n}" for kind, last in [("R", 24), ("X", 13)] for n in range(1, last + 1)]
    assert [rule.id for rule in RULES] == rules
    assert {name.upper().replace("_", "-") for name in named} == {*rules, *others}


def test_conformance_reaches_every_option_alone_and_combined():
    tables = [table.values[0] for table in TABLES if table.values[0][0] == GAME]
    for players, sizes in [(1, [0, 1, 1]), *((n, [0, 1, 1, 1, 1, 1, 1, 6]) for n in range(2, 7))]:
        assert [len(options) for _, seats, options in tables if seats == players] == sizes
