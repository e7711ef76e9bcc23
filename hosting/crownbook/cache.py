"""A cache of folders, each named for its inputs and made whole or not at all."""

import os
import shutil
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

_KEPT = 6


def fingerprint(inputs: Iterable[Path | str]) -> str:
    """Hash some texts, and the names and contents of some files."""
    digest = sha256()
    for item in inputs:
        data = item.name.encode() + item.read_bytes() if isinstance(item, Path) else item.encode()
        digest.update(sha256(data).digest())
    return digest.hexdigest()[:12]


def shelf(kind: str) -> Path:
    """Return the folder that holds the entries of one kind."""
    cache = Path(os.environ.get("CROWNBOOK_CACHE") or user_cache_path("crownbook")).resolve()
    (cache / kind).mkdir(parents=True, exist_ok=True)
    return cache / kind


def cached(kind: str, key: str, make: Callable[[Path], None], kept: int = _KEPT) -> Path:
    """Return the folder for a key, having ``make`` fill it first if it is new."""
    home = shelf(kind)
    folder = home / key
    with FileLock(home / ".lock"):
        if not folder.is_dir():
            with TemporaryDirectory(dir=home, prefix=".") as scratch:
                draft = Path(scratch, key)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
        folder.touch()
        entries = (entry for entry in home.iterdir() if not entry.name.startswith("."))
        for old in sorted(entries, key=lambda entry: entry.stat().st_mtime)[:-kept]:
            shutil.rmtree(old, ignore_errors=True)
    return folder
