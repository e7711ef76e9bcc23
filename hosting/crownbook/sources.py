"""Where the book's sources are, in a checkout or in an installed copy, and what they hold."""

import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from .errors import UserError

HERE = Path(__file__).resolve().parent
ROOT = HERE / "bundled" if (HERE / "bundled").is_dir() else HERE.parents[1]
PACKAGES = ("crownbook_engine", "crownbook_widgets")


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
    toc: dict[str, Any] = yaml.safe_load((root / "_toc.yml").read_text(encoding="utf-8"))
    entries = [("", {"file": toc["root"]})]
    entries += [(part["caption"], page) for part in toc["parts"] for page in part["chapters"]]
    return [
        Page(part, page.get("title") or _heading(root / f"{page['file']}.ipynb"), page["file"])
        for part, page in entries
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
    first = json.loads(notebook.read_text(encoding="utf-8"))["cells"][0]
    return "".join(first["source"]).splitlines()[0].lstrip("# ")
