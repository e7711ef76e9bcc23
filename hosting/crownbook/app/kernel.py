"""The IPython extension that each reader's kernel loads."""

import sys
from traceback import format_exception
from typing import Any

from ..cells.capture import equip
from ..cells.sheet import Output


def _told(error: BaseException) -> Output:
    """A reader sees that something went wrong. The traceback goes to the server's console."""
    text = "".join(format_exception(error))
    print("".join(c if c.isprintable() or c == "\n" else "?" for c in text), file=sys.__stderr__)
    name = type(error).__name__
    line = f"{name}. The server's console has the details."
    return {"output_type": "error", "ename": name, "evalue": "", "traceback": [line]}


def load_ipython_extension(shell: Any) -> None:
    """Let ``Output`` widgets and figures reach a page that hears only from widgets."""
    equip(shell, _told)
