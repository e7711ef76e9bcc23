"""Saved games open with their whole history. Never edit a sample: add one."""

import json
from pathlib import Path

import pytest

from crownbook_engine.core import protocol
from crownbook_widgets import crypt
from crownbook_widgets.kit.formats import read_save
from tests.widgets.reader import visit

SAVES = json.loads(Path(__file__).with_name("saves.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("reworded", [False, True])
@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_all_its_moves(name, reworded, monkeypatch):
    if reworded:
        monkeypatch.setattr(protocol, "move_words", lambda move, names: "Something else")
    sample = SAVES[name]
    data = read_save(sample["save"])["data"]
    table = crypt.play().children[0]
    table.settle = table.show  # no bot moves on
    visit(table, {"crypt-game": sample["save"]})
    assert table.match.now.state.to_text() == data["position"]
    held, made = data.get("moves") or data["codes"], table.match.codes()
    assert len(made) == len(held)
    assert sum(map(len, made)) == sum(map(len, held)) + sample["declines_added"]
