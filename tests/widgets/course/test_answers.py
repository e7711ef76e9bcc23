from fractions import Fraction
from random import Random

import pytest

from crownbook_widgets.course.answers import FORMS, judge, read_number

SIXTH = Fraction(1, 6)
SLIPS = {Fraction(5, 6): "The opposite.", Fraction(1, 5): "Odds."}


def mark(typed, truth=SIXTH, kind="chance", slips=SLIPS):
    return judge(typed, kind, Fraction(truth), slips)


@pytest.mark.parametrize(
    "typed",
    [
        *("1/6", "0.167", "0,167", "16.7%", "16,7 %", ".167", ",17", "17%", "0.17", "36/216"),
        *(" 1 / 6 ", "⅙", "1⁄6", "1÷6", "1 in 6", "1 out of 6", "1 su 6", "1,296/7,776"),
        *("16.7 percent", "16,7 per cento", "≈ 0.167", "about 17%", "=1/6", "1/6.", '"0.167"'),
        *("0.166…", "16.66...%", "1.67e-1", "1.67E-01", "0.16666666666666666", "16 2/3 %", "16⅔%"),
        *("０．１６７", "٠٫١٦٧", "\ufeff0.167\r\n", "16.7\u00a0%", "0·167", "\u200e1/6"),
    ],
)
def test_a_sixth_is_right_however_it_is_written(typed):
    assert mark(typed).result == "right"


@pytest.mark.parametrize(
    ("typed", "result", "words"),
    [
        ("0.166", "nearly", "last digits"),
        ("0.1670", "nearly", "last digits"),
        ("16%", "nearly", "last digits"),
        ("167/1000", "nearly", "must be exact"),
        ("5/6", "wrong", "The opposite."),
        ("83%", "wrong", "The opposite."),
        ("0.2", "wrong", "Odds."),
        ("0.19", "wrong", "too high"),
        ("0", "wrong", "too low"),
        ("0.167%", "wrong", "too low"),
        ("16.7", "unread", "add the % sign"),
        ("1⅙", "unread", "at most 1"),
        ("120%", "unread", "at most 1"),
        ("", "unread", "Type your answer"),
        ("1/0", "unread", "0 below"),
        ("1:5", "unread", "two ways"),
        ("-1/6", "unread", "not negative"),
        ("1 - 5/6", "unread", "Work that out"),
        ("6/6²", "unread", "Work that out"),
        ("1/2/3", "unread", "Work that out"),
        ("0.5/3", "unread", "whole numbers"),
        ("0.1 67", "unread", "one number"),
        ("nan", "unread", "one number"),
        ("1e999999999", "unread", "one number"),
        ("9" * 5000, "unread", "too long"),
    ],
)
def test_anything_else_is_told_why(typed, result, words):
    found = mark(typed)
    assert found.result == result
    assert words in found.words


def test_rounding_needs_two_significant_digits_unless_it_is_exact():
    assert "rounded too far" in mark("0.2", slips={}).words
    assert "rounded too far" in mark("3%", "1/36").words
    assert mark("0.028", "1/36").result == mark("0.5", "1/2").result == "right"
    assert mark("12%", "1/8").result == mark("13%", "1/8").result == "right"


def test_digits_that_fit_a_slip_too_are_not_enough():
    slips = {Fraction("0.6056"): "Put back."}
    found = [mark(typed, "0.6105", slips=slips).result for typed in ("61%", "61.0%", "60.6%")]
    assert found == ["nearly", "right", "wrong"]


def test_only_a_count_has_thousands():
    for typed in ("9600", "9,600", "9.600", "9 600", "9’600", "9,600.00", "9600.0", "9.6e3"):
        assert mark(typed, 9600, "count").result == "right", typed
    assert mark("9601", 9600, "count").result == mark("1e4", 9600, "count").result == "wrong"
    assert mark("9.6", 9600, "count").result == mark("96%", 9600, "count").result == "unread"
    for typed in ("2,333", "2.333", "2.3", "7/3", "2 1/3", "2⅓"):
        assert mark(typed, "7/3", "mean").result == "right", typed
    assert mark("2", "7/3", "mean").result == "wrong"


def test_any_fair_rounding_is_right_and_two_steps_off_is_not():
    rng = Random(1)
    for _ in range(1000):
        truth, places = Fraction(rng.randint(100, 900), 997), rng.randint(2, 7)
        off = float(truth) + rng.choice((-2, 2)) * 10**-places
        for value, is_right in ((float(truth), True), (off, False)):
            typed = rng.choice((f"{value:.{places}f}", f"{value:.{places - 2}%}"))
            found = mark(typed.replace(".", rng.choice(".,")), truth, slips={})
            assert (found.result == "right") == is_right, (typed, truth)


def test_no_text_gets_past_the_reader_as_anything_but_a_number_or_a_reason():
    rng, read = Random(2), 0
    bits = [*"0123456789" * 3, *"./,%e-+ :'²½⅟٣①…∞_\0\n\ud800<", " in ", "about ", "..."]
    for _ in range(10_000):
        typed, kind = "".join(rng.choices(bits, k=rng.randint(0, 7))), rng.choice(list(FORMS))
        found = mark(typed, kind=kind)
        assert found.words[0].isupper(), typed
        assert found.words.endswith("."), typed
        if found.result != "unread":
            read += 1
            assert read_number(typed, kind).value >= 0
    assert read > 1000
