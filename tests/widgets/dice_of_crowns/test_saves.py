"""Saved games open with all of their moves, whatever the moves are called now."""

import json
from pathlib import Path

import pytest

from crownbook_engine.dice_of_crowns.model.moves import CrownsMove
from tests.widgets.tables import quiet_table

SAVES = json.loads(Path(__file__).with_name("saves.json").read_text(encoding="utf-8"))


def opened(save):
    table = quiet_table("dice_of_crowns")
    table.restore(save)
    return table.match


@pytest.mark.parametrize("reworded", [False, True])
@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_all_of_its_moves(name, reworded, monkeypatch):
    if reworded:
        monkeypatch.setattr("crownbook_engine.core.protocol.move_words", lambda *_: "Other words")
    save = SAVES[name]
    match = opened(save)
    assert len(match.codes()) == len(save.get("moves") or save["codes"])
    assert match.now.state.to_text() == save["position"]


def test_the_saves_of_format_1_use_every_kind_of_move():
    steps = (step for save in SAVES.values() if "moves" in save for step in opened(save).steps[1:])
    assert {step.move.verb for step in steps} == {kind.verb for kind in CrownsMove.__subclasses__()}
