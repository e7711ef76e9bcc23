from fractions import Fraction
from importlib import import_module
from random import Random

import pytest

from crownbook_widgets.teach.answers import FORMS, judge, read_numbers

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
        *("p = 1/6", "P(X = 2) = 1/6", "P(six)=0.167", "(1/6)", "[0.17]", "p ≈ 17%", "Answer: 1/6"),
        *("1/6 = 0.167", "1/6 ≈ 0.17 = 17%", "1/6 (16.7%)", "1/6 (about 17%).", "1/6 or 17%"),
        *("1 - 5/6 = 1/6", "6/6² = 0.167", "1/6 = 0.166", "1/6 ≈ 0.2", "0.167 (3 d.p.)", "1/6?"),
        *("one in six", "One sixth", "a sixth", "one-sixth", "one out of six", "1/6th", "1-in-6"),
        *("a 1 in 6 chance", "one chance in six", "seventeen per cent", "17% of the time"),
        *("six in thirty-six", "The chance is 1/6.", "It’s 1/6", r"$\frac{1}{6}$", "0.17 to 2dp"),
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
        ("1/6 or 5/6", "unread", "not equal"),
        ("1/6 = 0.6", "unread", "not equal"),
        ("0.5 (1/6)", "unread", "not equal"),
        ("p = 5/6 = 83%", "wrong", "The opposite."),
        ("five in six", "wrong", "The opposite."),
        ("1/6 = 1 - 5/6", "unread", "Work that out"),
        ("(1/6)(1/6)", "unread", "Work that out"),
        ("1/6 squared", "unread", "one number"),
        ("not 1/6", "unread", "one number"),
        ("one six", "unread", "one number"),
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


def test_two_digits_are_enough_even_if_a_slip_shares_them():
    slips = {Fraction("0.6056"): "Put back."}
    found = [mark(typed, "0.6105", slips=slips).result for typed in ("61%", "61.0%", "60.6%")]
    assert found == ["right", "right", "wrong"]
    assert "check your method" in mark("61%", "0.6105", slips=slips).words


@pytest.mark.parametrize(
    "page", ["counting", "trees", "binomial", "drawing", "beliefs", "simulation"]
)
def test_every_exercise_takes_the_two_digits_that_its_page_asks_for(page):
    sheet = import_module(f"crownbook_widgets.course.{page}").exercises()
    for exercise in sheet.exercises.values():
        rounded = float(f"{float(exercise.answer):.2g}")
        forms = [f"{rounded:g}", f"x = {float(exercise.answer):.6g} = {rounded:g}"]
        if exercise.kind == "chance":
            forms = [f"{rounded:#.2g}", f"{100 * rounded:#.2g}%".replace(".%", "%"), forms[1]]
        for typed in forms:
            assert exercise.mark(typed).result == "right", (exercise.name, typed)


@pytest.mark.parametrize(
    ("truth", "kind", "forms"),
    [
        (9600, "count", "9600 games|n = 9,600|9 600 games in all.|600 × 16 = 9600"),
        (9600, "count", "nine thousand, six hundred|ninety-six hundred games"),
        (12, "count", "twelve|12 orders|4!/2! = 12|there are 12 ways"),
        ("1/50", "chance", "2 points|2 percentage points|±2 pp|+/- 2%|SE = 0.02|two points"),
        ("7/3", "mean", "2.33 skulls|two and a third|seven thirds|E(X) = 7 × 1/3 = 2.33"),
        ("11/5", "mean", "2.2 points|2.2 coins on average"),
        ("1/2", "chance", "half|a half|one half|fifty percent|fifty in a hundred"),
    ],
)
def test_units_words_and_working_may_come_with_an_answer(truth, kind, forms):
    for typed in forms.split("|"):
        assert mark(typed, truth, kind, {}).result == "right", typed
        assert mark(typed, 2 * Fraction(truth), kind, {}).result == "wrong", typed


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
    bits = [
        *"0123456789" * 3,
        *"./,%e-+ :'²½⅟٣①…∞_\0\n\ud800<",
        " in ",
        "about ",
        "...",
        *"=()",
        "six",
    ]
    for _ in range(10_000):
        typed, kind = "".join(rng.choices(bits, k=rng.randint(0, 7))), rng.choice(list(FORMS))
        found = mark(typed, kind=kind)
        assert found.words[0].isupper(), typed
        assert found.words.endswith("."), typed
        if found.result != "unread":
            read += 1
            assert all(number.value >= 0 for number in read_numbers(typed, kind))
    assert read > 1000
