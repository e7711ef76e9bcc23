"""Plotly charts as plain dicts, each with its numbers as a table."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from crownbook_engine.probability import Probability

from .markup import Html, fold, grid, states, tag

if TYPE_CHECKING:
    import plotly.graph_objects as go

# These read well on both the light and the dark page. Style sheets colour the text.
TEAL, GOLD, ROSE = "#2f8f83", "#d09a2a", "#c65b6c"
_GRID = "rgba(140,125,100,0.28)"
_SERIES = ((TEAL, ""), (GOLD, "/"), (ROSE, "."))
_DASHES = ("solid", "dash", "dot")
Figure = dict[str, Any]


@dataclass(frozen=True)
class Chart:
    """A figure, the table of its numbers, and a note that says what they assume."""

    title: str
    figure: Figure
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def to_plotly(self) -> "go.Figure":
        """Return the figure for use in a notebook."""
        import plotly.graph_objects as go

        return go.Figure(self.figure)

    def draw(self, *, stale: bool = False) -> Html:
        """Write the chart. The page hands ``data-figure`` to Plotly."""
        plot = tag(
            "div.cb-plot",
            data_figure=json.dumps(self.figure, separators=(",", ":"), ensure_ascii=False),
            style=f"height:{self.figure['layout']['height']}px",
            role="img",
            aria_label=f"Chart: {self.title}. Its numbers follow as a table.",
        )
        return tag(
            f"figure.cb-chart{states(stale=stale)}",
            tag("figcaption", self.title),
            plot,
            tag("p.cb-small", self.note) if self.note else None,
            fold("The numbers", grid(self.head, self.rows)),
            data_key="chart",
        )


def _layout(height: int, x: Figure, y: Figure, *, legend: bool) -> Figure:
    axis = {"fixedrange": True, "automargin": True, "gridcolor": _GRID, "zerolinecolor": _GRID}
    return {
        "height": height,
        "margin": {"l": 4, "r": 8, "t": 4, "b": 4},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "font": {"family": "Alegreya Sans, Gill Sans, Segoe UI, sans-serif", "size": 15},
        "xaxis": axis | x,
        "yaxis": axis | y,
        "showlegend": legend,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        "dragmode": False,
    }


Series = Mapping[str, Sequence[Probability | None]]
"""Named runs of probabilities. ``None`` is one that is still being worked out."""


def _hatching(shape: str) -> Figure:
    return {"shape": shape, "fillmode": "overlay", "fgopacity": 0.4, "size": 6}


def _percents(chances: Sequence[Probability | None]) -> list[float]:
    return [round(chance.value * 100, 4) if chance else 0 for chance in chances]


def _told(chances: Sequence[Probability | None]) -> list[str]:
    return [str(chance) if chance else "working…" for chance in chances]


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
    names = [f"<b>▸ {label}</b>" if label == picked else label for label in labels]
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "y": names,
            "x": _percents(chances),
            "text": [chance.short(places) if chance else "…" for chance in chances],
            "hovertext": _told(chances),
            "hoverinfo": "text",
            "textposition": "outside",
            "constraintext": "none",
            "cliponaxis": False,
            "marker": {
                "color": [GOLD if label == picked else colour for label in labels],
                "pattern": _hatching(hatch),
                "cornerradius": 3,
            },
        }
        for (name, chances), (colour, hatch) in zip(series.items(), _SERIES, strict=False)
    ]
    several = len(series) > 1
    x = {"range": [0, 126], "tickvals": [0, 50, 100], "ticktext": ["0%", "50%", "100%"]}
    y = {
        "autorange": "reversed",
        "type": "category",
        "ticksuffix": " ",
        "dtick": 1,
        "showgrid": False,
    }
    height = 34 + 34 * several + len(labels) * (8 + 18 * len(series))
    figure = {"data": traces, "layout": _layout(height, x, y, legend=several) | {"bargap": 0.25}}
    return Chart(title, figure, (kind, *series), _rows(labels, series), note)


def _line(place: int, name: str, x: Sequence[object], y: Sequence[float | None]) -> Figure:
    return {
        "type": "scatter",
        "mode": "lines+markers" if len(x) <= 30 else "lines",
        "name": name,
        "x": list(x),
        "y": list(y),
        "line": {"color": _SERIES[place][0], "dash": _DASHES[place], "width": 2.5},
    }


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
        _line(place, name, labels, [round(p.value * 100, 4) if p else None for p in chances])
        | {"hovertext": _told(chances), "hoverinfo": "x+text"}
        for place, (name, chances) in enumerate(series.items())
    ]
    x = {"type": "category", "title": {"text": kind, "standoff": 6}, "showgrid": False}
    layout = _layout(330, x, {"range": [-3, 103], "ticksuffix": "%"}, legend=True)
    if picked in labels:
        at = list(labels).index(picked or "")
        rule = {"type": "line", "x0": at, "x1": at, "y0": 0, "y1": 1, "yref": "paper"}
        layout["shapes"] = [rule | {"line": {"color": ROSE, "width": 1.5}}]
    return Chart(
        title, {"data": traces, "layout": layout}, (kind, *series), _rows(labels, series), note
    )


def lines(title: str, kind: str, unit: str, series: dict[str, list[float]], note: str) -> Chart:
    """Chart running totals, step by step from 0."""
    steps = range(len(next(iter(series.values()))))
    traces = [
        _line(place, name, steps, [round(value, 2) for value in values])
        for place, (name, values) in enumerate(series.items())
    ]
    axes = ({"title": {"text": text, "standoff": 6}} for text in (kind, unit))
    figure = {"data": traces, "layout": _layout(300, *axes, legend=True)}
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
    truth = _line(1, exact.kind.capitalize(), [0, len(hits)], _percents([exact, exact])) | {
        "mode": "lines"
    }
    reach = 500 * (shares[-1].high - shares[-1].low) / 2
    span = [max(-1, 100 * exact.value - reach), min(101, 100 * exact.value + reach)]
    x, y = {"title": {"text": "Trials", "standoff": 6}}, {"range": span, "ticksuffix": "%"}
    figure = {
        "data": [band, _line(0, "Trials", counts, _percents(shares)), truth],
        "layout": _layout(260, x, y, legend=True),
    }
    rows = [(f"{count:,}", str(share)) for count, share in zip(counts, shares, strict=True)]
    return Chart("Trials closing in", figure, ("Trials", "Share that succeeded"), rows[::-8][::-1])


def shares(
    title: str, kind: str, labels: Sequence[str], series: Series, *, note: str = ""
) -> Chart:
    """Chart how each row's 100% is split between some outcomes. Its label sits above it."""
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "y": list(range(len(labels))),
            "x": _percents(chances),
            "text": [p.short() if p and p.value >= 0.14 else "" for p in chances],
            "hovertext": _told(chances),
            "hoverinfo": "text+name",
            "textposition": "inside",
            "insidetextanchor": "middle",
            "constraintext": "none",
            "marker": {"color": colour, "opacity": 0.6, "pattern": _hatching(hatch)},
        }
        for (name, chances), (colour, hatch) in zip(series.items(), _SERIES, strict=False)
    ]
    x = {"range": [0, 100], "visible": False}
    y = {"range": [len(labels) - 0.7, -0.8], "visible": False}
    layout = _layout(56 + 54 * len(labels), x, y, legend=True)
    captions = [
        {"text": label, "x": 0, "y": at - 0.47, "xanchor": "left", "showarrow": False}
        for at, label in enumerate(labels)
    ]
    layout |= {"barmode": "stack", "bargap": 0.52, "annotations": captions}
    layout["legend"] |= {"traceorder": "normal", "font": {"size": 13}, "itemwidth": 30, "x": -0.05}
    return Chart(
        title, {"data": traces, "layout": layout}, (kind, *series), _rows(labels, series), note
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
        kinds, _SERIES, ("square", "circle", "diamond"), strict=False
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
    figure = {"data": traces, "layout": _layout(130 + 38 * ends[1], x, y, legend=True)}
    rows = [(str(x), str(y), long) for (x, y), (_, _, long) in sorted(cells.items())]
    return Chart(title, figure, (across, up, "Verdict"), rows, note)
