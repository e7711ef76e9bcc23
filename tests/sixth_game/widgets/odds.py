"""The live odds."""

from crownbook_widgets.charts.chart import bars
from crownbook_widgets.charts.odds_panel import OddsPanel

from ..engine.analysis.odds import above_unseen


def odds(view, names):
    series = {"Odds": [above_unseen(view)]}
    return OddsPanel(bars("Above an unseen card", "Seat", [names[view.seat]], series))
