import re
from pathlib import Path

import crownbook_engine.to_court_the_king
from crownbook_engine.to_court_the_king.words.rules import RULES

RULE_IDS = [rule.id for rule in RULES]


def sources(folder, pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in folder.rglob(pattern))


def test_the_engine_cites_only_real_rules():
    engine = sources(Path(crownbook_engine.to_court_the_king.__file__).parent, "*.py")
    assert set(re.findall(r"TCK-\d+", engine)) == set(RULE_IDS)
