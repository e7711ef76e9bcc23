"""Ask your own: each answer against a count by brute force, its trials and its Python."""

import csv
import re
from fractions import Fraction
from functools import cache
from html import unescape
from itertools import product
from math import comb
from random import Random
from urllib.parse import unquote

import pytest

from crownbook_engine.analysis.probability import Mean, Probability
from crownbook_engine.core.work import finish
from crownbook_widgets.ask import Ask
from crownbook_widgets.ask.page import TOPICS
from crownbook_widgets.charts.averages import mean_bars
from crownbook_widgets.charts.chart import bars
from crownbook_widgets.charts.export import to_csv
from crownbook_widgets.kit.formats import write_link
from tests.widgets.reader import figures, link_on, press, text, type_in, visit

CROWNS = "crown, dagger, 2 skulls, 2 scrolls"


def dice(number, faces, target):
    return finish(TOPICS["dice"].answer(dice=str(number), faces=faces, target=target))


def cards(deck, seen, drawn, target):
    return finish(TOPICS["cards"].answer(deck=deck, seen=seen, drawn=str(drawn), target=target))


@pytest.mark.parametrize(
    ("forms", "test"),
    [
        (
            "two sixes|2 6s|at least two 6's|6s >= 2|2+ sixes|a pair of 6s|2 or more 6s",
            lambda d: d.count(6) >= 2,
        ),
        ("a six|any 6|6|SIX.|not no sixes", lambda d: 6 in d),
        ("no ones|exactly 0 1s|not a 1|without 1s|1s = 0", lambda d: 1 not in d),
        (
            "total 14|total ≥ 14|sum of 14 or more|total>13|14+ in total|a total of at least 14",
            lambda d: sum(d) >= 14,
        ),
        ("total <= 9|total under 10|total 9 or less|total at most 9", lambda d: sum(d) <= 9),
        ("three of a kind|3 of a kind", lambda d: max(map(d.count, d)) >= 3),
        ("no pair|not a pair|not 2 of a kind", lambda d: len(set(d)) == 4),
        (
            "a 1 and a 2 or total = 20|a 1 & a 2 || total exactly 20",
            lambda d: {1, 2} <= set(d) or sum(d) == 20,
        ),
    ],
)
def test_a_roll_in_the_forms_that_people_type(forms, test):
    truth = Fraction(sum(map(test, product(range(1, 7), repeat=4))), 6**4)
    for form in re.split(r"(?<![| ])\|", forms):
        assert dice(4, "d6", form).fraction == truth, form


@pytest.mark.parametrize(
    "faces", ["d4", "4", "1-4", "1 to 4", "1,2,3,4", "1 2 3 4", "D4 ", "4-sided"]
)
def test_faces_in_the_forms_that_people_type(faces):
    assert dice("two dice", faces, "total 8").fraction == Fraction(1, 16)


def test_a_race_agrees_with_one_die_at_a_time_summed_by_hand():
    @cache
    def chance(crowns, daggers):
        left = 7 - crowns - daggers
        if crowns >= 3 or daggers >= 3:
            return int(daggers < 3)
        rolls = [(c, d) for c in range(left + 1) for d in range(left + 1 - c) if c + d]
        ways = {(c, d): comb(left, c) * comb(left - c, d) * 4 ** (left - c - d) for c, d in rolls}
        total = sum(n * chance(crowns + c, daggers + d) for (c, d), n in ways.items())
        return Fraction(total, sum(ways.values()))

    assert dice(7, CROWNS, "Three crowns before three daggers").fraction == chance(0, 0)


def test_draws_are_hypergeometric_among_the_unseen():
    assert cards("crypt-2", "Idol 3", 3, "an Idol").fraction == 1 - Fraction(
        comb(20, 3), comb(23, 3)
    )
    assert cards("crypt-2", "2 idols", 3, "2 idoli").fraction == Fraction(20, comb(22, 3))
    assert cards("crypt-4", "", 1, "an idol worth 4").fraction == Fraction(2, 48)
    assert cards("courtisans", "a carp spy", 1, "carp spies").fraction == Fraction(1, 89)


EXAMPLES = [(name, example) for name, topic in TOPICS.items() for example in topic.examples]


@pytest.mark.parametrize(("name", "example"), EXAMPLES)
def test_the_python_shown_and_the_trials_give_the_answer(name, example, capsys):
    found, rng = finish(TOPICS[name].answer(**TOPICS[name].examples[example])), Random(0)
    exec(found.python, {})
    assert float(capsys.readouterr().out) == pytest.approx(found.chance.value)
    assert sum(chance.value for chance in found.spread.values()) == pytest.approx(1)
    hits = sum(finish(found.trial(rng)) for _ in range(600))
    assert hits / 600 == pytest.approx(found.chance.value, abs=0.07)


def test_a_typed_face_is_never_code_in_the_python_shown(capsys):
    found = dice(2, "import, die, é x, max", "an import or a die or é x or 2 of a kind")
    exec(found.python, {})
    assert float(capsys.readouterr().out) == found.chance.value == 1


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: dice(41, "d6", "a 6"), "from 1 to 40"),
        (lambda: dice(40, "d100", "total 5"), "too much to work out"),
        (lambda: dice(30, "d20", "a pair"), "too much to work out"),
        (lambda: dice(13, CROWNS, "3 crowns before 3 daggers"), "at most 12 dice"),
        (lambda: dice(7, CROWNS, "3 crowns before 3 crowns"), "between two faces"),
        (lambda: dice(7, CROWNS, "3 crwns"), "Did you mean 'crown'"),
        (lambda: dice(7, CROWNS, "total 3"), "no numbers"),
        (lambda: dice(7, "d999", "a 6"), "1 to 100 faces"),
        (lambda: dice(7, "<b>, x", "x"), "a short word"),
        (lambda: dice(7, "d6", ""), "Type a target"),
        (lambda: cards("crypt-2", "5 idols", 3, "an idol"), "does not hold as many"),
        (lambda: cards("crypt-2", "an idol", 3, "total 5"), "in full"),
        (lambda: cards("crypt-2", "", 25, "an idol"), "from 1 to 24"),
    ],
)
def test_what_cannot_be_answered_is_refused_with_the_cause(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_four_variants_share_a_chart_trials_and_a_link_and_a_bad_one_keeps_its_text():
    page = visit(Ask(), {})
    press(page, "topic:dice", "example:Ten on 3d6")
    for letter, number in zip("BCD", ("4", "5", "<i>many"), strict=True):
        press(page, "add")
        type_in(page, f"ask:{letter}:dice", number)
    assert [trace.name for trace in figures(page)[0].data] == ["A: total", "B: total", "C: total"]
    assert "62.50% exactly 5/8" in text(page)
    assert 'value="&lt;i&gt;many"' in page.html
    press(page, "add", "trials", "keep:share")
    assert text(page).count("500 trials gave") == 3
    assert visit(Ask(), {}, link_on(page)).variants == page.variants
    press(page, "remove", "undo")
    assert len(page.variants) == 4
    numbers = unquote(unescape(re.search(r'href="data:[^,]*,(.*?)"', page.html)[1]))
    assert numbers.splitlines()[1].startswith(f"3,{1 / 216},0.0")


def test_a_sample_of_the_links_format_opens():
    link = (
        "#open=1.ask.eNqrVirJL8hMVrJSSslMTlXSUSpLLMpMzCspVrKKroaIWSkZA8"
        "XTEpNTi0HKzICcksSi9NQSIK8kvyQxR8HQQKk2thYAhmMXXw"
    )
    assert "62.50% exactly 5/8" in text(visit(Ask(), {}, link))


@pytest.mark.parametrize(
    "data",
    [
        {"topic": "chess"},
        {"topic": "cards", "variants": [{"deck": "x"}]},
        {"topic": "dice", "variants": [{"dice": 3}]},
    ],
)
def test_a_damaged_link_changes_nothing(data):
    page = visit(Ask(), {}, write_link("ask", data))
    assert "could not be opened" in text(page)
    assert page.topic == "court"


def test_a_csv_has_whole_numbers_their_ranges_and_names_that_stay_text():
    names = ["=1+1", '-Zoë, "Z"', "@x"]
    chances = [Probability.exact(1 / 3), Probability.at_least(0.5), Probability.exact(1)]
    rows = list(csv.reader(to_csv(bars("Who", "Seat", names, {"+A": chances})).splitlines()))
    assert rows[0] == ["Seat", "'+A", "'+A: kind", "'+A: low", "'+A: high"]
    assert [row[0] for row in rows[1:]] == [f"'{name}" for name in names]
    assert (float(rows[1][1]), rows[2][1:]) == (1 / 3, ["0.5", "bound", "0.5", "1.0"])
    means = mean_bars("Coins", "Bid", ["-1"], {"Mean": [Mean(-2.5)]})
    assert to_csv(means).split() == ["Bid,Mean", "-1,-2.5"]
