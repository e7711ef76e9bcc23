import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crownbook_engine.analysis.probability import AtLeast, Probability, percent


@pytest.mark.parametrize(
    ("value", "whole", "tenths"),
    [
        (0, "0%", "0%"),
        (1e-14, "<1%", "<0.1%"),
        (0.004, "<1%", "0.4%"),
        (0.3149, "31%", "31.5%"),
        (0.996, ">99%", "99.6%"),
        (0.9996, ">99%", ">99.9%"),
        (1, "100%", "100%"),
    ],
)
def test_percentages(value, whole, tenths):
    assert (percent(value, 0), percent(value)) == (whole, tenths)
    assert (Probability.exact(value).short(), str(Probability.exact(value))) == (whole, tenths)


@settings(derandomize=True)
@given(st.floats(0.99, 1, exclude_max=True), st.integers(0, 4))
def test_only_a_certainty_reads_100(value, places):
    for kind in ("exact", "bound", "estimate"):
        figure = Probability(value, kind, value, value)
        assert "100" not in [text.strip("≥≈>%").split(".")[0] for text in str(figure).split()]
        assert not figure.short(places).lstrip("≥≈>").startswith("100")


@pytest.mark.parametrize(
    ("value", "short", "long"),
    [(0.9996, "≥99%", "at least 99.9%"), (0.29, "≥29%", "at least 29.0%")],
)
def test_a_bound_is_labelled_and_rounded_down(value, short, long):
    bound = Probability.at_least(value)
    assert (bound.short(), str(bound), bound.high) == (short, long, 1)


def test_an_estimate_carries_wilsons_interval():
    estimate = Probability.estimate(81, 263)
    assert (estimate.low, estimate.high) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert estimate.short() == "≈31%"
    assert str(estimate) == "about 30.8% (95% interval 25.5% to 36.6%)"
    assert str(Probability.estimate(9996, 10000)) == "about 99.9% (95% interval 99.9% to >99.9%)"


def test_an_interval_holds_its_estimate_at_the_edges():
    for trials in range(1, 200):
        none, every = Probability.estimate(0, trials), Probability.estimate(trials, trials)
        assert none.low == 0 < none.high
        assert every.low < every.high == 1


def test_a_bound_as_a_float_says_so():
    bound = AtLeast(0.25)
    assert (repr(bound), str(bound), bound + 0.25) == ("at least 0.25", "at least 0.25", 0.5)
