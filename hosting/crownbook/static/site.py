"""Build the static site, unless the cache has it for these very sources."""

import os
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from ..cache import cached, fingerprint
from ..errors import UserError, capture
from ..sources import HERE, ROOT, files_under, listed_packages
from .explain import explain
from .notes import NOTES
from .packages import packages
from .runtime import runtime, runtime_key

_BUILDERS = ("jupyter-book", "sphinx", "myst-nb", "sphinx-book-theme", "pydata-sphinx-theme")
_JUPYTER_BOOK = "from jupyter_book.cli.main import main; main()"


def site(root: Path = ROOT) -> Path:
    """Return the built site for the book at ``root``. A failed build changes nothing."""
    sources = [root / "_config.yml", root / "_toc.yml", *files_under(root / "book")]
    archives = [package.archive.name for package in packages(listed_packages(root)).values()]
    places = [file.relative_to(root).as_posix() for file in sources]
    tools: list[str | Path] = [
        runtime_key(),
        *map(version, _BUILDERS),
        *archives,
        *files_under(HERE),
    ]
    key = fingerprint([*tools, *places, *sources])

    def build(folder: Path) -> None:
        print("Building the book…", flush=True)
        runtime()
        options = ["--path-output", str(folder.parent), "--warningiserror", "--keep-going", "-q"]
        env = {**os.environ, "NO_COLOR": "1", "PYTHONUTF8": "1"}
        done = capture([sys.executable, "-c", _JUPYTER_BOOK, "build", root, *options], env=env)
        if done.returncode:
            raise UserError(explain(done.stderr or done.stdout, root))
        shutil.copytree(folder.parent / "_build/html", folder, dirs_exist_ok=True)

    built = cached("site", key, build)
    if (built / NOTES).exists():
        for note in (built / NOTES).read_text(encoding="utf-8").splitlines():
            print(f"Note: {note}", flush=True)
    return built
