from crownbook_engine.probability import Probability
from crownbook_widgets.chart import bars
from crownbook_widgets.lab import Finding, Lab, slider
from tests.widgets.reader import press, text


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
