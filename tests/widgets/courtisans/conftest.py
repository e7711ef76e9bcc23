import pytest

from crownbook_widgets.courtisans import labs, odds


@pytest.fixture(autouse=True)
def few_play_outs(monkeypatch):
    monkeypatch.setattr(odds, "TRIALS", 4)
    monkeypatch.setattr(labs, "GAMES", {"roles": 12, "nobles": 20, "missions": 90, "seats": 150})
