"""Charts of averages, such as scores. An estimate carries its 95% interval."""

from collections.abc import Mapping, Sequence

from crownbook_engine.analysis.probability import Mean

from .figure import Cell, Chart, Figure, along, bar, line, rows_of_bars

Means = Mapping[str, Sequence[Mean | None]]
"""Named runs of averages. ``None`` is one that is still being worked out."""


def _told(means: Sequence[Mean | None]) -> list[str]:
    return [*map(Cell.of, means)]


def _chart(
    title: str, figure: Figure, kind: str, labels: Sequence[str], series: Means, note: str
) -> Chart:
    rows = list(zip(labels, *map(_told, series.values()), strict=True))
    return Chart(title, figure, (kind, *series), rows, note)


def mean_bars(
    title: str,
    kind: str,
    labels: Sequence[str],
    series: Means,
    *,
    picked: str | None = None,
    note: str = "",
    places: int = 1,
) -> Chart:
    """Chart averages as horizontal bars from 0, one row per label. ``picked`` stands out."""
    traces = [
        bar(
            place,
            name,
            x=[round(mean.value, 4) if mean else 0 for mean in means],
            text=[mean.short(places) if mean else "…" for mean in means],
            hovertext=_told(means),
        )
        for place, (name, means) in enumerate(series.items())
    ]
    values = [0, *(value for trace in traces for value in trace["x"])]
    room = 0.3 * (max(values) - min(values)) or 1
    x = {"range": [min(values) - room * (min(values) < 0), max(values) + room]}
    return _chart(title, rows_of_bars(traces, labels, picked, x), kind, labels, series, note)


def mean_curves(
    title: str,
    kind: str,
    unit: str,
    labels: Sequence[str],
    series: Means,
    *,
    picked: str | None = None,
    note: str = "",
) -> Chart:
    """Chart averages along an ordered row of labels, with a rule at ``picked``."""
    traces = []
    for place, (name, means) in enumerate(series.items()):
        trace = line(place, name, labels, [round(m.value, 4) if m else None for m in means])
        margins = [round(min(m.margin or 0, 1e6), 4) if m else 0 for m in means]
        if any(margins):
            trace["error_y"] = {"array": margins, "thickness": 1.2, "width": 3}
        traces.append(trace | {"hovertext": _told(means), "hoverinfo": "x+text"})
    figure = along(traces, kind, labels, picked, {"title": {"text": unit, "standoff": 6}})
    return _chart(title, figure, kind, labels, series, note)
