"""The file that holds all of a reader's progress, and how it is pooled with a browser's own."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from crownbook_engine.core.reading import quote

from ..kit import formats
from ..kit.formats import need, need_list
from ..kit.saves import ASIDE, Save, trimmed
from ..kit.storage import stamped
from .record import Record

FILE_VERSION = 1
MAX_FILE = 2_000_000
"""In bytes. Written again as a JSON string, it still fits in one message to a kernel."""

_MOST_KEYS = 1000
_KEY = re.compile(r"[^\x00-\x1f\ud800-\udfff]{1,200}")
_NOT_OURS = "It is not a file of Crownbook progress, or part of it is missing."

Stored = dict[str, Any]
"""What stands under one key, without its version. An empty dict is nothing."""


class Pooled(NamedTuple):
    """The texts to write, by key; the file's side of each choice that differs; what was left."""

    texts: dict[str, str]
    choices: dict[str, str]
    problems: list[str]


def read_file(text: str) -> dict[str, str]:
    """Give each key's text, as a browser would store it, or raise a ``ValueError``."""
    try:
        data = formats.read_json(text)
    except ValueError:
        raise ValueError(_NOT_OURS) from None
    if not isinstance(data, dict) or data.get("crownbook") != "progress":
        raise ValueError(_NOT_OURS)
    formats.check_version(need(data, "version", int), FILE_VERSION)
    kept = need(data, "kept", dict)
    if len(kept) > _MOST_KEYS or not all(map(_KEY.fullmatch, kept)):
        raise ValueError(_NOT_OURS)
    return {key: formats.write_json(value) for key, value in kept.items()}


def keys_for(file: Mapping[str, str]) -> list[str]:
    """List the browser's keys that pooling looks at. A game's two keys go together."""
    names = dict.fromkeys(key.removesuffix(ASIDE) for key in file)
    return [key for name in names for key in (name, name + ASIDE)]


def _read(text: str | None) -> Stored:
    return formats.read_save(text) if text else {}


def _is_game(latest: Stored, aside: Stored) -> bool:
    data = latest.get("data")
    is_format_1 = isinstance(data, dict) and bool({"position", "taps"} & set(data))
    return bool(aside) or "revision" in latest or is_format_1


def _saves(latest: Stored, aside: Stored) -> list[Save]:
    saves = [Save.read(save) for part in (latest, aside) for save in need(part, "aside", list, [])]
    return [*saves, Save.read(latest)] if latest.get("data") is not None else saves


def _pool_games(own: tuple[Stored, Stored], other: tuple[Stored, Stored]) -> tuple[Stored, Stored]:
    """Keep every game. One that went two ways on two devices becomes two."""
    mine, added = _saves(*own), list[Save]()
    for save in _saves(*other):
        if any(save.id == each.id for each in mine):
            save = save._replace(id=formats.fingerprint([save.id, save.revision]))
        if not any(save.data == each.data or save.id == each.id for each in mine + added):
            added.append(save)
    if not added:
        return own
    *aside, latest = added + mine
    return latest._asdict(), {"aside": [save._asdict() for save in trimmed(aside)]} if aside else {}


def _pool_edits(own: Stored, other: Stored) -> tuple[Stored, Stored]:
    def by_cell(stored: Stored) -> dict[object, object]:
        edits = need_list(stored, "edits", dict)
        return {(need(edit, "original", str), need(edit, "twin", int)): edit for edit in edits}

    mine, theirs = by_cell(own), by_cell(other)
    both = mine | theirs
    return {"edits": list((both | mine).values())}, {"edits": list(both.values())}


def _pool_value(key: str, own: Stored, other: Stored) -> tuple[Stored, Stored]:
    """Pool one key twice: letting the browser settle any difference, and letting the file."""
    if "edits" in other:
        return _pool_edits(own, other)
    mine, theirs = own.get("data", {}), need(other, "data", dict)
    pooled: object
    if key.endswith("-record"):
        pooled = (Record.read(theirs) | (Record.read(mine) if own else Record())).data
    elif isinstance(theirs.get("solved"), dict):
        pooled = {"solved": theirs["solved"] | need(mine, "solved", dict, {})}
    elif "solved" in theirs:
        pooled = {
            "solved": sorted({*need_list(mine, "solved", int), *need_list(theirs, "solved", int)})
        }
    elif "told" in theirs:
        pooled = {"told": sorted({*need_list(mine, "told", str), *need_list(theirs, "told", str)})}
    else:
        return own or other, other
    return {"data": pooled}, {"data": pooled}


def _write(stored: Stored) -> str:
    # Edits to code have a format of their own, which the page reads.
    is_code = "edits" in stored
    text = formats.write_json({"version": 1, **stored}) if is_code else stamped(stored)
    if len(text) > formats.MAX_SAVE:
        raise ValueError("Together they are too much to keep.")
    return text


def _pool_one(name: str, held: Mapping[str, str | None], file: Mapping[str, str]) -> Pooled:
    keys = name, name + ASIDE
    own, other = ((_read(texts.get(name)), _read(texts.get(keys[1]))) for texts in (held, file))
    if _is_game(*other):
        pairs = zip(keys, own, _pool_games(own, other), strict=True)
        texts = {key: _write(new) for key, old, new in pairs if new != old}
        return Pooled(dict(reversed(texts.items())), {}, [])  # what is set aside is written first
    kept, otherwise = _pool_value(name, own[0], other[0])
    return Pooled(
        {} if kept == own[0] else {name: _write(kept)},
        {} if otherwise == kept else {name: _write(otherwise)},
        [],
    )


def pool(held: Mapping[str, str | None], file: Mapping[str, str]) -> Pooled:
    """Add a file's progress to what a browser holds. What cannot be read is left, and named."""
    found = Pooled({}, {}, [])
    for name in keys_for(file)[::2]:
        try:
            one = _pool_one(name, held, file)
        except ValueError as problem:
            found.problems.append(f"{quote(name)} was left as it is here. {problem}")
        else:
            found.texts.update(one.texts)
            found.choices.update(one.choices)
    return found
