"""The folder in the cache where one book is put together and built, and stays for its next edit."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from ..assembly import Assembly
from ..cache import cached, fingerprint
from ..contents import CONFIG, TOC
from .drafts import DRAFT

_KEPT = 12


@dataclass(frozen=True)
class Workshop:
    """A copy of the book as its ``source``, and what Sphinx makes of it."""

    folder: Path

    @property
    def source(self) -> Path:
        return self.folder / "source"

    @property
    def html(self) -> Path:
        return self.folder / "_build/html"

    @property
    def doctrees(self) -> Path:
        return self.folder / "_build/.doctrees"

    @property
    def log(self) -> Path:
        return self.folder / "log.txt"

    def clear(self) -> None:
        """Forget all that was built."""
        shutil.rmtree(self.folder / "_build", ignore_errors=True)

    def _has_changed(self, name: str, key: str) -> bool:
        note = self.folder / name
        before = note.read_text(encoding="utf-8") if note.exists() else None
        note.write_text(key, encoding="utf-8")
        return before != key

    def stock(self, book: Assembly, tools: str) -> None:
        """Bring the source up to date. New tools undo all, and new settings all but the runs."""
        book.write(self.source)
        settings = fingerprint([book.files[CONFIG], book.files[TOC], *book.pages.values()])
        if self._has_changed("tools", tools):
            self.clear()
        if self._has_changed("settings", settings):
            shutil.rmtree(self.html, ignore_errors=True)
            for file in list(self.doctrees.rglob("*")):
                if file.is_file() and file.name != DRAFT:
                    file.unlink()


@contextmanager
def workshop(root: Path) -> Iterator[Workshop]:
    """Have a book's workshop to oneself."""
    folder = cached("workshop", fingerprint([str(root.resolve())]), lambda _: None, _KEPT)
    with FileLock(folder / ".lock"):
        yield Workshop(folder)
