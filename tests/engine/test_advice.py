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
        ({"exact": False}, "≥31.4%"),
        ({"is_chance": False}, "31.5"),
        ({"is_chance": False, "exact": False}, "≥31.4"),
    ],
)
def test_a_figure_says_what_it_is(kind, words):
    assert advice(**kind).figure(0.3149) == words


def test_close_figures_get_the_digits_that_part_them():
    assert advice().figures(0.31, 0.19) == ("31.0%", "19.0%")
    assert advice().figures(0.31004, 0.31001) == ("31.004%", "31.001%")
    assert advice().figures(0.31, 0.31) == ("31.0%", "31.0%")
