import pytest

from crownbook_engine.analysis.probability import AtLeast
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.analysis import solver


@pytest.mark.parametrize(
    ("target", "question", "expected"),
    [
        ("hunter", {"cards": ["farmer"], "kept": "2", "active": "6-2-2"}, 1 / 6),
        ("Il Cacciatore", {"cards": "Contadino", "kept": 2, "active": [6, 2, 2]}, 1 / 6),
        ("guard", {"kept": "44"}, 1 / 6),
        ("guard", {"kept": "44", "active": "1"}, 0),
        ("guard", {"kept": "44", "active": "1", "may_roll": True}, 1 / 6),
        ("guard", {"kept": "444"}, 1),
        ("guard", {"cards": "fool", "kept": "44"}, 11 / 36),
        ("guard", {"cards": "fool", "kept": "44", "used": "fool"}, 1 / 6),
        ("guard", {"cards": "laborer", "kept": "441"}, 1 / 6),
        ("guard", {"cards": "laborer", "kept": "441", "active": "2", "used": "laborer"}, 0),
        ("guard", {"cards": "king and queen", "kept": "441"}, 1),
        ("knight", {"cards": "2 charlatans", "kept": "4x1"}, 1 / 6),
        ("fool", {}, 1),
        ("charlatan", {}, 0),
        ("charlatan", {"cards": "fool"}, 1),
        ("queen", {"cards": "farmer general charlatan", "kept": "6x1"}, 1 / 6),
        ("king", {"cards": None}, 0),
    ],
)
def test_chances_worked_out_by_hand(target, question, expected):
    found = chance(target, **question)
    assert type(found) is float
    assert found == pytest.approx(expected, abs=1e-15)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"target": "huntr"}, "Did you mean 'Hunter'"),
        ({"cards": "farmer farmer"}, "only one Farmer"),
        ({"cards": "fool, 5 charlatans"}, "only 5 Fools and Charlatans"),
        ({"active": "65"}, "3 dice in play, but there are 2"),
        ({"kept": "6543"}, "3 dice in play, but there are 4"),
        ({"cards": "guard", "active": "6542"}, "mark it as used"),
        ({"used": "guard"}, "not in the hand"),
        ({"cards": "farmer", "used": "farmer"}, "never used up"),
        ({"active": "652", "may_roll": True}, "none is kept"),
        ({"kept": "6", "active": "52", "may_roll": "no"}, "True or False, not 'no'"),
        ({"active": "752"}, "not '7'"),
    ],
)
def test_an_impossible_question_names_its_cause(question, message):
    with pytest.raises(ValueError, match=message):
        chance(**{"target": "hunter", **question})


def test_past_the_budget_the_answer_says_it_is_a_bound(monkeypatch):
    question = "general", "farmer, laborer, guard, astronomer, magician"
    with monkeypatch.context() as patch:
        patch.setattr(solver, "BUDGET", 50_000)
        bound = chance(*question)
    assert isinstance(bound, AtLeast)
    assert repr(bound).startswith("at least 0.")
    assert bound < chance(*question)
