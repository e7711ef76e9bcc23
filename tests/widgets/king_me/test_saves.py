"""Stored games open with every move, whatever the moves are called today."""

import json
from pathlib import Path

import pytest

from crownbook_engine.core import protocol
from tests.widgets.king_me.player import new_table
from tests.widgets.reader import visit

SAVES = json.loads(Path(__file__).with_name("saves.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("is_reworded", [False, True])
@pytest.mark.parametrize("save", SAVES, ids=lambda save: f"format {save['version']}")
def test_a_save_opens_with_all_its_moves(save, is_reworded, monkeypatch):
    if is_reworded:
        monkeypatch.setattr(protocol, "move_words", lambda move, names: "Something else")
    data, table = save["data"], new_table()
    table.coach.is_on = False
    visit(table, {"king_me-game": json.dumps(save)})
    codes = table.match.codes()
    assert table.match.now.state.to_text() == data["position"]
    assert len(codes) == len(data.get("moves") or data["codes"])
    assert {"vote:0", "vote:1"} < {code for (code,) in codes}
    assert {code.partition(":")[0] for (code,) in codes} == {"place", "raise", "vote"}
