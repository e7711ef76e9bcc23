"""Each rule, ruling (R) and worked example (E, X) has a test that is named for it."""

import re
from pathlib import Path

import pytest

from crownbook_engine.core.registry import REGISTRY

COUNTS = {
    "to_court_the_king": {"TCK-": 24, "R": 17, "E": 8, "X": 4},
    "dice_of_crowns": {"DOC-": 31, "R": 24, "X": 13},
    "king_me": {"KM-": 20, "R": 10, "E": 7},
    "crypt": {"CRY-": 37, "R": 16, "E": 7},
    "courtisans": {"COU-": 23, "R": 10, "E": 6},
}


@pytest.mark.parametrize("game", REGISTRY)
def test_every_id_has_a_test(game):
    ids = [f"{kind}{n}" for kind, last in COUNTS[game].items() for n in range(1, last + 1)]
    assert [rule.id for rule in REGISTRY[game].rulebook] == [name for name in ids if "-" in name]
    files = (Path(__file__).parent / game).rglob("test_*.py")
    tests = "\n".join(path.read_text(encoding="utf-8") for path in files)
    tag = REGISTRY[game].tag
    named = re.findall(rf"^def test_({tag}_\d+|[rex]\d+)_", tests, re.MULTILINE)
    assert {name.upper().replace("_", "-") for name in named} == set(ids)
