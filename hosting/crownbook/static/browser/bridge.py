"""Run a page's cells and carry its widgets' messages, with no kernel.

The same file runs in the browser's worker and, as a script, in the build. Comms are numbered in
order, so the ids in a built page match the worker's.
"""

import ast
import json
import logging
import re
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable
from itertools import count
from types import ModuleType
from typing import Any

import comm

Message = dict[str, Any]
_NOTEBOOK_LINK = re.compile(r'(<a [^<>]*?href="[^":]*)\.ipynb(?=["#])')


def _for_site(value: Any) -> Any:
    """Point links between notebooks at their built pages."""
    return _NOTEBOOK_LINK.sub(r"\1.html", value) if isinstance(value, str) else value


def _stand_in_for_ipython(display: Callable[..., None]) -> None:
    """Provide the little of IPython that ipywidgets needs. The real one takes seconds to load."""
    contents: dict[str, dict[str, object]] = {
        "IPython": {"get_ipython": lambda: None},
        "IPython.display": {"display": display, "clear_output": lambda **_: None},
        "IPython.core": {},
        "IPython.core.interactiveshell": {"InteractiveShell": type("InteractiveShell", (), {})},
    }
    for name, members in contents.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(members)


class _Faults(logging.Handler):
    """Passes on the exceptions that ipywidgets only logs."""

    def __init__(self, outbox: list[Message]) -> None:
        super().__init__()
        self._outbox = outbox

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info:
            self._outbox.append({"type": "fault", "text": self.format(record)})


class Bridge:
    """One page's Python."""

    def __init__(self) -> None:
        outbox: list[Message] = []
        numbers = count()
        self._outbox = outbox
        self._shown: list[Message] = []

        class PageComm(comm.base_comm.BaseComm):
            def publish_msg(
                self,
                msg_type: str,
                data: Any = None,
                metadata: Any = None,
                buffers: Any = None,
                **_: Any,
            ) -> None:
                if data and "state" in data:
                    data = data | {"state": {k: _for_site(v) for k, v in data["state"].items()}}
                encoded = [b64encode(buffer).decode() for buffer in buffers or ()]
                outbox.append(
                    {"type": msg_type, "id": self.comm_id, "data": data, "buffers": encoded}
                )

        def create_comm(**options: Any) -> PageComm:
            options["comm_id"] = f"w{next(numbers)}"
            return PageComm(**options)

        comm.create_comm = create_comm
        _stand_in_for_ipython(self._display)
        logging.getLogger("traitlets").addHandler(_Faults(outbox))
        sys.meta_path.append(self)

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> None:
        """As the last finder asked for a module, note when NumPy is needed and not yet here."""
        if name == "numpy":
            self._outbox.append({"type": "wants_numpy"})

    def _display(self, *values: Any) -> None:
        for value in values:
            if hasattr(value, "model_id"):
                self._shown.append({"model": value.model_id})
            elif hasattr(value, "_repr_html_"):
                self._shown.append({"html": _for_site(value._repr_html_())})
            elif value is not None:
                self._shown.append({"text": repr(value)})

    def run(self, cells: list[str]) -> list[list[Message]]:
        """Run the cells in order, and return what each one displays."""
        scope = {"__name__": "__main__", "display": self._display}
        outputs = []
        for number, cell in enumerate(cells, start=1):
            self._shown = []
            tree = ast.parse(cell)
            if tree.body and isinstance(last := tree.body[-1], ast.Expr):
                last.value = ast.Call(ast.Name("display", ast.Load()), [last.value], [])
            exec(compile(ast.fix_missing_locations(tree), f"<cell {number}>", "exec"), scope)
            outputs.append(self._shown)
        return outputs

    def drain(self) -> list[Message]:
        """Take the messages that are waiting to go to the page."""
        messages, self._outbox[:] = list(self._outbox), []
        return messages

    def boot(self, cells: str) -> str:
        """Run the cells for the worker. Return each widget's state, as JSON."""
        self.run(json.loads(cells))
        return json.dumps(_fold(self.drain(), {}))

    def deliver(self, text: str) -> str:
        """Hand a message from the page to its widget, and return the replies, as JSON."""
        message = json.loads(text)
        buffers = [memoryview(b64decode(buffer)) for buffer in message["buffers"]]
        if target := comm.get_comm_manager().get_comm(message["id"]):
            target.handle_msg({"content": {"data": message["data"]}, "buffers": buffers})
        return json.dumps(self.drain())


def _fold(messages: list[Message], models: dict[str, Message]) -> dict[str, Message]:
    """Apply messages to the widgets' states. A fault among them is raised."""
    for message in messages:
        data = message.get("data") or {}
        if message["type"] == "fault" or "fault" in data.get("content", ()):
            raise RuntimeError(message.get("text") or data["content"]["fault"])
        if message["type"] == "comm_close":
            models.pop(message["id"], None)
        elif "state" in data:
            model = models.setdefault(message["id"], {"state": {}, "buffers": {}})
            model["state"] |= data["state"]
            paths = map(json.dumps, data.get("buffer_paths", ()))
            model["buffers"] |= zip(paths, message["buffers"], strict=True)
    return models


def _build(cells: list[str]) -> Message:
    """Run a page for the build: its outputs, and its widgets before and after their first work."""
    bridge = Bridge()
    outputs = bridge.run(cells)
    models = _fold(bridge.drain(), {})
    fresh = {name: dict(model["state"]) for name, model in models.items()}
    for channel in list(comm.get_comm_manager().comms.values()):
        widget = getattr(channel._msg_callback, "__self__", None)
        if settle := getattr(widget, "settle", None):
            settle()
    _fold(bridge.drain(), models)
    for name, state in fresh.items():
        settled = models[name]["state"]
        models[name]["fresh"] = {
            key: value for key, value in state.items() if value != settled[key]
        }
    ours = (name.split(".") for name in sys.modules if name.startswith("crownbook_"))
    inner = {
        path[1]
        for path in ours
        if hasattr(sys.modules[".".join(path[:2])], "__path__") and path[1:]
    }
    return {"outputs": outputs, "models": models, "parts": sorted(inner)}


if __name__ == "__main__":
    report, sys.stdout = sys.stdout, sys.stderr
    json.dump(_build(json.load(sys.stdin)), report)
