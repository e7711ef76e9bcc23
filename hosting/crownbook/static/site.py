"""Build the static site, unless the cache has it for these very sources."""

import os
import re
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from ..cache import cached, fingerprint
from ..errors import UserError, capture
from ..sources import HERE, ROOT, files_under
from .runtime import runtime, runtime_key

_BUILDERS = ("jupyter-book", "sphinx", "myst-nb", "sphinx-book-theme", "pydata-sphinx-theme")
_JUPYTER_BOOK = "from jupyter_book.cli.main import main; main()"


def site(root: Path = ROOT) -> Path:
    """Return the built site for the book at ``root``. A failed build changes nothing."""
    sources = [root / "_config.yml", root / "_toc.yml", *files_under(root / "book")]
    key = fingerprint([runtime_key(), *map(version, _BUILDERS), *sources, *files_under(HERE)])

    def build(folder: Path) -> None:
        print("Building the book…", flush=True)
        runtime()
        options = ["--path-output", str(folder.parent), "--warningiserror", "--keep-going", "-q"]
        env = {**os.environ, "NO_COLOR": "1", "PYTHONUTF8": "1"}
        done = capture([sys.executable, "-c", _JUPYTER_BOOK, "build", root, *options], env=env)
        if done.returncode:
            raise UserError(_explain(done.stderr or done.stdout))
        shutil.copytree(folder.parent / "_build/html", folder, dirs_exist_ok=True)

    return cached("site", key, build)


def _explain(log: str) -> str:
    if ours := re.search(r"UserError: (.*)", log):
        return ours[1]
    first = re.search(r".*(WARNING|ERROR|Error)\b.*", log)
    cause = first[0].strip() if first else log.strip().rpartition("\n")[2]
    return f"The book did not build ({cause}). Run `jupyter-book build .` for the whole log."
