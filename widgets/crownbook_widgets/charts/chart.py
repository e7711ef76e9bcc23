"""Charts of probabilities."""

from collections.abc import Mapping, Sequence

from crownbook_engine.analysis.probability import Probability

from .figure import SERIES, Cell, Chart, along, bar, layout, line, plain, rows_of_bars

__all__ = [
    "Chart", "Series", "bars", "columns", "convergence", "curves", "lines", "shares", "tiles",
]  # fmt: skip

Series = Mapping[str, Sequence[Probability | None]]
"""Named runs of probabilities. ``None`` is one that is still being worked out."""


def _percents(chances: Sequence[Probability | None]) -> list[float]:
    return [round(chance.value * 100, 4) if chance else 0 for chance in chances]


def _told(chances: Sequence[Probability | None]) -> list[str]:
    return [*map(Cell.of, chances)]


def _rows(labels: Sequence[str], series: Series) -> list[tuple[str, ...]]:
    return list(zip(labels, *map(_told, series.values()), strict=True))


def bars(
    title: str,
    kind: str,
    labels: Sequence[str],
    series: Series,
    *,
    picked: str | None = None,
    note: str = "",
    places: int = 0,
) -> Chart:
    """Chart probabilities as horizontal bars, one row per label. ``picked`` stands out."""
    traces = [
        bar(
            place,
            name,
            x=_percents(chances),
            text=[chance.short(places) if chance else "…" for chance in chances],
            hovertext=_told(chances),
        )
        for place, (name, chances) in enumerate(series.items())
    ]
    x = {"range": [0, 126], "tickvals": [0, 50, 100], "ticktext": ["0%", "50%", "100%"]}
    figure = rows_of_bars(traces, labels, picked, x)
    return Chart(title, figure, (kind, *series), _rows(labels, series), note)


def columns(
    title: str, kind: str, labels: Sequence[str], series: Series, *, note: str = ""
) -> Chart:
    """Chart a distribution as upright bars over an ordered row of labels."""
    few = len(labels) * len(series) <= 8
    traces = [
        bar(
            place,
            name,
            orientation="v",
            x=list(map(plain, labels)),
            y=_percents(chances),
            text=[chance.short() if chance and few else "" for chance in chances],
            hovertext=_told(chances),
            hoverinfo="x+text",
        )
        for place, (name, chances) in enumerate(series.items())
    ]
    top = max((max(_percents(chances), default=0) for chances in series.values()), default=0)
    x = {"type": "category", "title": {"text": kind, "standoff": 6}, "tickangle": 0}
    y = {"range": [0, 1.18 * top or 100], "ticksuffix": "%"}
    several = len(series) > 1
    frame = layout(220 + 34 * several, x | {"showgrid": False}, y, legend=several)
    figure = {"data": traces, "layout": frame | {"bargap": 0.15}}
    return Chart(title, figure, (kind, *series), _rows(labels, series), note)


def curves(
    title: str,
    kind: str,
    labels: Sequence[str],
    series: Series,
    *,
    picked: str | None = None,
    note: str = "",
) -> Chart:
    """Chart probabilities along an ordered row of labels, with a rule at ``picked``."""
    traces = [
        line(place, name, labels, [round(p.value * 100, 4) if p else None for p in chances])
        | {"hovertext": _told(chances), "hoverinfo": "x+text"}
        for place, (name, chances) in enumerate(series.items())
    ]
    figure = along(traces, kind, labels, picked, {"range": [-3, 103], "ticksuffix": "%"})
    return Chart(title, figure, (kind, *series), _rows(labels, series), note)


def lines(title: str, kind: str, unit: str, series: dict[str, list[float]], note: str) -> Chart:
    """Chart running totals, step by step from 0."""
    steps = range(len(next(iter(series.values()))))
    traces = [
        line(place, name, steps, [round(value, 2) for value in values])
        for place, (name, values) in enumerate(series.items())
    ]
    axes = ({"title": {"text": text, "standoff": 6}} for text in (kind, unit))
    figure = {"data": traces, "layout": layout(300, *axes, legend=True)}
    rows = [(str(step), *(f"{run[step]:+.1f}" for run in series.values())) for step in steps]
    return Chart(title, figure, (kind, *series), rows, note)


def convergence(hits: Sequence[bool], exact: Probability) -> Chart:
    """Chart the share of trials that succeeded so far, with its interval, beside the truth."""
    counts = sorted({max(1, round(len(hits) * step / 80)) for step in range(1, 81)})
    shares = [Probability.estimate(sum(hits[:count]), count) for count in counts]
    band = {
        "type": "scatter",
        "mode": "none",
        "name": "95% interval",
        "x": counts + counts[::-1],
        "y": [round(100 * y, 2) for y in [s.high for s in shares] + [s.low for s in shares[::-1]]],
        "fill": "toself",
        "fillcolor": "rgba(47,143,131,0.2)",
        "hoverinfo": "skip",
    }
    truth = line(1, exact.kind.capitalize(), [0, len(hits)], _percents([exact, exact])) | {
        "mode": "lines"
    }
    reach = 500 * (shares[-1].high - shares[-1].low) / 2
    span = [max(-1, 100 * exact.value - reach), min(101, 100 * exact.value + reach)]
    x, y = {"title": {"text": "Trials", "standoff": 6}}, {"range": span, "ticksuffix": "%"}
    figure = {
        "data": [band, line(0, "Trials", counts, _percents(shares)), truth],
        "layout": layout(260, x, y, legend=True),
    }
    rows = [(str(count), Cell.of(share)) for count, share in zip(counts, shares, strict=True)]
    return Chart("Trials closing in", figure, ("Trials", "Share that succeeded"), rows[::-8][::-1])


def shares(
    title: str, kind: str, labels: Sequence[str], series: Series, *, note: str = ""
) -> Chart:
    """Chart how each row's 100% is split between some outcomes. Its label sits above it."""
    traces = [
        bar(
            place,
            name,
            faint=True,
            y=list(range(len(labels))),
            x=_percents(chances),
            text=[p.short() if p and p.value >= 0.14 else "" for p in chances],
            hovertext=_told(chances),
            hoverinfo="text+name",
            textposition="inside",
            insidetextanchor="middle",
        )
        for place, (name, chances) in enumerate(series.items())
    ]
    x = {"range": [0, 100], "visible": False}
    y = {"range": [len(labels) - 0.7, -0.8], "visible": False}
    frame = layout(56 + 54 * len(labels), x, y, legend=True)
    captions = [
        {"text": plain(label), "x": 0, "y": at - 0.47, "xanchor": "left", "showarrow": False}
        for at, label in enumerate(labels)
    ]
    frame |= {"barmode": "stack", "bargap": 0.52, "annotations": captions}
    frame["legend"] |= {"traceorder": "normal", "font": {"size": 13}, "itemwidth": 30, "x": -0.05}
    return Chart(
        title, {"data": traces, "layout": frame}, (kind, *series), _rows(labels, series), note
    )


def tiles(
    title: str,
    across: str,
    up: str,
    cells: Mapping[tuple[int, int], tuple[str, str, str]],
    *,
    note: str = "",
) -> Chart:
    """Chart a grid. Each cell has its kind, which the legend names, a short text and a long one."""
    kinds = sorted({kind for kind, _, _ in cells.values()})
    traces = []
    for kind, (colour, _), symbol in zip(
        kinds, SERIES, ("square", "circle", "diamond"), strict=False
    ):
        mine = {place: cell for place, cell in cells.items() if cell[0] == kind}
        traces.append(
            {
                "type": "scatter",
                "mode": "markers+text",
                "name": kind,
                "x": [x for x, _ in mine],
                "y": [y for _, y in mine],
                "text": [short for _, short, _ in mine.values()],
                "hovertext": [long for _, _, long in mine.values()],
                "hoverinfo": "text",
                "textfont": {"size": 13},
                "marker": {"color": colour, "opacity": 0.55, "symbol": symbol, "size": 32},
            }
        )
    ends = [max(place[axis] for place in cells) for axis in (0, 1)]
    x, y = (
        {"title": {"text": text, "standoff": 6}, "dtick": 1, "range": [-0.6, end + 0.6]}
        | {"showgrid": False, "zeroline": False}
        for text, end in zip((across, up), ends, strict=True)
    )
    figure = {"data": traces, "layout": layout(130 + 38 * ends[1], x, y, legend=True)}
    rows = [(str(x), str(y), long) for (x, y), (_, _, long) in sorted(cells.items())]
    return Chart(title, figure, (across, up, "Verdict"), rows, note)
