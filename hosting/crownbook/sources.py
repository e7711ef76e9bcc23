"""Where the book's sources are, in a checkout or in an installed copy, and what they hold."""

import json
import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import yaml

from .contents import TOC, file_entries, read_settings
from .errors import UserError

HERE = Path(__file__).resolve().parent
ROOT = HERE / "bundled" if (HERE / "bundled").is_dir() else HERE.parents[1]
PACKAGES = ("crownbook_engine", "crownbook_widgets")
# The list of what a build wrote, in the folder that it wrote to.
MANIFEST = ".crownbook-files.json"


class Page(NamedTuple):
    """A page: its part of the book, its title, and its path without an ending."""

    part: str
    title: str
    name: str


def location(module: str) -> Path:
    """Find an installed package's folder, or a module's file, without importing it."""
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(module)
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def files_under(folder: Path) -> Iterator[Path]:
    """List a folder's source files in a fixed order."""
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(p.startswith(".") or p == "__pycache__" for p in parts):
            yield path


def pages(root: Path = ROOT) -> list[Page]:
    """List the pages in the order of the table of contents."""
    return [
        Page(part, str(page.get("title") or _heading(root / f"{page['file']}.ipynb")), page["file"])
        for part, page in file_entries(read_settings(root, TOC))
    ]


def proof() -> str:
    """Read the cell that shows whether the browser's Python works. A book need not have one."""
    config = yaml.safe_load((ROOT / "_config.yml").read_text(encoding="utf-8"))
    return str(config.get("crownbook", {}).get("proof", ""))


def listed_packages(root: Path) -> list[str]:
    """Read the further packages that a book's pages may import in a browser."""
    config = yaml.safe_load((root / "_config.yml").read_text(encoding="utf-8")) or {}
    listed = (config.get("crownbook") or {}).get("packages") or []
    if not (isinstance(listed, list) and all(isinstance(name, str) for name in listed)):
        remedy = "Write it as `packages: [icepool]`."
        raise UserError(f"crownbook.packages in _config.yml is not a list of names. {remedy}")
    return listed


def _heading(notebook: Path) -> str:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    prose = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    first = re.search(r"^#+ +(.+)", prose, re.MULTILINE)
    return first[1].strip() if first else notebook.stem
