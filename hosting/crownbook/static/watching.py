"""Notice when a book's files are edited."""

from collections.abc import Iterator
from pathlib import Path
from time import sleep

from watchfiles import watch

from ..assembly import folders, own_files

Stamps = dict[str, tuple[int, int]]


def stamps(root: Path) -> Stamps:
    """Take the date and size of each of a book's files."""
    facts = {place: file.stat() for place, file in own_files(root).items()}
    return {place: (fact.st_mtime_ns, fact.st_size) for place, fact in facts.items()}


def edits(root: Path, seen: Stamps) -> Iterator[list[str]]:
    """Yield the files that differ from ``seen``, and so on for ever; none in a quiet half second.

    Only source folders are watched, as a Python environment beside them has thousands of its own.
    """
    watched: list[Path] = []
    signals = watch()
    while True:
        changed: list[str] = []
        try:
            if (now := list(folders(root))) != watched:
                signals.close()
                signals = watch(*now, recursive=False, rust_timeout=500, yield_on_timeout=True)
                watched = now
            next(signals)
            before, seen = seen, stamps(root)
            changed = sorted({place for place, _ in before.items() ^ seen.items()})
        except OSError:  # a file or folder went away as it was being read
            watched = []
            sleep(0.5)
        yield changed
