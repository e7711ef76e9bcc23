"""The live odds."""

from crownbook_widgets.charts.chart import bars
from crownbook_widgets.charts.odds_panel import Gauge, OddsPanel

from ..engine.analysis.odds import above_unseen


def odds(view, names):
    chance, title = above_unseen(view), "Above an unseen card"
    chart = bars(title, "Seat", [names[view.seat]], {"Odds": [chance]})
    return OddsPanel(chart, gauges=[Gauge.of("above", "Your card", chance)], caption=title)
