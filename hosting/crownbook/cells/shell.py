"""The real IPython, with no kernel around it."""

import builtins
import os
import re
import sys
from logging import getLogger
from pathlib import Path
from tempfile import mkdtemp
from traceback import TracebackException, walk_tb
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from .capture import equip
from .sheet import Output

_CELL = r"<(?:ipython-input-(\d+)-\w+|cell \d+)>"


def runs_in(error: BaseException) -> list[int]:
    """List the execution counts of the cells that an error passed through, outermost first."""
    files = (frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__))
    return [int(cell[1]) for file in files if (cell := re.fullmatch(_CELL, file)) and cell[1]]


def _keep_own_lines(report: TracebackException | None) -> None:
    """Leave out the libraries' frames. Those of the cells and of the files beside them stay."""
    if report:
        own = f"{_CELL}|{re.escape(str(Path.cwd()))}.+"
        report.stack[:] = (frame for frame in report.stack if re.fullmatch(own, frame.filename))
        for earlier in (report.__cause__, report.__context__, *(report.exceptions or ())):
            _keep_own_lines(earlier)


def told(error: BaseException) -> Output:
    """Word an error as Python would, with only the lines that are the page's own."""
    report = TracebackException.from_exception(error)
    _keep_own_lines(report)
    text = re.sub(f'File "{_CELL}", line', "Line", "".join(report.format()))
    lines = text.replace(", in <module>", "").splitlines()
    name = type(error).__name__
    return {"output_type": "error", "ename": name, "evalue": str(error), "traceback": lines}


class _Result(DisplayHook):
    """Shows a cell's last value like anything else that it displays."""

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        shell: Any = self.shell
        shell.display_pub.publish(format_dict, md_dict)

    def finish_displayhook(self) -> None:
        self._is_active = False

    def quiet(self) -> bool:
        """The history that would tell of a last semicolon is not kept."""
        shell: Any = self.shell
        return bool(self.semicolon_at_end_of_expression(shell.source))  # type: ignore[no-untyped-call]


class Shell(InteractiveShell):
    """Runs cells, and shows what they show on the sheet that is open."""

    source = ""

    def enable_gui(self, gui: object = None) -> None:
        """Inline figures need no event loop."""

    def ask_exit(self) -> None:
        """A page's Python lasts as long as the page."""

    def showtraceback(self, *_: Any, **__: Any) -> None:
        """With no sheet open, an error is a fault in a widget's callback."""
        getLogger("traitlets").exception("A widget's callback failed")

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    showindentationerror = showsyntaxerror

    def show_usage_error(self, exc: BaseException) -> None:
        print(f"UsageError: {exc}", file=sys.stderr)

    async def run(self, source: str) -> BaseException | None:
        """Run a cell, which may await, and return what it raised."""
        shell: Any = self
        try:
            self.source, failure = shell.transform_cell(source), None
        except Exception:  # noqa: BLE001 (IPython shows it)
            self.source, failure = source, sys.exc_info()
        result = await shell.run_cell_async(
            source, True, transformed_cell=self.source, preprocessing_exc_tuple=failure
        )
        self.events.trigger("post_execute")
        self.events.trigger("post_run_cell", result)
        error: BaseException | None = result.error_before_exec or result.error_in_exec
        return error


def _refuse_input(_prompt: object = "") -> str:
    raise EOFError("a page cannot answer input(), so set the value in the code or use a widget")


def start_shell(scope: dict[str, Any]) -> Shell:
    """Start IPython on a page's variables, with no profile and no history on disk."""
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    config = Config(
        {"HistoryManager": {"enabled": False}, "InteractiveShell": {"display_page": True}}
    )
    shell = Shell.instance(
        user_ns=scope, config=config, ipython_dir=mkdtemp(), displayhook_class=_Result
    )
    equip(shell, told)
    vars(builtins)["input"] = _refuse_input
    return shell
