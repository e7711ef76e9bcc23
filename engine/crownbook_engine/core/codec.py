"""A run of small numbers as short lower-case text, with a check against damage."""

import re
from binascii import crc32
from collections.abc import Iterable

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK = 3


def _write(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _check(body: str) -> str:
    return _write(crc32(body.encode()) % len(_DIGITS) ** _CHECK).zfill(_CHECK)


def pack(fields: Iterable[tuple[int, int]]) -> str:
    """Write ``(value, size)`` pairs. Each value runs from 0 to its size less one."""
    number = 0
    for value, size in reversed(list(fields)):
        if not 0 <= value < size:
            raise ValueError(f"{value} does not fit a field of size {size}.")
        number = number * size + value
    body = _write(number) or "0"
    return body + _check(body)


class Unpacker:
    """Reads back what ``pack`` wrote. A field's size may depend on the fields before it."""

    def __init__(self, text: str) -> None:
        body = text[:-_CHECK]
        if not re.fullmatch("[0-9a-z]+", body) or _check(body) != text[-_CHECK:]:
            raise ValueError("This position is damaged: a character is missing or has changed.")
        self._rest = int(body, len(_DIGITS))

    def take(self, size: int) -> int:
        """Read the next field."""
        if size < 1:
            raise ValueError("This position is damaged: it picks from nothing.")
        self._rest, value = divmod(self._rest, size)
        return value

    def finish(self) -> None:
        """Refuse a text that holds more than was read."""
        if self._rest:
            raise ValueError("This position is damaged: it goes on past its end.")
