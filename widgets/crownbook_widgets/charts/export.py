"""A chart as files to keep: its picture as PNG, and its numbers as CSV."""

import csv
import re
from io import StringIO
from urllib.parse import quote

from crownbook_engine.analysis.probability import Mean, Probability

from ..kit.markup import Html, tag
from .figure import Cell, Chart

_FORMULA = re.compile(r"\s*[=@]|\s*[-+](?![0-9.]+$)|[\t\r]")


def _text(words: str) -> str:
    """Keep a spreadsheet from reading words as a formula."""
    return f"'{words}" if _FORMULA.match(words) else words


def _parts(cell: str) -> list[object]:
    figure = cell.figure if isinstance(cell, Cell) else None
    if isinstance(figure, Probability):
        return [figure.value, figure.kind, figure.low, figure.high]
    if isinstance(figure, Mean):
        kind, margin = "exact" if figure.margin is None else "estimate", figure.margin or 0
        return [figure.value, kind, figure.value - margin, figure.value + margin]
    return ["" if isinstance(cell, Cell) else _text(cell), "exact", "", ""]


def to_csv(chart: Chart) -> str:
    """Write the numbers in full. A column that is not all exact adds their kind and their range."""
    columns: list[list[object]] = []
    for at, name in enumerate(chart.head):
        cells = [_parts(row[at]) for row in chart.rows]
        is_exact = all(kind == "exact" for _, kind, _, _ in cells)
        for part, more in enumerate([""] if is_exact else ["", ": kind", ": low", ": high"]):
            columns.append([_text(name + more), *(cell[part] for cell in cells)])
    csv.writer(text := StringIO()).writerows(zip(*columns, strict=True))
    return text.getvalue()


def draw_with_downloads(chart: Chart) -> Html:
    """Draw a chart above its two buttons. The front end makes the picture."""
    name = "-".join(re.findall(r"\w+", chart.title.lower()))[:60] or "chart"
    address = f"data:text/csv;charset=utf-8,{quote(to_csv(chart).encode('utf-8-sig'))}"
    buttons = (
        tag("button.cb-button", "Save as PNG", type="button", data_png=f"{name}.png"),
        tag("a.cb-button", "Save as CSV", href=address, download=f"{name}.csv"),
    )
    return tag("div.cb-savable", chart.draw(), tag("div.cb-row", buttons))
