import random

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king import chance
from crownbook_widgets import to_court_the_king as court
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.to_court_the_king.labs import LABS
from tests.widgets.reader import Browser, actions, figures, link_on, press, text, visit

ENGLISH, ITALIAN = "keep:edition:english", "keep:edition:italian"


def shown(name, **settings):
    lab = court.lab(name)
    for control, value in settings.items():
        if control == "hand":
            for card, toggle in lab.controls["hand"].buttons.items():
                toggle.value = card in value
        else:
            lab.controls[control].value = value
    lab.to_plotly()
    return lab.results


@pytest.mark.parametrize(
    ("name", "event", "truth"),
    [
        ("rerolls", "3 of a kind, from 5 dice", lambda: chance("guard", "farmer, charlatan")),
        ("hand", "for the Hunter", lambda: chance("hunter", "farmer, guard")),
        ("purchase", "buying the General", lambda: chance("knight", "farmer, guard, general")),
        ("timing", "Laborer first, for the Merchant", lambda: 1639357 / 3359232),
    ],
)
def test_the_headline_answers_the_question_asked(name, event, truth):
    finding = shown(name).finding
    assert event in finding.event
    assert finding.headline.value == pytest.approx(truth())
    assert str(finding.headline) in finding.answer


@pytest.mark.parametrize("name", LABS)
def test_the_chart_is_covered_until_the_reader_guesses(name):
    lab = court.lab(name)
    assert figures(lab.results) == []
    press(lab.guess, "guess:0")
    lab.results.settle()
    assert len(figures(lab.results)) == 1
    assert f"Higher than that: it is {lab.results.finding.headline}." in text(lab.guess)


@pytest.mark.parametrize("name", LABS)
def test_trials_through_the_rules_agree_with_the_headline(name):
    finding = shown(name).finding
    hits = finish(finding.trial(1200, random.Random(3)))
    assert sum(hits) / 1200 == pytest.approx(finding.headline.value, abs=0.045)


def test_trials_add_up_and_start_afresh_when_a_control_moves():
    lab = court.lab("rerolls")
    press(lab.results, "reveal", "trials", "trials")
    assert "of 1,000 trials" in text(lab.results)
    assert len(figures(lab.results)) == 2
    lab.controls["kind"].value = "total"
    lab.results.settle()
    assert "a total of" in text(lab.results)
    assert len(figures(lab.results)) == 1


def test_the_rulebooks_tip_fails_for_totals_and_holds_for_sets():
    answer = shown("timing").finding.answer
    assert (
        "rolling first succeeds 42.2% of the time, and spending the Laborer first 48.8%" in answer
    )
    assert answer.endswith("cards: Laborer, Merchant.")


def test_the_marks_chart_steps_down_after_the_add_cards_faces():
    challenger, queen = figures(shown("mark"))[0].data
    drops = {challenger.x[at]: challenger.y[at] - challenger.y[at + 1] for at in range(5)}
    assert max(drops, key=drops.get) == "7×2"  # to beat 7×3, neither a 2 nor a 3 will do
    assert all(theirs > ours for ours, theirs in zip(challenger.y, queen.y, strict=True))


def test_a_hand_too_small_for_any_mark_is_explained():
    lab = court.lab("mark")
    for toggle in lab.controls["hand"].buttons.values():
        toggle.value = False
    lab.results.settle()
    assert "muster only 3 dice" in text(lab.results)
    assert "trials" not in actions(lab.results)


@pytest.mark.parametrize("name", ["hand", "purchase", "timing"])
@pytest.mark.parametrize("hand", [(), ("fool", "charlatan", "laborer")])
@pytest.mark.parametrize("target", ["farmer", "king"])
def test_odd_settings_still_get_an_answer(name, hand, target):
    results = shown(name, hand=hand, target=target)
    assert results.finding.answer in text(results)
    assert "%" in results.finding.answer


def english_owner():
    stored = {}
    press(visit(court.lab("hand").results, stored), ENGLISH)
    return stored


@pytest.mark.parametrize(
    ("name", "settings", "goal", "cards"),
    [
        ("hand", {"hand": ("laborer",), "target": "merchant"}, "merchant", "laborer"),
        (
            "purchase",
            {"hand": ("laborer",), "target": "pawn_broker"},
            "pawn_broker",
            "laborer, general",
        ),
        (
            "mark",
            {"hand": ("farmer", "laborer", "general"), "face": 4},
            "7x5 or 7x6",
            "laborer, farmer, general",
        ),
    ],
)
def test_a_lab_follows_the_box_chosen_elsewhere(name, settings, goal, cards):
    lab = court.lab(name)
    for control, value in settings.items():
        lab.controls[control].value = value
    results = visit(lab.results, english_owner())
    english, italian = (chance(goal, cards, edition=each) for each in ("english", "italian"))
    assert results.finding.headline.value == pytest.approx(english) != pytest.approx(italian)
    assert "by the English rules" in text(results)
    press(results, ITALIAN)
    assert results.finding.headline.value == pytest.approx(italian)
    assert "by the Italian rules" in text(results)


def test_choosing_a_box_in_one_lab_changes_the_question_in_another():
    browser, lab = Browser(), court.lab("timing")
    other, results = browser.open(court.lab("hand").results), browser.open(lab.results)
    press(lab.guess, "guess:2")
    assert "Right: it is 48.8%" in text(lab.guess)
    press(other, ENGLISH)
    browser.sync()
    results.settle()
    assert figures(other) == []
    assert "must roll before you spend him" in text(lab.guess)
    assert "48.8%" not in text(lab.guess)
    press(lab.guess, "guess:3")
    assert "Lower than that: it is 42.2%" in text(lab.guess)
    assert "42.2% of the time, and the English rules leave no choice" in text(results)
    assert results.finding.answer.endswith("cards: Laborer, Merchant.")


def test_a_link_opens_for_its_own_box_and_leaves_the_readers_alone():
    results = visit(court.lab("timing").results, owner := english_owner())
    press(results, "reveal", "keep:share")
    stored = {}
    opened = visit(court.lab("timing").results, stored, link_on(results))
    assert (opened.finding.headline.short(1), stored) == ("42.2%", {})
    assert "Your own box is “Amigo, Italian rules”" in text(opened)

    before, link = dict(owner), write_link("lab-timing", {"target": "merchant"})
    opened = visit(court.lab("timing").results, owner, link)
    assert (opened.finding.headline.short(1), owner) == ("48.8%", before)
    press(opened, ENGLISH)
    assert opened.finding.headline.short(1) == "42.2%"
    assert "Your own box" not in text(opened)


@pytest.mark.parametrize(
    "data", [{"edition": "french"}, {"edition": []}, {"edition": "english", "target": "pope"}]
)
def test_a_bad_link_changes_no_box(data):
    results = visit(court.lab("timing").results, {}, write_link("lab-timing", data))
    assert "This link could not be opened" in text(results)
    assert results.box.shown.key == "italian"
