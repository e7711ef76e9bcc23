"""The part of a widget that keeps things in the reader's browser."""

from collections.abc import Callable, Mapping
from secrets import token_hex
from typing import Any, Protocol

from . import formats
from .edits import spliced
from .markup import Content, ask_first, notice, tag
from .part import Host, Part

Restore = Callable[[Any], None]
"""Takes stored data on. If it cannot, it changes nothing and raises a ``ValueError``."""
Contents = dict[str, dict[str, Any]]
"""What stands under each key, without its version. An empty dict is nothing."""

_HEAD = 64
_UNSAVED = "This browser is not keeping your place: its storage is blocked or full. Play goes on."
_TOO_MUCH = (
    "This is not being saved, as too much is kept here already. Forget some of what is set aside."
)


def stamped(contents: Mapping[str, object]) -> str:
    """Write what stands under a key, with a stamp that tells it from every other write."""
    return formats.write_save({"stamp": token_hex(4), **contents})


class Shelf(Protocol):
    """Something that is stored under some ``keys``. ``what`` names it for the reader."""

    keys: tuple[str, ...]
    what: str

    def read(self, contents: Contents) -> None:
        """Take on what is stored, or raise a ``ValueError``."""

    def write(self) -> Contents:
        """Say what should be stored, in the order in which it is safe to write it."""


class _Value:
    def __init__(
        self, key: str, what: str, restore: Restore, save: Callable[[], object] | None
    ) -> None:
        self.keys, self.what = tuple[str, ...]([key]), what
        self._restore, self._save = restore, save

    def read(self, contents: Contents) -> None:
        self._restore(contents[self.keys[0]].get("data"))

    def write(self) -> Contents:
        if self._save is None:
            return {}
        data = self._save()
        return {self.keys[0]: {} if data is None else {"data": data}}


class Storage(Part):
    """Nothing is written before the browser's copy is read, nor over one that cannot be read.

    Each write names the text that it replaces. If another tab has changed that, the page refuses
    the write and reports what it found instead.
    """

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._shelves: list[Shelf] = []
        self._texts: dict[str, str | None] = {}
        self._contents: Contents = {}
        self._problems: dict[Shelf, str] = {}
        self._doomed = ""
        self._warned: set[str] = set()

    def add(self, shelf: Shelf) -> None:
        """Read a shelf whenever the browser's copy changes, and write it whenever it does."""
        self._shelves.append(shelf)
        self.host.shelves = [key for each in self._shelves for key in each.keys]

    def keep(
        self, key: str, what: str, restore: Restore, save: Callable[[], object] | None = None
    ) -> None:
        """Keep one value, which every widget and tab that keeps this key follows.

        ``save`` gives plain JSON data, or ``None`` for nothing. ``restore`` is handed the same.
        """
        self.add(_Value(key, what, restore, save))

    def hear(self, message: object) -> None:
        match message:
            case {"found": dict(found)}:
                self._arrive(found)
            case {"unsaved": _} if _UNSAVED not in self._warned:
                with self.host.reacting():
                    self._warn(_UNSAVED)

    def _warn(self, words: str) -> None:
        if words not in self._warned:
            self._warned.add(words)
            self.warn(words)

    def _arrive(self, found: Mapping[str, object]) -> None:
        before = self._texts
        self._texts = before | {
            key: text for key, text in found.items() if isinstance(text, str | None)
        }
        changed = [
            shelf
            for shelf in self._shelves
            if self._is_read(shelf) and any(self._texts[k] != before.get(k) for k in shelf.keys)
        ]
        if not changed:
            self.drawing()
            return
        with self.host.reacting():
            for shelf in changed:
                self._read(shelf)

    def _is_read(self, shelf: Shelf) -> bool:
        return all(key in self._texts for key in shelf.keys)

    def _read(self, shelf: Shelf) -> None:
        self._problems.pop(shelf, None)
        try:
            texts = {key: self._texts[key] for key in shelf.keys}
            contents = {key: formats.read_save(text) if text else {} for key, text in texts.items()}
            shelf.read(contents)
            self._contents |= contents
        except ValueError as problem:
            words = f"{shelf.what} could not be opened. {problem}"
            self._problems[shelf] = self.host.announcement = words

    def drawing(self) -> None:
        for shelf in self._shelves:
            wanted = shelf.write()
            if self._is_read(shelf) and shelf not in self._problems:
                self._write({k: v for k, v in wanted.items() if v != self._contents.get(k, {})})

    def _write(self, contents: Contents) -> None:
        texts = {key: stamped(part) if part else None for key, part in contents.items()}
        if any(len(text or "") > formats.MAX_SAVE for text in texts.values()):
            self._warn(_TOO_MUCH)
        elif texts:
            changes = []
            for key, text in texts.items():
                old = self._texts[key] or ""
                is_own = '"stamp"' in old[:_HEAD]
                changes.append([key, old[:_HEAD], text and spliced(old * is_own, text)])
            self._texts |= texts
            self._contents |= contents
            self.host.send({"store": changes})

    def act(self, verb: str, detail: str) -> None:
        doomed, self._doomed = self._doomed, detail if verb == "discard" else ""
        for shelf in list(self._problems):
            if verb == "discard-for-good" and shelf.keys[0] == doomed:
                del self._problems[shelf]
                self._contents |= {key: {"unreadable": True} for key in shelf.keys}

    def preface(self) -> Content:
        return [
            notice(
                "bad",
                tag("p", problem, " It is left as it is, and nothing is saved over it."),
                ask_first("keep:discard", shelf.keys[0], "Discard it", asked=self._doomed)
                if shelf.write()
                else None,
            )
            for shelf, problem in self._problems.items()
        ]
