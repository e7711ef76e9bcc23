"""The IPython extension that each reader's kernel loads."""

import logging
import sys
from traceback import format_exception
from typing import Any

from ipywidgets import DOMWidget, Widget
from ipywidgets.widgets.widget import _put_buffers

from ..cells.capture import equip
from ..cells.sheet import Output
from .traits import OFFER, SETTABLE, may_offer


def _told(error: BaseException) -> Output:
    """A reader sees that something went wrong. The traceback goes to the server's console."""
    text = "".join(format_exception(error))
    print("".join(c if c.isprintable() or c == "\n" else "?" for c in text), file=sys.__stderr__)
    name = type(error).__name__
    line = f"{name}. The server's console has the details."
    return {"output_type": "error", "ename": name, "evalue": "", "traceback": [line]}


def _may_set(widget: Any, trait: str) -> bool:
    """Beyond a control's value, allow only what a teacher's own anywidget, or a figure, adds."""
    maker = getattr(widget, "_anywidget_id", "crownbook")
    is_added = trait == "_view_count" or not hasattr(DOMWidget, trait)
    return trait in SETTABLE or (
        may_offer(trait) and is_added and not maker.startswith("crownbook")
    )


def _judge_offers() -> None:
    hear = Widget._handle_custom_msg

    def judge(widget: Any, content: Any, buffers: Any) -> None:
        if isinstance(content, dict) and OFFER in content:
            state = content[OFFER]["state"]
            _put_buffers(state, content[OFFER].get("buffer_paths") or [], buffers)
            widget.set_state({key: value for key, value in state.items() if _may_set(widget, key)})
        else:
            hear(widget, content, buffers)

    Widget._handle_custom_msg = judge


def _keep_faults_from_readers() -> None:
    """Readers see ``sys.stderr``, so warnings and the widgets' own tracebacks must not go there."""
    console = logging.StreamHandler(sys.__stderr__)
    for name, handler in (("crownbook", logging.NullHandler()), ("py.warnings", console)):
        logging.getLogger(name).addHandler(handler)
        logging.getLogger(name).propagate = False
    logging.captureWarnings(True)


def load_ipython_extension(shell: Any) -> None:
    """Let ``Output`` widgets and figures reach a page that hears only from widgets."""
    equip(shell, _told)
    _judge_offers()
    _keep_faults_from_readers()
