"""What each lab says, at every setting or a seeded sample of them, against its own chart."""

import re
from importlib import import_module
from itertools import product
from random import Random

import pytest

from crownbook_engine import GAMES
from crownbook_widgets import crypt, king_me
from crownbook_widgets import to_court_the_king as court
from crownbook_widgets.king_me.labs import _span
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.teach.lab import Toggles, Unanswerable
from tests.widgets.plurals import miscounts
from tests.widgets.reader import press, text, visit

COURSE = ("counting", "binomial", "drawing", "trees", "beliefs", "simulation")
LABS = {f"course {n}": import_module(f"crownbook_widgets.course.pages.{n}").lab for n in COURSE} | {
    f"{game} {name}": make
    for game in GAMES
    for name, make in import_module(f"crownbook_widgets.{game}").LABS.items()
}
EXACT = [
    *(f"course {name}" for name in COURSE),
    *(f"crypt {name}" for name in ("strength", "hidden", "counting", "ghost")),
    "dice_of_crowns push",
    "dice_of_crowns held",
    "king_me climb",
]


def values(control, rng):
    if isinstance(control, Toggles):
        keys = list(control.buttons)
        drawn = [rng.sample(keys, size) for size in range(6) for _ in range(4)]
        return list(dict.fromkeys(tuple(key for key in keys if key in some) for some in drawn))
    if hasattr(control, "options"):
        return control._options_values
    return range(control.min, control.max + 1)


def finding_at(lab, **setting):
    return list(filter(None, lab.study(**setting)))[-1]


def sweep(name, most=300):
    """Yield each setting that can happen with its finding, for at most so many settings."""
    lab, rng = LABS[name](), Random(0)
    settings = list(product(*(values(control, rng) for control in lab.controls.values())))
    for chosen in rng.sample(settings, min(most, len(settings))):
        setting = dict(zip(lab.controls, chosen, strict=True))
        try:
            yield setting, finding_at(lab, **setting)
        except Unanswerable as problem:
            if found := miscounts(str(problem)):
                pytest.fail(f"{setting}: {found}")


def shown(finding, column=1):
    """Read one column of a chart's table of numbers, by the rows' labels."""
    return {row[0]: row[column] for row in finding.chart.rows}


def size(figure):
    """Order percentages as they read, so that >99.9% comes between 99.9% and 100%."""
    return float(figure.strip("<>%")) + 0.01 * ((figure[0] == ">") - (figure[0] == "<"))


@pytest.mark.parametrize(
    ("name", "most"),
    [
        *((name, 300) for name in EXACT),
        *(pytest.param(n, 5000 if n in EXACT else 12, marks=pytest.mark.slow) for n in LABS),
    ],
)
def test_every_answer_reads_well_and_gives_the_figure_that_its_trials_test(name, most):
    found = list(sweep(name, most))
    assert found
    for setting, finding in found:
        words = f"{finding.answer} {finding.event}. {finding.chart.title}. {finding.chart.note}"
        assert not miscounts(words), setting
        assert not re.search(r"\b(None|nan|inf)\b|  |\.\.|-0\.0\b", words), (setting, words)
        figures = (str(finding.headline), finding.headline.short())
        assert not finding.headline.value or any(f in finding.answer for f in figures), setting


def test_the_ghost_lab_compares_the_three_cards_by_their_own_figures():
    for setting, finding in sweep("crypt ghost"):
        bid = re.search(r"A bid of (\d+) keeps", finding.answer)[1]
        for column, place in enumerate(("left", "middle", "right"), 1):
            assert f"the {place} card {shown(finding, column)[bid]}" in finding.answer
        line = shown(finding, setting["card"] + 1)
        low, high = re.search(r"from (\d+) to (\d+)", finding.answer).groups()
        assert f"{line[low]} becomes {line[high]}" in finding.answer
        makeable = "1 2 3 4 5 6" if setting["others"] else "1 2 3 4 5 6 8 9 10 12"
        assert " ".join(line) == makeable


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"bid": 7}, "so none make 7. A bid of 8 keeps the left card"),
        ({"bid": 11}, "so none make 11. A bid of 12 keeps the left card"),
        ({"bid": 8, "others": 3}, "you have one left, and it cannot bid 8"),
        ({"card": "2", "bid": 2, "others": 6}, "the left card 1.4% and the middle card"),
    ],
)
def test_a_link_to_any_bid_against_the_ghost_opens_and_is_explained(setting, words):
    results = visit(crypt.lab("ghost").results, {}, write_link("lab-ghost", setting))
    assert words in text(results)


def test_bids_that_cost_the_same_are_all_named():
    for _, finding in sweep("crypt strength"):
        costs = dict(re.match(r"(\S+): (\S+)", label).groups() for label in shown(finding))
        named = re.findall(r"[\d+]+", re.search(r"On average (.*) costs? ", finding.answer)[1])
        assert {costs[bid] for bid in named} == {min(costs.values())}
    assert "4+4 and 3+3+3 cost least" in finding_at(crypt.lab("strength"), total=7, idols=0).answer


@pytest.mark.parametrize("name", ["course counting", "course binomial"])
def test_a_note_speaks_of_gold_bars_only_if_there_are_some(name):
    for setting, finding in sweep(name):
        assert ("gold" in finding.chart.note) == (finding.headline.value > 0), setting


@pytest.mark.parametrize("most", [12, pytest.param(300, marks=pytest.mark.slow)])
def test_a_purchase_does_most_only_if_its_bar_reads_highest(most):
    for setting, finding in sweep("to_court_the_king purchase", most):
        chances = {card: size(figure) for card, figure in shown(finding).items()}
        top = [card for card in chances if chances[card] == max(chances.values())]
        if "Nothing" in top:
            assert "No single card" in finding.answer, setting
        else:
            best, verb = re.search(r"\. The (.+?) (does most|makes it)", finding.answer).groups()
            assert (best in top, verb == "does most") == (True, len(top) == 1), setting


@pytest.mark.parametrize("most", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_the_tip_fails_for_just_the_cards_whose_bars_say_so(most):
    for setting, finding in sweep("to_court_the_king timing", most):
        held, spent = shown(finding), shown(finding, 2)
        failing = [card for card in held if size(spent[card]) > size(held[card])]
        ending = f"cards: {', '.join(failing)}." if failing else "no card for which the tip fails."
        assert finding.answer.endswith(ending), setting


def test_cards_that_are_equally_grand_are_all_named():
    answer = finding_at(court.lab("hand"), hand=("farmer", "guard"), target="hunter").answer
    assert answer.endswith("are the Astronomer (88.3%) and the Merchant (97.4%).")


def test_the_mark_on_beating_the_mark_goes_with_the_general():
    lab = court.lab("mark")
    press(lab.guess, "guess:2")
    assert "Right: it is 37.5%" in text(lab.guess)
    lab.controls["hand"].buttons["general"].value = False
    lab.results.settle()
    assert "this hand takes the King 0% of the time" in text(lab.results)
    assert "37.5%" not in text(lab.guess)


def test_nobody_is_trusted_to_veto_when_nobody_can(monkeypatch):
    monkeypatch.setattr("crownbook_widgets.king_me.labs.VOTES", 100)
    answer = finding_at(king_me.lab("veto"), players=6, armed=0, held=1, luck="fair").answer
    assert "only you can stop it. Let it pass" in answer


@pytest.mark.parametrize(
    ("deficits", "words"),
    [([6, 9, 12], "from 6 to 12"), ([3, 9, 12], "at 3, 9 and 12"), ([3], "at 3")],
)
def test_playing_for_zero_is_praised_only_at_the_deficits_where_it_won(deficits, words):
    assert _span(deficits) == f"{words} points behind"
