import json

import pytest

from crownbook_widgets.course import counting
from tests.widgets.reader import press, text, type_in, visit

KEY = "course-counting"


def test_an_answer_is_marked_and_stays_in_its_field_as_text():
    sheet = counting.exercises()
    type_in(sheet, "answer:six", "0,5")
    assert "counts a roll with two 6s twice" in text(sheet)
    type_in(sheet, "answer:guard", '"><b>soon')
    assert 'value="&quot;&gt;&lt;b&gt;soon"' in sheet.html
    assert 'value="0,5"' in sheet.html
    assert "does not read as one number" in sheet.announcement
    assert "0 of 5 solved" in text(sheet)


def test_solved_exercises_survive_a_reload_and_a_later_wrong_try():
    stored = {}
    sheet = visit(counting.exercises(), stored)
    for name, typed in (("six", "42.1%"), ("orders", "12"), ("orders", "24"), ("guard", "1/6")):
        type_in(sheet, f"answer:{name}", typed)
    again = visit(counting.exercises(), stored)
    assert "2 of 5 solved" in text(again)
    assert 'value="42.1%"' in again.html


def test_clearing_can_be_undone():
    stored = {}
    sheet = visit(counting.exercises(), stored)
    type_in(sheet, "answer:orders", "12")
    press(sheet, "clear")
    assert stored == {}
    press(sheet, "restore")
    assert "1 of 5 solved" in text(visit(counting.exercises(), stored))


def test_an_early_answer_joins_the_save_and_an_unknown_one_is_left_in_it():
    solved = {"guard": "1/36", "six": "not right", "newer": "1/2"}
    stored = {KEY: json.dumps({"version": 1, "data": {"solved": solved}})}
    sheet = counting.exercises()
    type_in(sheet, "answer:orders", "12")
    assert "2 of 5 solved" in text(visit(sheet, stored))
    assert json.loads(stored[KEY])["data"]["solved"] == solved | {"orders": "12"}


@pytest.mark.parametrize("data", [[], {"solved": []}, {"solved": {"six": 1}}])
def test_a_damaged_save_is_reported_and_left_alone(data):
    stored = {KEY: json.dumps({"version": 1, "data": data})}
    before = dict(stored)
    sheet = visit(counting.exercises(), stored)
    type_in(sheet, "answer:orders", "12")
    assert "Your solved exercises could not be opened" in text(sheet)
    assert "1 of 5 solved" in text(sheet)
    assert stored == before
