import pytest

from crownbook_engine.analysis.probability import Probability
from crownbook_widgets.charts.chart import bars
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.teach.lab import Finding, Lab, Unanswerable, slider
from tests.widgets.reader import actions, press, text, visit


def test_the_guess_and_the_results_share_one_run_until_a_control_moves():
    runs = []

    def study(sides):
        runs.append(sides)
        yield from [None] * 50_000
        chance = Probability.exact(1 / sides)
        yield Finding(
            bars("A six", "Die", ["One"], {"Chance": [chance]}), f"1 in {sides}.", "", chance
        )

    lab = Lab("A six?", {"sides": slider("Sides", 6, 6, 20)}, study)
    press(lab.guess, "guess:1")
    lab.results.settle()
    assert ("Right: it is 16.7%" in text(lab.guess), "1 in 6." in text(lab.results)) == (True, True)
    lab.controls["sides"].value = 8
    lab.results.settle()
    assert "1 in 8." in text(lab.results)
    assert runs == [6, 8]


def die_lab(chance=lambda sides: Probability.exact(1 / sides)):
    def study(sides):
        if sides == 7:
            raise Unanswerable("No die has seven sides.")
        chart = bars("A six", "Die", ["One"], {"Chance": [chance(sides)]})
        yield Finding(chart, f"1 in {sides}.", "", chance(sides))

    return Lab("A six?", {"sides": slider("Sides", 6, 6, 20)}, study).named("die")


@pytest.mark.parametrize("sides", [7, 20])
def test_the_mark_leaves_with_the_questions_setting_and_comes_back_with_it(sides):
    lab = die_lab()
    press(lab.guess, "guess:1")
    lab.controls["sides"].value = sides
    assert "16.7%" not in text(lab.guess)
    press(lab.guess, "back")
    lab.results.settle()
    assert "Right: it is 16.7%" in text(lab.guess)
    assert (lab.controls["sides"].value, "1 in 6." in text(lab.results)) == (6, True)
    assert "back" not in actions(lab.guess)


def test_a_guess_at_another_setting_says_first_that_it_sets_the_controls_back():
    lab = die_lab()
    visit(lab.results, {}, write_link("lab-die", {"sides": 20}))
    assert "A guess sets them back" in text(lab.guess)
    press(lab.guess, "guess:0")
    lab.results.settle()
    assert "Higher than that: it is 16.7%" in text(lab.guess)
    assert "1 in 6." in text(lab.results)


@pytest.mark.parametrize(
    ("band", "mark"),
    [(0, "Higher than that"), (1, "Right"), (2, "Too close to call"), (3, "Lower than that")],
)
def test_an_estimate_rules_out_only_the_guesses_outside_its_interval(band, mark):
    lab = die_lab(lambda _: Probability.estimate(24, 100))
    press(lab.guess, f"guess:{band}")
    assert f"{mark}: it is about 24.0%" in text(lab.guess)


def test_the_mark_follows_a_change_that_the_controls_do_not_hold():
    chances = [0.2]
    lab = die_lab(lambda _: Probability.exact(chances[-1]))
    press(lab.guess, "guess:1")
    chances.append(0.6)
    lab.rework()
    lab.guess.settle()
    lab.results.settle()
    assert "Higher than that: it is 60.0%" in text(lab.guess)
    assert lab.results.finding.headline.value == 0.6
