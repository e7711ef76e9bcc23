"""Run a page's cells and carry its widgets' messages, with no kernel.

The same file runs in the browser's worker and in the build. Comms are numbered in order within each
cell, so the ids in a built page match the worker's.
"""

import ast
import json
import logging
import re
import sys
from base64 import b64decode, b64encode
from binascii import crc32
from collections.abc import Callable, Coroutine
from importlib import import_module
from itertools import count
from types import FrameType, ModuleType
from typing import Any

import comm

from crownbook.cells.render import WIDGET, as_html
from crownbook.cells.sheet import Output, Sheet, open_sheets, writing_to

Message = dict[str, Any]
_NOTEBOOK_LINK = re.compile(r'(<a [^<>]*?href="[^":]*)\.ipynb(?=["#])')
_WIDGET_LIBRARIES = ("ipywidgets", "comm", "anywidget")
_RICHER = ("_ipython_display_", "_repr_mimebundle_")


def _for_site(value: Any) -> Any:
    """Point links between notebooks at their built pages."""
    return _NOTEBOOK_LINK.sub(r"\1.html", value) if isinstance(value, str) else value


def _message_for_site(data: Any) -> Any:
    """Do that in a widget's state, or in the edits by which a surface sends its next picture."""
    match data:
        case {"state": dict(state)}:
            return data | {"state": {key: _for_site(value) for key, value in state.items()}}
        case {"content": {"edits": list(edits)} as content}:
            return data | {"content": {**content, "edits": list(map(_for_site, edits))}}
    return data


def kind_of(state: Message) -> str:
    """Name what a widget is. A figure is drawn once from its state, so no two are alike."""
    if "_py2js_restyle" in state:
        return ""
    return f"{state.get('_model_name')} {state.get('_anywidget_id', '')}"


def _is_in_job() -> bool:
    """Tell whether the code that runs now is a widget's job, which can be started again later."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_qualname != "Scheduler.work":
        frame = frame.f_back
    return frame is not None


class _Faults(logging.Handler):
    """Passes on the exceptions that ipywidgets only logs."""

    def __init__(self, report: Callable[[BaseException | None, str], None]) -> None:
        super().__init__()
        self._report = report

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info:
            self._report(record.exc_info[1], self.format(record))


class Cell:
    """A cell's outputs, and the first thing that went wrong in it."""

    def __init__(self) -> None:
        self._outputs: tuple[Output, ...] = ()
        self.changed: Callable[[], None] = lambda: None
        self.failure = ""

    @property
    def outputs(self) -> tuple[Output, ...]:
        return self._outputs

    @outputs.setter
    def outputs(self, outputs: tuple[Output, ...]) -> None:
        self._outputs = outputs
        self.changed()

    def pieces(self) -> list[tuple[int, str]]:
        """Write each output as HTML, after a checksum by which the page knows it."""
        texts = (_for_site(as_html(output)) for output in self._outputs)
        return [(crc32(text.encode(errors="replace")), text) for text in texts]


class Bridge:
    """One page's Python. It starts plain, as the real IPython takes seconds to load."""

    # Under IPython a callback may work for long, or later, so messages leave through this at once.
    post: Callable[[str], None] | None = None
    # Hears the number of each cell as it starts, for a proof that may never see it end.
    starting: Callable[[int], None] | None = None

    def __init__(self) -> None:
        self.cells: dict[int, Cell] = {}
        self.models: dict[str, Message] = {}
        self.wants_ipython = False
        self._outbox: list[Message] = []
        self._scope: dict[str, Any] = {"__name__": "__main__", "display": self._display}
        self._shell: Any = None
        self._is_live = False
        self._built: dict[str, str] = {}
        # After a restart the page still holds the old widgets, so the new ones take other ids.
        self._era = ""
        self._late = self._names = (f"{self._era}w{number}" for number in count())
        self._readers_runs: dict[int, Cell] = {}
        send = self._send

        class PageComm(comm.base_comm.BaseComm):
            def publish_msg(
                self,
                msg_type: str,
                data: Any = None,
                metadata: Any = None,
                buffers: Any = None,
                **_: Any,
            ) -> None:
                data = _message_for_site(data)
                encoded = [b64encode(buffer).decode() for buffer in buffers or ()]
                send({"type": msg_type, "id": self.comm_id, "data": data, "buffers": encoded})

        def create_comm(**options: Any) -> PageComm:
            # Where chance has made another widget than the build did, it takes another id.
            name, kind = next(self._names), kind_of((options.get("data") or {}).get("state", {}))
            is_other = name in self._built and not (kind and kind == self._built[name])
            options["comm_id"] = f"{name}b" if is_other else name
            return PageComm(**options)

        comm.create_comm = create_comm
        self._stand_ins = self._stand_in_for_ipython()
        logging.getLogger("traitlets").addHandler(_Faults(self._report))
        sys.meta_path.append(self)

    def _stand_in_for_ipython(self) -> dict[str, dict[str, object]]:
        """Provide the little of IPython that ipywidgets needs."""

        def get_ipython() -> None:
            asker = sys._getframe(1).f_globals["__name__"]
            self.wants_ipython |= not asker.startswith(_WIDGET_LIBRARIES)

        def clear_output(**_: object) -> None:
            self.wants_ipython = True

        contents: dict[str, dict[str, object]] = {
            "IPython": {"get_ipython": get_ipython},
            "IPython.display": {"display": self._scope["display"], "clear_output": clear_output},
            "IPython.core": {},
            "IPython.core.interactiveshell": {"InteractiveShell": type("InteractiveShell", (), {})},
        }
        for name, members in contents.items():
            sys.modules[name] = ModuleType(name)
            vars(sys.modules[name]).update(members)
        return contents

    def use_ipython(self) -> None:
        """Put the real IPython in the place of its stand-in. Variables and widgets carry on."""
        if self._shell:
            return
        holders = [self._scope, *(getattr(m, "__dict__", {}) for m in list(sys.modules.values()))]
        for module in self._stand_ins:
            del sys.modules[module]
        for module, members in self._stand_ins.items():
            real = import_module(module)
            for name, stand_in in members.items():
                for holder in holders:
                    if holder.get(name) is stand_in:
                        holder[name] = getattr(real, name)
        from crownbook.cells.shell import start_shell

        self._shell = start_shell(self._scope)

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> None:
        """A job does not wait for NumPy, which is fetched while the page carries on."""
        if name == "numpy" and _is_in_job():
            self._outbox.append({"type": "wants_numpy"})
            raise ModuleNotFoundError("No module named 'numpy'", name=name)

    def _send(self, message: Message) -> None:
        if self.post and self._shell and self._is_live:
            self.post(as_json([*self.drain(), message]))
        else:
            self._outbox.append(message)

    def _report(self, error: BaseException | None, text: str) -> None:
        """Show a callback's error in the reader's cell that it came from, or else as a fault."""
        if error and self._readers_runs:
            from crownbook.cells.shell import runs_in, told

            for run in reversed(runs_in(error)):
                if (cell := self._readers_runs.get(run)) and cell in self.cells.values():
                    shown = (each for each in cell.outputs if each["output_type"] != "error")
                    cell.outputs = (*shown, told(error))
                    return
        self._send({"type": "fault", "text": text})

    def _display(self, *values: Any) -> None:
        for value in values:
            if hasattr(type(value), "model_id"):
                data: Message = {WIDGET: {"model_id": value.model_id}}
            elif type(value) in (bool, int, float, str):
                data = {"text/plain": repr(value)}
            elif hasattr(type(value), "_repr_html_") and not any(
                hasattr(value, m) for m in _RICHER
            ):
                data = {"text/html": value._repr_html_()}
            else:
                data = {"text/plain": repr(value)}
                self.wants_ipython = True
            self.wants_ipython |= not all(isinstance(form, str | dict) for form in data.values())
            if open_sheets:
                open_sheets[-1].add({"output_type": "display_data", "data": data, "metadata": {}})

    def _run_plainly(self, number: int, source: str) -> BaseException | None:
        try:
            body, name = ast.parse(source).body, f"<cell {number}>"
            last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
            exec(compile(ast.Module(body, []), name, "exec"), self._scope)
            if isinstance(last, ast.Expr):
                value = eval(compile(ast.Expression(last.value), name, "eval"), self._scope)
                line = source.split("\n")[(last.end_lineno or 0) - 1].encode()
                if value is not None and not line[last.end_col_offset :].strip().startswith(b";"):
                    self._display(value)
        except (Exception, SystemExit) as error:  # noqa: BLE001 (it becomes the cell's failure)
            return error
        return None

    async def run_first(self, number: int, source: str) -> Cell:
        """Run a cell as the page opens, and add its widgets to ``models``."""
        cell = self.cells[number] = Cell()
        self._names = (f"{self._era}c{number}-{each}" for each in count())
        with writing_to(Sheet(cell)):
            error = (
                await self._shell.run(source) if self._shell else self._run_plainly(number, source)
            )
        self._names = self._late
        fault = self.fold()
        cell.failure = f"{type(error).__name__}: {error}" if error else fault
        return cell

    def fold(self) -> str:
        """Apply the waiting messages to ``models``. Return the last line of any fault."""
        faults = []
        for message in self.drain():
            data = message.get("data") or {}
            content = data.get("content")
            if message["type"] == "fault" or (isinstance(content, dict) and "fault" in content):
                faults.append(message.get("text") or data["content"]["fault"])
            elif message["type"] == "comm_close":
                self.models.pop(message["id"], None)
            elif "state" in data:
                model = self.models.setdefault(message["id"], {"state": {}, "buffers": {}})
                model["state"] |= data["state"]
                kept = model["buffers"].items()
                buffers = {p: b for p, b in kept if json.loads(p)[0] not in data["state"]}
                paths = map(json.dumps, data.get("buffer_paths", ()))
                model["buffers"] = buffers | dict(zip(paths, message["buffers"], strict=True))
        return str(faults[0]).strip().rpartition("\n")[2] if faults else ""

    def caught(self) -> dict[str, str]:
        """List the errors that ``Output`` widgets show, by widget."""
        return {
            name: f"{output['ename']}: {output['evalue']}"
            for name, model in self.models.items()
            if model["state"].get("_model_name") == "OutputModel"
            for output in model["state"]["outputs"]
            if output.get("output_type") == "error"
        }

    def drain(self) -> list[Message]:
        """Take the messages that are waiting to go to the page."""
        messages, self._outbox[:] = list(self._outbox), []
        return messages

    def boot(self, text: str) -> str | Coroutine[None, None, str]:
        """Run a page for the worker. Return its widgets, changed cells and failures, as JSON."""
        plan = json.loads(text)
        if plan.get("ipython"):
            self.use_ipython()
            return self._boot(plan)
        return str(finish(self._boot(plan)))

    async def _boot(self, plan: Message) -> str:
        self._built, kept, sums = plan.get("kinds", {}), plan.get("kept", ()), plan.get("sums")
        caught = set(plan.get("caught", ()))
        self._era = f"r{plan['era']}" if plan.get("era") else ""
        for number, source in enumerate(plan["cells"]):
            if number in kept:  # it runs as far as it can, and leaves the built widgets alone
                self._built |= {name: "" for name in self._built if name.startswith(f"c{number}-")}
            if self.starting:
                self.starting(number)
            cell = await self.run_first(number, source)
            for name, error in self.caught().items():
                if name not in caught:
                    cell.failure = cell.failure or error
                    caught.add(name)
        changed = []
        for number, cell in self.cells.items():
            if number not in kept:
                self._follow(number, cell)
                if self._era or (sums and [total for total, _ in cell.pieces()] != sums[number]):
                    changed.append({"type": "cell", "cell": number, "pieces": cell.pieces()})
        failures = {number: cell.failure for number, cell in self.cells.items() if cell.failure}
        self._is_live = True
        models, self.models = self.models, {}
        return as_json({"models": models, "cells": changed, "failures": failures})

    def _follow(self, number: int, cell: Cell) -> None:
        cell.changed = lambda: self._send({"type": "cell", "cell": number, "pieces": cell.pieces()})

    async def run(self, number: int, source: str) -> str:
        """Run source under IPython, in place of a cell's outputs. Return the rest, as JSON."""
        self.use_ipython()
        if number in self.cells:
            self.cells[number].changed = lambda: None
        cell = self.cells[number] = Cell()
        self._readers_runs[self._shell.execution_count] = cell
        self._follow(number, cell)
        cell.changed()
        with writing_to(Sheet(cell)):
            error = await self._shell.run(source)
        failure = f"{type(error).__name__}: {error}" if error else None
        return as_json({"replies": self.drain(), "failure": failure})

    def deliver(self, text: str) -> str:
        """Hand a message from the page to its widget, and return the replies, as JSON."""
        message = json.loads(text)
        buffers = [memoryview(b64decode(buffer)) for buffer in message["buffers"]]
        if target := comm.get_comm_manager().get_comm(message["id"]):
            target.handle_msg({"content": {"data": message["data"]}, "buffers": buffers})
        return as_json(self.drain())


def finish(work: Coroutine[None, None, Any]) -> Any:
    """Run a coroutine that never waits, so that a plain page needs no event loop."""
    try:
        work.send(None)
    except StopIteration as end:
        return end.value
    raise RuntimeError("Only IPython can wait")


def _plain(value: Any) -> Any:
    """Convert what a kernel would, and ``json`` does not: dates, arrays and other collections."""
    for method in ("isoformat", "tolist", "__float__"):
        if hasattr(value, method):
            return getattr(value, method)()
    return b64encode(value).decode() if isinstance(value, bytes) else list(value)


def as_json(value: Any) -> str:
    """Write a message for the page."""
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except ValueError:  # a browser reads no NaN and no infinity
        return json.dumps(
            json.loads(json.dumps(value, default=_plain), parse_constant=lambda _: None)
        )
