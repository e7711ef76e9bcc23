"""The live odds: exact if the game ended now, and then a forecast of its real end."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from crownbook_engine.analysis.probability import Mean, Probability
from crownbook_engine.core.words import Names
from crownbook_engine.courtisans.analysis.forecast import Forecast
from crownbook_engine.courtisans.analysis.odds import Sight
from crownbook_engine.courtisans.model.pieces import SIX
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.advice import ASSUMES
from crownbook_engine.courtisans.words.names import FAMILIES, MISSION_TITLES, STATUS

from ..charts.chart import Chart, columns, shares
from ..charts.odds_panel import OddsPanel
from ..kit.markup import Html, fold, grid, tag
from .pieces import signed

TRIALS = 300
_ROOMY = 20
"""The narrowest bar, in percent, that has room for its figure."""
_STATUSES = [status.capitalize() for status in STATUS.values()]


def _compact(chart: Chart) -> Chart:
    """Move the families' names from above their bars to beside them, to halve the height."""
    frame = chart.figure["layout"]
    ticks = {"tickvals": list(SIX), "ticktext": [f"{name} " for name in FAMILIES]}
    axis = {"showgrid": False, "visible": True, "zeroline": False, "range": [5.5, -0.5]}
    legend = frame["legend"] | {"x": -0.42, "xanchor": "left", "font": {"size": 12}}
    frame = frame | {"yaxis": frame["yaxis"] | ticks | axis, "legend": legend}
    frame |= {"annotations": [], "bargap": 0.2, "height": 210}
    traces = [dict(trace) for trace in chart.figure["data"]]
    for trace in traces:
        bars = zip(trace["text"], trace["x"], strict=True)
        trace["text"] = [text if width >= _ROOMY else "" for text, width in bars]
    return replace(chart, figure={"data": traces, "layout": frame})


def exact_odds(sight: Sight) -> OddsPanel:
    """Chart each family's status and the seat's score, and list its missions."""
    standings, score = [*map(sight.standing, SIX)], sight.score()
    series = {
        status: [Probability.exact(standing[at]) for standing in standings]
        for at, status in enumerate(_STATUSES)
    }
    note = f"Exact, if {ASSUMES}. It uses your memory of your own Spies."
    chart = _compact(shares("If the game ended now", "Family", FAMILIES, series, note=note))
    totals = range(min(score.totals), max(score.totals) + 1)
    chances = {"Chance": [Probability.exact(score.totals.get(total, 0)) for total in totals]}
    spread: Chart | Html = tag("p", "Your score would be ", tag("b", signed(score.mean)), ".")
    if len(totals) > 1:
        title = f"Your score: {Mean(score.mean).short()} on average"
        spread = columns(title, "Score", [signed(t).lstrip("+") for t in totals], chances)
    missions = [
        (MISSION_TITLES[mission], str(Probability.exact(chance)))
        for mission, chance in zip(sight.missions, score.missions, strict=True)
    ]
    return OddsPanel(
        chart, more=[spread, *[grid(("Mission", "Holds now"), missions)] * bool(missions)]
    )


def _forecast(view: CourtisansView, names: Names, forecast: Forecast | None) -> Html:
    labels = [
        *(names.does(seat, "wins") for seat in range(view.court.players)),
        *(MISSION_TITLES[mission] for mission in view.missions),
    ]
    chances: Sequence[Probability | None] = [None] * len(labels)
    standings: Sequence[Sequence[Probability | None]] = [[None] * len(_STATUSES)] * len(SIX)
    score, numbers = None, []
    if forecast:
        chances = [*forecast.wins(), *forecast.missions()]
        standings, score = [*map(forecast.standing, SIX)], forecast.score()
        numbers = [("Your score", str(score)), *zip(labels, map(str, chances), strict=True)]
        numbers += [
            (f"{family} {status.lower()}", str(chance))
            for family, standing in zip(FAMILIES, standings, strict=True)
            for status, chance in zip(_STATUSES, standing, strict=True)
        ]

    def short(figure: Probability | Mean | None) -> str:
        return figure.short() if figure else "…"

    families = (
        (name, short(s[0]), short(s[2])) for name, s in zip(FAMILIES, standings, strict=True)
    )
    outcomes = [("Your score", short(score)), *zip(labels, map(short, chances), strict=True)]
    return tag(
        "div.cou-forecast",
        tag("div.cb-heading", tag("b", "Forecast for the end")),
        grid(("Family", "Esteemed", "Disgraced"), families),
        grid(("Outcome", "Estimate"), outcomes),
        tag(
            "p.cb-small",
            f"Estimates from {TRIALS} play-outs that fit what you know, with everyone following "
            "one rule of thumb. A shared win counts for each winner.",
        ),
        fold("The intervals", grid(("Outcome", "Estimate"), numbers)),
    )


def live_odds(
    view: CourtisansView, names: Names, *, forecasts: bool
) -> Generator[OddsPanel | None, None, None]:
    """Work out the exact odds, which are quick, and then any forecast."""
    if view.court.stage == "over":
        yield OddsPanel()
        return
    now = exact_odds(Sight.of(view))
    if not forecasts:
        yield now
        return
    yield OddsPanel(now.chart, more=[*now.more, _forecast(view, names, None)])
    forecast = Forecast(view)
    yield from forecast.run(TRIALS)
    pins = {str(seat): chance.short() for seat, chance in enumerate(forecast.wins())}
    yield OddsPanel(now.chart, pins, [*now.more, _forecast(view, names, forecast)])
