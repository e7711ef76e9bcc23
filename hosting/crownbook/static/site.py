"""Build the static site, unless the cache has it for these very sources."""

import os
import re
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from ..assembly import Assembly
from ..cache import cached, fingerprint
from ..errors import UserError, capture
from ..notebooks import Notebook
from ..sources import HERE, ROOT, files_under
from .drafts import Draft
from .notes import NOTES
from .packages import packages
from .runtime import runtime, runtime_key
from .workshop import Workshop, workshop

_BUILDERS = ("jupyter-book", "sphinx", "myst-nb", "sphinx-book-theme", "pydata-sphinx-theme")
_JUPYTER_BOOK = "from jupyter_book.cli.main import main; main()"
_RELINK = "Mend the link, or bring back what it pointed to."
_WARNINGS = {
    r"local id not found in doc '(.*)': '(.*)'": f"it links to #{{1}}, but {{0}} has no such heading. {_RELINK}",
    r"(?:target not found|Unknown source document):? '(.*)'": f"it links to {{0}}, which is not in the book. {_RELINK}",
    r"(?:image|download) file not readable: (\S*)": "the file {0} is missing. Add it, or mend its name.",
    r"(isn't included in any toctree)": "this page is not in the contents. Add it to _toc.yml, or move it out of book/.",
    r"reference to nonexisting document '(.*)'": "_toc.yml lists {0}, which is missing. Mend that entry.",
    r"document '(.*)' that doesn't have a title": "{0} has no title. Start it with a line such as `# Dice`.",
}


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
                raise explain(done.stderr or done.stdout, shop)
            Draft.load(shop.doctrees).finish(shop.doctrees)
            shutil.copytree(shop.html, folder, dirs_exist_ok=True)

    places = sorted(book.files)
    built = cached("site", fingerprint([tools, *places, *(book.files[p] for p in places)]), build)
    for note in notes_on(built, book):
        print(f"Note: {note}", flush=True)
    return built


def explain(log: str, shop: Workshop) -> UserError:
    """Say plainly why a build failed, and keep its whole log."""
    shop.log.write_text(log, encoding="utf-8")
    return UserError(_explain(log, shop.source, shop.log))


def _plainly(warning: re.Match[str], root: Path) -> str:
    """Reword one of Sphinx's warnings. In a notebook, its line is 10,000 times the cell, and more."""
    file, line, said = warning.groups()
    path = Path(re.sub(r"\.ipynb\.rst$", ".ipynb", file))
    place = path.relative_to(root).as_posix() if path.is_relative_to(root) else str(path)
    text, cause = "", re.sub(r"\.?( \[[\w.-]+\])?$", "", said, count=1) + ". Mend it there."
    for pattern, words in _WARNINGS.items():
        if found := re.search(pattern, said):
            text, cause = found.groups()[-1], words.format(*found.groups())
            break
    if place.endswith(".ipynb") and (root / place).is_file():
        notebook = Notebook(root, place.removesuffix(".ipynb"))
        name = text.rpartition("/")[2]
        holders = [at for at, cell in enumerate(notebook.cells) if name and name in cell["source"]]
        at = int(line or 0) // 10_000 - 1
        if cells := [at] if 0 <= at < len(notebook.cells) else holders:
            place = notebook.place(cells[0])
    return f"{place}: {cause}"


def _explain(log: str, root: Path, whole: Path) -> str:
    log = re.sub(r"\x1b\[[\d;]*m", "", log)
    if ours := re.search(r"UserError: (.*)", log):
        return ours[1]
    warnings = re.finditer(r"^(.+?)(?::(\d*))?: (?:WARNING|ERROR|CRITICAL): (.*)", log, re.MULTILINE)
    if causes := dict.fromkeys(_plainly(warning, root.resolve()) for warning in warnings):
        return "The book did not build. " + "\n".join(causes)
    first = re.search(r".*(WARNING|ERROR|Error)\b.*", log)
    cause = first[0].strip() if first else log.strip().rpartition("\n")[2]
    return f"The book did not build ({cause}). The whole log is in {whole}"
