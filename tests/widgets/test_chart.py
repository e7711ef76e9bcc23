from crownbook_engine.analysis.probability import Probability
from crownbook_widgets.charts.chart import bars, convergence, curves, lines

MIXED = [Probability.exact(0.9996), Probability.at_least(0.5), Probability.estimate(1, 4), None]


def test_each_bar_says_what_kind_of_figure_it_is():
    chart = bars("Odds", "Card", list("abcd"), {"Chance": MIXED}, picked="b")
    (trace,) = chart.to_plotly().data
    assert trace.text == (">99%", "≥50%", "≈25%", "…")
    assert trace.x == (99.96, 50, 25, 0)
    assert "▸" in trace.y[1]
    assert [row[1] for row in chart.rows][:2] == [">99.9%", "at least 50.0%"]
    assert "95% interval" in chart.rows[2][1]


def test_series_differ_by_more_than_colour():
    two = {"one": MIXED, "two": MIXED}
    first, second = bars("Odds", "Card", list("abcd"), two).to_plotly().data
    assert first.marker.pattern.shape != second.marker.pattern.shape
    first, second = curves("Odds", "Mark", list("abcd"), two, picked="c").to_plotly().data
    assert first.line.dash != second.line.dash
    assert first.y[3] is None


def test_running_totals_are_also_a_table():
    chart = lines("Game", "Move", "Points", {"Luck": [0.0, -2.5]}, "")
    assert chart.to_plotly().data[0].y == (0, -2.5)
    assert chart.rows == [("0", "+0.0"), ("1", "-2.5")]


def test_trials_end_on_their_true_share():
    _, trials, solved = (
        convergence([True, False, False, False] * 50, Probability.exact(0.3)).to_plotly().data
    )
    assert (trials.x[-1], trials.y[-1]) == (200, 25)
    assert solved.y == (30, 30)
