"""Saved games of each format open with all their moves. Never edit a sample: add one."""

import json
from pathlib import Path

import pytest

from crownbook_engine.core import protocol
from crownbook_widgets.kit.formats import read_save
from tests.widgets.reader import visit
from tests.widgets.tables import quiet_table

SAVES = json.loads(Path(__file__).with_name("saves.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("is_reworded", [False, True])
@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_all_its_moves(name, is_reworded, monkeypatch):
    if is_reworded:
        monkeypatch.setattr(protocol, "move_words", lambda move, names: "Do something else")
    data = read_save(SAVES[name])["data"]
    match = visit(quiet_table("courtisans"), {"courtisans-game": SAVES[name]}).match
    assert match.now.state.to_text() == data["position"]
    assert len(match.codes()) == len(data.get("codes") or data["moves"])
    verbs = {touch[0].partition(":")[0] for touch in match.codes()}
    assert verbs == {"play", "eliminate", "eliminate_spy", "spare"}
