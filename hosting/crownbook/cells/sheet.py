"""Gather what code prints and displays, as the outputs of a cell or of an ``Output`` widget."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOBase
from time import monotonic
from typing import Any, Protocol

Output = dict[str, Any]
# Printed text is passed on at once for a few writes, then this many times a second.
_BURST, _RATE = 8, 20
# A loop that prints for ever must leave the page able to answer Stop.
_LONGEST, _MOST_LINES, _MOST_OUTPUTS = 100_000, 2_000, 500
_CUT = "… (earlier output is left out)\n"


class Holder(Protocol):
    """Where outputs are kept, in the notebook format. It hears of each change."""

    outputs: tuple[Output, ...]


def overwritten(text: str) -> str:
    """Apply carriage returns and backspaces. A last line that may yet change keeps its cursor."""
    if "\r" not in text and "\b" not in text:
        return text
    lines, line, column = [], list[str](), 0
    for letter in text:
        if letter == "\n":
            lines.append("".join(line))
            line, column = [], 0
        elif letter == "\r":
            column = 0
        elif letter == "\b":
            column = max(column - 1, 0)
            del line[column : column + 1]
        else:
            line[column : column + 1] = letter
            column += 1
    cursor = "\r" + "".join(line[:column]) if column < len(line) else ""
    return "\n".join([*lines, "".join(line) + cursor])


class Sheet:
    """Adds to a holder's outputs as a notebook would."""

    def __init__(self, holder: Holder) -> None:
        self.holder = holder
        self._stream, self._text = "", list[str]()
        self._is_stale = False
        self._allowance, self._written = float(_BURST), 0.0

    def write(self, stream: str, text: str) -> None:
        """Take printed text."""
        if stream != self._stream:
            self.flush()
        self._stream = stream
        self._text.append(text)
        now = monotonic()
        self._allowance = min(self._allowance + (now - self._written) * _RATE, _BURST)
        self._written = now
        if self._allowance >= 1:
            self._allowance -= 1
            self.flush()

    def flush(self) -> None:
        """Pass on any text that is waiting."""
        text, self._text = "".join(self._text), []
        if not text:
            return
        outputs = self._kept()
        if outputs and outputs[-1].get("name") == self._stream:
            done, newline, unfinished = outputs.pop()["text"].rpartition("\n")
            text = done + newline + overwritten(unfinished + text)
        else:
            text = overwritten(text)
        if len(text) > _LONGEST or text.count("\n") > _MOST_LINES:
            text = _CUT + "\n".join(text[-_LONGEST:].split("\n")[-_MOST_LINES:])
        stream = {"output_type": "stream", "name": self._stream, "text": text}
        self.holder.outputs = (*outputs, stream)

    def add(self, output: Output) -> None:
        """Take a picture, or an error."""
        self.flush()
        self.holder.outputs = (*self._kept(), output)

    def replace(self, old: Output, new: Output) -> None:
        """Put one output in the place of another, if that is still shown."""
        self.holder.outputs = tuple(new if each is old else each for each in self.holder.outputs)

    def clear(self, wait: bool = False) -> None:
        """Clear the outputs, now or when the next one comes."""
        self.flush()
        self._is_stale = wait
        if not wait:
            self.holder.outputs = ()

    def _kept(self) -> list[Output]:
        is_stale, self._is_stale = self._is_stale, False
        outputs = [] if is_stale else list(self.holder.outputs)
        if len(outputs) > _MOST_OUTPUTS:
            outputs[:-_MOST_OUTPUTS] = [{"output_type": "stream", "name": "stdout", "text": _CUT}]
        return outputs


# The last of these receives whatever is shown now.
open_sheets: list[Sheet] = []
_streams: list[Any] = []


class _Stream(TextIOBase):
    """Writes to the sheet that is open at the time, as a logger may keep it for later."""

    encoding = "utf-8"

    def __init__(self, name: str, otherwise: Any) -> None:
        self._name, self._otherwise = name, otherwise

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if open_sheets:
            open_sheets[-1].write(self._name, text)
        else:
            self._otherwise.write(text)
        return len(text)


def open_sheet(sheet: Sheet) -> None:
    """Send what is printed to a sheet, until it is closed or another is opened."""
    if open_sheets:
        open_sheets[-1].flush()
    else:
        _streams[:] = sys.stdout, sys.stderr
        sys.stdout, sys.stderr = _Stream("stdout", sys.stdout), _Stream("stderr", sys.stderr)
    open_sheets.append(sheet)


def close_sheet(sheet: Sheet) -> None:
    """Stop writing to a sheet. Tasks that wait on each other may close theirs in any order."""
    del open_sheets[-1 - open_sheets[::-1].index(sheet)]
    if not open_sheets:
        sys.stdout, sys.stderr = _streams
    sheet.flush()


@contextmanager
def writing_to(sheet: Sheet) -> Iterator[None]:
    """Keep a sheet open."""
    open_sheet(sheet)
    try:
        yield
    finally:
        close_sheet(sheet)
