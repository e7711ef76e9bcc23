"""Stored games open with all their moves. Never edit a sample: add one."""

import json
from pathlib import Path

import pytest

from crownbook_engine.to_court_the_king.model.moves import Roll, Take, ToCourtMove, Use
from crownbook_widgets.kit.formats import read_save
from tests.widgets.reader import visit
from tests.widgets.tables import quiet_table

SAVES = json.loads(Path(__file__).with_name("saves.json").read_text(encoding="utf-8"))


def opened(save):
    return visit(quiet_table(), {"to_court_the_king-game": save}).match


@pytest.mark.parametrize("reworded", [False, True])
@pytest.mark.parametrize("save", SAVES, ids=range(len(SAVES)))
def test_a_save_opens_with_all_its_moves(save, reworded, monkeypatch):
    if reworded:
        monkeypatch.setattr("crownbook_engine.core.protocol.move_words", lambda *_: "Other words")
        assert str(Roll()) == "Other words"
    data, match = read_save(save)["data"], opened(save)
    assert match.now.state.to_text() == data["position"]
    assert list(map(len, match.codes())) == list(map(len, data.get("moves") or data["codes"]))


def test_the_saves_of_format_1_use_every_kind_of_move():
    old = [save for save in SAVES if "moves" in read_save(save)["data"]]
    moves = {step.move for save in old for step in opened(save).steps[1:]}
    assert {move.verb for move in moves} == {kind.verb for kind in ToCourtMove.__subclasses__()}
    assert len({(bool(m.old), bool(m.new)) for m in moves if isinstance(m, Use)}) == 4
    assert {Take("charlatan"), Take("king")} <= moves
