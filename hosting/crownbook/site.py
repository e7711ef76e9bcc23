"""Build the static site, unless the cache has it for these very sources."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from .cache import cached, fingerprint
from .runtime import runtime, runtime_key
from .sources import HERE, ROOT, files_under
from .trouble import Trouble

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
        done = subprocess.run(
            [sys.executable, "-c", _JUPYTER_BOOK, "build", str(root), *options],
            env={**os.environ, "NO_COLOR": "1", "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise Trouble(_explain(done.stderr or done.stdout))
        shutil.copytree(folder.parent / "_build/html", folder, dirs_exist_ok=True)

    return cached("site", key, build)


def _explain(log: str) -> str:
    if ours := re.search(r"Trouble: (.*)", log):
        return ours[1]
    first = re.search(r".*(WARNING|ERROR|Error)\b.*", log)
    cause = first[0].strip() if first else log.strip().rpartition("\n")[2]
    return f"The book did not build ({cause}). Run `jupyter-book build .` for the whole log."
