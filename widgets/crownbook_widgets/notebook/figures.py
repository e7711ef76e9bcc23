"""Records of odds as a Plotly figure."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from crownbook_engine.analysis.probability import percent
from crownbook_engine.core.reading import quote

from ..charts.figure import SERIES, bar, layout, plain

if TYPE_CHECKING:
    import plotly.graph_objects as go

_SIGNS = {"exact": "", "bound": "≥", "estimate": "≈"}
_ROW, _TITLE = 26, 44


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
    height = max(_TITLE, sum(_TITLE + _ROW * len(rows) for rows in questions.values()))
    x = {"range": [0, 1.2], "tickvals": [0, 0.5, 1], "tickformat": ".0%", "anchor": "free"}
    frame, traces, titles, top = layout(height + 30, x, {}, legend=False), [], [], height
    axis = frame["yaxis"] | {"autorange": "reversed", "type": "category", "ticksuffix": " "}
    for at, (question, rows) in enumerate(questions.items()):
        top, number = top - _TITLE, str(at + 1) * (at > 0)
        place = {"xref": "paper", "yref": "paper", "x": 1, "y": top / height, "yanchor": "bottom"}
        titles.append({"text": f"<b>{plain(question)}</b>", "showarrow": False, **place})
        domain = [(top - _ROW * len(rows)) / height, top / height]
        frame[f"yaxis{number}"], top = axis | {"domain": domain, "dtick": 1}, top - _ROW * len(rows)
        labels = [sign + percent(chance) for _, chance, sign in rows]
        chances, outcomes = [row[1] for row in rows], [plain(row[0]) for row in rows]
        colour, on = at % len(SERIES), f"y{number}"
        traces.append(bar(colour, question, x=chances, y=outcomes, text=labels, yaxis=on))
    paper = {"paper_bgcolor": "#fffcf3", "annotations": titles, "template": "none"}
    return go.Figure({"data": traces, "layout": frame | paper})
