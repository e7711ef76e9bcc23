"""The text of a save and of a link. Both wrap the same plain data in a version."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, TypeVar

from crownbook_engine.core.reading import quote

SAVE_VERSION = 2
LINK_VERSION = 1
MAX_SAVE = 200_000
MAX_LINK = 8_000

T = TypeVar("T")
# Messengers often take in the full stop or bracket after a link, so what follows is ignored.
_LINK = re.compile(r"#open=([0-9]{1,3})\.([a-z0-9_-]{1,60})\.([A-Za-z0-9_-]*)")
_DAMAGED = "It is damaged, or part of it is missing."


def write_json(data: object) -> str:
    """Write plain data with no spaces."""
    return json.dumps(data, separators=(",", ":"))


def read_json(text: str | bytes) -> Any:
    """Read plain data, or raise a ``ValueError``."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError(_DAMAGED) from None


def check_version(version: int, newest: int) -> None:
    """Raise a ``ValueError`` for a format that this release cannot read."""
    if version > newest:
        raise ValueError(
            f"It has format {version}, from a newer Crownbook; this one reads up to {newest}."
        )
    if version < 1:
        raise ValueError(_DAMAGED)


def need(data: object, key: str, kind: type[T], default: T | None = None) -> T:
    """Take one part of some data, or raise a ``ValueError`` if it is absent or of another kind."""
    value = data.get(key, default) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise ValueError(f"It is damaged: its {quote(key)} cannot be read.")
    return value


def need_list(data: object, key: str, kind: type[T]) -> list[T]:
    """Take a list whose items are all of one kind. An absent list is empty."""
    return [need({key: item}, key, kind) for item in need(data, key, list, [])]


def fingerprint(data: object) -> str:
    """Give some data a short name, the same in every tab."""
    return f"{zlib.crc32(write_json(data).encode()):08x}"


def write_save(data: dict[str, Any]) -> str:
    """Write what the browser stores."""
    return write_json({"version": SAVE_VERSION, **data})


def read_save(text: str) -> dict[str, Any]:
    """Read it back, or raise a ``ValueError`` that says what is wrong."""
    if len(text) > MAX_SAVE:
        raise ValueError(f"It is too large: the limit is {MAX_SAVE:,} characters.")
    data: dict[str, Any] = read_json(text)
    check_version(need(data, "version", int), SAVE_VERSION)
    return {key: part for key, part in data.items() if key not in {"version", "stamp"}}


def write_link(name: str, data: object) -> str:
    """Write the end of an address that opens the named widget on some data."""
    packed = urlsafe_b64encode(zlib.compress(write_json(data).encode(), 9)).decode().rstrip("=")
    return f"#open={LINK_VERSION}.{name}.{packed}"


def link_target(link: str) -> str | None:
    """Say which widget a link is for, if that much can be read."""
    found = _LINK.match(link[:MAX_LINK])
    return found[2] if found else None


def read_link(link: str) -> Any:
    """Read a link's data, or raise a ``ValueError`` that says what is wrong."""
    if len(link) > MAX_LINK:
        raise ValueError(f"It is too long: the limit is {MAX_LINK:,} characters.")
    found = _LINK.match(link)
    if found is None:
        raise ValueError(_DAMAGED)
    check_version(int(found[1]), LINK_VERSION)
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(f"{found[3]}==="), MAX_SAVE)
    except (ValueError, zlib.error):
        raise ValueError(_DAMAGED) from None
    if inflater.unconsumed_tail:
        raise ValueError(f"It holds too much: the limit is {MAX_SAVE:,} characters.")
    if not inflater.eof:
        raise ValueError(_DAMAGED)
    return read_json(text)
