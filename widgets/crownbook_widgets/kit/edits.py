"""A picture or a save as edits to the one before it, so that only what has changed is sent."""

import re
from itertools import takewhile
from operator import eq

Edit = str | tuple[int, int]
"""New text, or a run of the old picture's pieces: the first, and one past the last."""

_LONG, _PROBE = 1500, 400
_PIECES = re.compile(r"(?:<[bdlst]|\{)?[^<{]*(?:<(?![bdlst]|/svg>)[^<{]*)*(?:</svg>)?")
"""The front end cuts at the same places: around drawings, and before most tags and JSON objects."""


def pieces(html: str) -> list[str]:
    """Cut a picture up."""
    return list(filter(None, _PIECES.findall(html)))


def edits(old: list[str], new: list[str]) -> list[Edit]:
    """Write one picture's pieces in terms of another's."""
    places = {piece: at for at, piece in enumerate(old)}
    found: list[Edit] = []
    at = len(old)
    for piece in new:
        last = found[-1] if found else None
        if isinstance(last, tuple) and at < len(old) and old[at] == piece:
            found[-1] = last[0], (at := at + 1)
        elif piece in places:
            found.append((places[piece], at := places[piece] + 1))
        elif isinstance(last, str):
            found[-1] = last + piece
        else:
            found.append(piece)
    return found


def _agreeing(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def spliced(old: str, new: str) -> list[Edit]:
    """Write a long text as a run of the old one's characters, between a new head and tail."""
    middle = len(old) // 2
    if len(old) < _LONG or not old.isascii() or (at := new.find(old[middle:][:_PROBE])) < 0:
        return [new]
    before = _agreeing(old[:middle][::-1], new[:at][::-1])
    after = _agreeing(old[middle:], new[at:])
    return [new[: at - before], (middle - before, middle + after), new[at + after :]]
