"""Build the static site, unless the cache has it for these very sources."""

import os
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from ..assembly import Assembly
from ..cache import cached, fingerprint
from ..errors import UserError, capture
from ..sources import HERE, ROOT, files_under
from .drafts import Draft
from .explain import explain
from .notes import NOTES
from .packages import packages
from .runtime import runtime, runtime_key
from .workshop import Workshop, workshop

_BUILDERS = ("jupyter-book", "sphinx", "myst-nb", "sphinx-book-theme", "pydata-sphinx-theme")
_JUPYTER_BOOK = "from jupyter_book.cli.main import main; main()"


def tools_key(book: Assembly) -> str:
    """Fingerprint all that a book's site is made with."""
    archives = [package.archive.name for package in packages(book.packages).values()]
    return fingerprint([runtime_key(), *map(version, _BUILDERS), *archives, *files_under(HERE)])


def notes_on(built: Path, book: Assembly) -> list[str]:
    """List what a teacher should know of a book and its site."""
    notes = (built / NOTES).read_text(encoding="utf-8") if (built / NOTES).exists() else ""
    unlisted = (f"{place} is not in _toc.yml, so it is left out." for place in book.left_out)
    return [*unlisted, *notes.splitlines()]


def site(root: Path = ROOT) -> Path:
    """Return the built site for the book at ``root``. A failed build changes nothing."""
    book = Assembly(root)
    tools = tools_key(book)

    def build(folder: Path) -> None:
        print("Building the book…", flush=True)
        runtime()
        with workshop(root) as shop:
            shop.clear()
            shop.stock(book, tools)
            options = ["--path-output", str(shop.folder), "--warningiserror", "--keep-going", "-q"]
            env = {**os.environ, "NO_COLOR": "1", "PYTHONUTF8": "1"}
            command = [sys.executable, "-c", _JUPYTER_BOOK, "build", str(shop.source), *options]
            if (done := capture(command, env=env)).returncode:
                raise failure(done.stderr or done.stdout, shop)
            Draft.load(shop.doctrees).finish(shop.doctrees)
            shutil.copytree(shop.html, folder, dirs_exist_ok=True)

    places = sorted(book.files)
    built = cached("site", fingerprint([tools, *places, *(book.files[p] for p in places)]), build)
    for note in notes_on(built, book):
        print(f"Note: {note}", flush=True)
    return built


def failure(log: str, shop: Workshop) -> UserError:
    """Say plainly why a build failed, and keep its whole log."""
    shop.log.write_text(log, encoding="utf-8")
    return UserError(explain(log, shop.source, shop.log))
