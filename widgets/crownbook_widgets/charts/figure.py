"""What every chart is made of: a Plotly figure as a plain dict, with its numbers as a table."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any, Self

from crownbook_engine.analysis.probability import Mean, Probability

from ..kit.markup import Html, fold, grid, states, tag

if TYPE_CHECKING:
    import plotly.graph_objects as go

# These read well on both the light and the dark page. Style sheets colour the text.
TEAL, GOLD, ROSE = "#2f8f83", "#d09a2a", "#c65b6c"
_GRID = "rgba(140,125,100,0.28)"
SERIES = ((TEAL, ""), (GOLD, "/"), (ROSE, "."), ("#6f7fd6", "x"))
_DASHES = ("solid", "dash", "dot", "dashdot")
Figure = dict[str, Any]


class Cell(str):
    """A number's words in a table, with the ``figure`` itself for a file."""

    __slots__ = ("figure",)
    figure: Probability | Mean | None

    @classmethod
    def of(cls, figure: Probability | Mean | None) -> Self:
        """Write a figure, or that it is still being worked out."""
        cell = cls(figure or "working…")
        cell.figure = figure
        return cell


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


def layout(height: int, x: Figure, y: Figure, *, legend: bool) -> Figure:
    """Lay a figure out in the book's style, with settings for its two axes."""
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


def plain(words: str) -> str:
    """Keep words as text. Plotly would read tags in them, and readers may type names."""
    return escape(words, quote=False)


def bar(place: int, name: str, *, faint: bool = False, **trace: object) -> Figure:
    """Make the nth series of bars, told apart by hatching as well as by colour."""
    colour, hatch = SERIES[place]
    pattern = {"shape": hatch, "fillmode": "overlay", "fgopacity": 0.4, "size": 6}
    finish = {"opacity": 0.6} if faint else {"cornerradius": 3}
    return {
        "type": "bar",
        "orientation": "h",
        "name": plain(name),
        "hoverinfo": "text",
        "textposition": "outside",
        "constraintext": "none",
        "cliponaxis": False,
        "marker": {"color": colour, "pattern": pattern, **finish},
        **trace,
    }


def rows_of_bars(
    traces: Sequence[Figure], labels: Sequence[str], picked: str | None, x: Figure
) -> Figure:
    """Lay horizontal bars out in one row per label. ``picked`` stands out."""
    names = [f"<b>▸ {plain(text)}</b>" if text == picked else plain(text) for text in labels]
    for trace in traces:
        colour = trace["marker"]["color"]
        trace["marker"]["color"] = [GOLD if text == picked else colour for text in labels]
        trace["y"] = names
    several = len(traces) > 1
    y = {"autorange": "reversed", "type": "category", "ticksuffix": " ", "dtick": 1}
    height = 34 + 34 * several + len(labels) * (8 + 18 * len(traces))
    frame = layout(height, x, y | {"showgrid": False}, legend=several)
    return {"data": list(traces), "layout": frame | {"bargap": 0.25}}


def line(place: int, name: str, x: Sequence[object], y: Sequence[float | None]) -> Figure:
    """Make the nth line, told apart by its dashes as well as by colour."""
    return {
        "type": "scatter",
        "mode": "lines+markers" if len(x) <= 30 else "lines",
        "name": plain(name),
        "x": list(x),
        "y": list(y),
        "line": {"color": SERIES[place][0], "dash": _DASHES[place], "width": 2.5},
    }


def along(
    traces: Sequence[Figure], kind: str, labels: Sequence[str], picked: str | None, y: Figure
) -> Figure:
    """Lay lines out along an ordered row of labels, with a rule at ``picked``."""
    x = {"type": "category", "title": {"text": kind, "standoff": 6}, "showgrid": False}
    frame = layout(330, x, y, legend=True)
    if picked is not None and picked in labels:
        at = list(labels).index(picked)
        rule = {"type": "line", "x0": at, "x1": at, "y0": 0, "y1": 1, "yref": "paper"}
        frame["shapes"] = [rule | {"line": {"color": ROSE, "width": 1.5}}]
    return {"data": list(traces), "layout": frame}
