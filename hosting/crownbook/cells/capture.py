"""Fill ``Output`` widgets in Python, and fit Plotly to the page, under any IPython.

JupyterLab fills an ``Output`` in the browser, from a kernel's messages. A published page hears only
from widgets, so here the outputs are gathered beside the code, and travel as the widget's state.
"""

import os
import sys
from base64 import b64encode
from collections.abc import Callable
from typing import Any

import ipywidgets

from .render import FIGURE_SCRIPT, with_html
from .sheet import Output, Sheet, close_sheet, open_sheet, open_sheets


def _displayed(data: dict[str, Any], metadata: dict[str, Any] | None) -> Output:
    texts = {k: b64encode(v).decode() if isinstance(v, bytes) else v for k, v in data.items()}
    return {"output_type": "display_data", "data": with_html(texts), "metadata": metadata or {}}


def _capture_displays(publisher: Any) -> None:
    publish, clear = publisher.publish, publisher.clear_output
    named: dict[str, list[tuple[Sheet, Output]]] = {}

    def show(data: dict[str, Any], metadata: Any = None, **options: Any) -> None:
        name = (options.get("transient") or {}).get("display_id")
        if options.get("update") and name in named:
            output = _displayed(data, metadata)
            for sheet, old in named[name]:
                sheet.replace(old, output)
            named[name] = [(sheet, output) for sheet, _ in named[name]]
        elif open_sheets and not options.get("update"):
            open_sheets[-1].add(output := _displayed(data, metadata))
            if name:
                named.setdefault(name, []).append((open_sheets[-1], output))
        else:
            publish(with_html(data, markdown=False), metadata, **options)

    publisher.publish = show
    publisher.clear_output = lambda wait=False: (
        open_sheets[-1].clear(wait) if open_sheets else clear(wait)
    )


def _capture_in_widgets(shell: Any, tell: Callable[[BaseException], Output]) -> None:
    show_traceback = shell.showtraceback

    def show_error(*details: Any, **options: Any) -> None:
        if open_sheets and (error := sys.exception()):
            open_sheets[-1].add(tell(error))
        else:
            show_traceback(*details, **options)

    def enter(widget: Any) -> None:
        open_sheet(vars(widget).setdefault("_sheet", Sheet(widget)))

    def leave(widget: Any, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if isinstance(error, Exception):
            widget._sheet.add(tell(error))
        close_sheet(widget._sheet)
        return isinstance(error, Exception)

    shell.showtraceback = show_error
    ipywidgets.Output.__enter__, ipywidgets.Output.__exit__ = enter, leave


def _follow_figures(shell: Any) -> None:
    """Plotly sends edits alone, which a figure that is not yet on the page would miss."""
    figures: list[Any] = []

    def note(widget: Any) -> None:
        if hasattr(type(widget), "_py2js_restyle"):
            widget._esm = FIGURE_SCRIPT
            figures.append(widget)

    def refresh() -> None:
        figures[:] = (figure for figure in figures if figure.comm)
        for figure in figures:
            edits = figure._last_layout_edit_id, figure._last_trace_edit_id, len(figure.data)
            if vars(figure).get("_edits_sent") != edits:
                vars(figure)["_edits_sent"] = edits
                figure._repr_mimebundle_()

    ipywidgets.Widget.on_widget_constructed(note)
    shell.events.register("post_execute", refresh)


def equip(shell: Any, tell: Callable[[BaseException], Output]) -> None:
    """Make a shell fit for a published page. ``tell`` words an error for the reader."""
    os.environ["PLOTLY_RENDERER"] = "plotly_mimetype"
    _capture_displays(shell.display_pub)
    _capture_in_widgets(shell, tell)
    _follow_figures(shell)
