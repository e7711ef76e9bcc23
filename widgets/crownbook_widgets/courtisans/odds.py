"""The live odds: exact if the game ended now, and then a forecast of its real end."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from crownbook_engine.analysis.probability import Mean, Probability
from crownbook_engine.core.words import Names
from crownbook_engine.courtisans.analysis.evaluator import EVALUATOR
from crownbook_engine.courtisans.analysis.forecast import Forecast
from crownbook_engine.courtisans.analysis.odds import ScoreOdds, Sight
from crownbook_engine.courtisans.model.missions import WHITE
from crownbook_engine.courtisans.model.pieces import DOMAIN, FAMILY, SIX
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.advice import ASSUMES
from crownbook_engine.courtisans.words.names import FAMILIES, MISSION_TITLES, STATUS

from ..charts.chart import Chart, columns, shares
from ..charts.odds_panel import Gauge, OddsPanel
from ..kit.markup import Html, fold, grid, tag
from .pieces import signed
from .preview import previews

TRIALS = 300
_ROOMY = 20
"""The narrowest bar, in percent, that has room for its figure."""
_EVEN_SO = ", even while the memory aid is off"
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


def _gauges(sight: Sight, score: ScoreOdds, shown: CourtisansView | None) -> list[Gauge]:
    """List the seat's score, its missions, and the families that it has the most of."""
    tally, hand = (shown.court.tally(), shown.hand) if shown else (sight.tally, ())
    stakes = list(tally.weight[DOMAIN + sight.seat])
    for card in hand:
        stakes[FAMILY[card]] += 1
    chances = [
        ("White" if mission in WHITE else "Blue", chance)
        for mission, chance in zip(sight.missions, score.missions, strict=True)
    ]
    chances += [
        (f"{FAMILIES[family]} ▲", sight.standing(family).esteemed)
        for family in sorted(SIX, key=lambda family: -stakes[family])
    ]
    return [
        Gauge("score", "Your score", score.mean, signed(score.mean), is_chance=False),
        *(Gauge.of(label, label, Probability.exact(chance)) for label, chance in chances),
    ]


def exact_odds(sight: Sight, score: ScoreOdds, shown: CourtisansView | None = None) -> OddsPanel:
    """Chart each family's status and the seat's score, and list its missions.

    At a table, the families are picked by what is ``shown``, so that their order tells nothing.
    """
    standings = [*map(sight.standing, SIX)]
    series = {
        status: [Probability.exact(standing[at]) for standing in standings]
        for at, status in enumerate(_STATUSES)
    }
    note = f"Exact, if {ASSUMES}. It uses your memory of your own Spies{_EVEN_SO if shown else ''}."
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
        chart,
        more=[spread, *[grid(("Mission", "Holds now"), missions)] * bool(missions)],
        gauges=_gauges(sight, score, shown),
        caption=f"If it ended now: score{', missions' * bool(missions)} and esteem (▲)",
    )


def _forecast(
    view: CourtisansView, wins: Sequence[tuple[str, Probability | None]], forecast: Forecast | None
) -> Html:
    labels = [*(label for label, _ in wins), *(MISSION_TITLES[m] for m in view.missions)]
    chances: Sequence[Probability | None] = [None] * len(labels)
    standings: Sequence[Sequence[Probability | None]] = [[None] * len(_STATUSES)] * len(SIX)
    score, numbers = None, []
    if forecast:
        chances = [*(chance for _, chance in wins), *forecast.missions()]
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
            f"Estimates from {TRIALS} play-outs that fit what you know, your own Spies included, "
            "with everyone following one rule of thumb.",
            " Who wins assumes strong play." if wins else None,
        ),
        fold("The intervals", grid(("Outcome", "Estimate"), numbers)),
    )


def _caption(view: CourtisansView, usual: str, brief: str) -> str:
    """Say, once the seat has played a Spy, that the figures know what it is."""
    has_spy = any(view.court.pieces[at].by == view.seat for at in view.court.spies())
    return f"{brief}. Odds remember your Spies" if has_spy else usual


def _with_forecast(
    now: OddsPanel,
    view: CourtisansView,
    names: Names,
    wins: Sequence[Probability] = (),
    forecast: Forecast | None = None,
) -> OddsPanel:
    """Add the chances of winning as soon as there are any, and the tables once all is done."""
    seats = range(view.court.players)
    rows = [(names.does(seat, "wins"), wins[seat] if wins else None) for seat in seats]
    return OddsPanel(
        now.chart,
        {**now.pins, **{str(seat): chance.short() for seat, chance in enumerate(wins)}},
        [*now.more, _forecast(view, rows, forecast)],
        [Gauge.of("win", "You win", wins[view.seat] if wins else None), *now.gauges],
        _caption(view, "Your chance; score and missions if it ended now", "Your chance; score now"),
        replace(now, more=[*now.more, _forecast(view, (), forecast)]),
    )


def live_odds(
    view: CourtisansView, names: Names, *, forecasts: bool
) -> Generator[OddsPanel | None, None, None]:
    """Work out the exact odds, then what each move would do to them, and then any forecast."""
    if view.court.stage == "over":
        yield OddsPanel()
        return
    sight = Sight.of(view)
    score = yield from sight.scoring()
    shown = view if names.memory_aid else view.forgetful()
    now = exact_odds(sight, score, shown)
    now = replace(now, caption=_caption(view, now.caption, "If it ended now"))
    yield _with_forecast(now, view, names) if forecasts else now
    if view.moves():
        now = replace(now, pins=(yield from previews(shown, view.moves(), names)))
        yield _with_forecast(now, view, names) if forecasts else now
    if forecasts:
        wins = (yield from EVALUATOR.chances(view)).probabilities()
        yield _with_forecast(now, view, names, wins)
        forecast = Forecast(view)
        yield from forecast.run(TRIALS)
        yield _with_forecast(now, view, names, wins, forecast)
