import pytest

from crownbook_engine.analysis.advice import Advice, Option


def advice(*values, **kind):
    options = (Option(move, value, (move,), "") for move, value in enumerate(values))
    return Advice(tuple(options), "your chance", **kind)


def test_rounding_error_costs_nothing():
    ranked = advice(0.3, 0.1 + 0.2, 0.3 - 1e-14, 0.25)
    assert [ranked.cost(move) for move in range(4)] == [0, 0, 0, pytest.approx(0.05)]


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ({}, "31.5%"),
        ({"kind": "bound"}, "≥31.4%"),
        ({"kind": "estimate"}, "≈31%"),
    ],
)
def test_a_figure_says_what_it_is(kind, words):
    assert advice(**kind).figure(0.3149) == words


def test_close_figures_get_the_digits_that_part_them():
    assert advice().figures(0.31, 0.19) == ("31.0%", "19.0%")
    assert advice().figures(0.31004, 0.31001) == ("31.004%", "31.001%")
    assert advice().figures(0.31, 0.31) == ("31.0%", "31.0%")


def test_differences_too_small_to_matter_are_called_equal():
    close = advice(0.5, 0.497, 0.49, kind="estimate")
    assert [close.cost(move) for move in range(3)] == [0, 0, pytest.approx(0.01)]
    assert close.runner_up().move == 2
    assert advice(0.5, 0.4998).sameness() == "The moves are as good as equal: your chance is 50.0%."
    assert advice(0.0004, 0.0001).cost(1) == pytest.approx(0.0003), "a long shot still counts"


def test_an_estimate_never_claims_to_be_sure():
    assert [advice(kind="estimate").figure(value) for value in (0, 1)] == ["≈1%", "≈99%"]


def test_each_plan_is_offered_once_in_its_best_form():
    plans = [("keep", 0.6), ("keep", 0.6), ("roll", 0.5), ("roll", 0.4)]
    options = (Option(at, value, (at,), "", plan) for at, (plan, value) in enumerate(plans))
    assert [option.move for option in Advice((*options,), "your chance").choices()] == [0, 2]
