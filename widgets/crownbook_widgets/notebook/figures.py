"""Records of odds as a Plotly figure."""

from collections.abc import Iterable
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from crownbook_engine.analysis.probability import percent
from crownbook_engine.core.reading import quote

from ..charts.figure import SERIES, bar, layout, plain

if TYPE_CHECKING:
    import plotly.graph_objects as go

_SIGNS = {"exact": "", "bound": "≥", "estimate": "≈"}
_ROW, _GAP, _LINE = 26, 26, 18
# Plotly wraps no text. A line of so many letters fits a phone.
_LETTERS = 44


def figure(records: Iterable[Any]) -> "go.Figure":
    """Chart what ``odds`` gives, or a DataFrame of it: a panel of bars for each question."""
    import plotly.graph_objects as go

    questions: dict[str, list[Any]] = {}
    try:
        for record in records.itertuples() if hasattr(records, "itertuples") else records:
            row = str(record.outcome), float(record.chance), _SIGNS[record.kind]
            questions.setdefault(record.question, []).append(row)
    except (AttributeError, KeyError, TypeError):
        raise ValueError(f"figure takes the records of odds(view), not {quote(records)}.") from None
    lines = {question: wrap(str(question), _LETTERS) for question in questions}
    heads = {question: _GAP + _LINE * len(lines[question]) for question in questions}
    height = max(_GAP, sum(heads[each] + _ROW * len(rows) for each, rows in questions.items()))
    x = {"range": [0, 1.2], "tickvals": [0, 0.5, 1], "tickformat": ".0%", "anchor": "free"}
    frame, traces, titles, top = layout(height + 30, x, {}, legend=False), [], [], height
    axis = frame["yaxis"] | {"autorange": "reversed", "type": "category", "ticksuffix": " "}
    for at, (question, rows) in enumerate(questions.items()):
        top, number = top - heads[question], str(at + 1) * (at > 0)
        place = {"xref": "paper", "yref": "paper", "x": 1, "y": top / height, "yanchor": "bottom"}
        title = "<br>".join(map(plain, lines[question]))
        titles.append({"text": f"<b>{title}</b>", "showarrow": False, "align": "right", **place})
        domain = [(top - _ROW * len(rows)) / height, top / height]
        frame[f"yaxis{number}"], top = axis | {"domain": domain, "dtick": 1}, top - _ROW * len(rows)
        labels = [sign + percent(chance) for _, chance, sign in rows]
        chances, outcomes = [row[1] for row in rows], [plain(row[0]) for row in rows]
        colour, on = at % len(SERIES), f"y{number}"
        traces.append(bar(colour, question, x=chances, y=outcomes, text=labels, yaxis=on))
    paper = {"paper_bgcolor": "#fffcf3", "annotations": titles, "template": "none"}
    return go.Figure({"data": traces, "layout": frame | paper})
