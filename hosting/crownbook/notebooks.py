"""Read a page's notebook: its cells, how to point at one, and the files that it names."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from .errors import UserError
from .sources import files_under


@dataclass(frozen=True)
class Notebook:
    """The page called ``name``, such as ``book/index``, in the book at ``root``."""

    root: Path
    name: str

    @property
    def path(self) -> Path:
        return self.root / f"{self.name}.ipynb"

    @property
    def home(self) -> Path:
        """The folder at the top of the book that holds this page, and any file that it may use."""
        return self.root.joinpath(*Path(self.name).parent.parts[:1])

    @cached_property
    def cells(self) -> list[dict[str, Any]]:
        try:
            cells = json.loads(self.path.read_text(encoding="utf-8"))["cells"]
            return [cell | {"source": "".join(cell["source"])} for cell in cells]
        except (ValueError, KeyError, TypeError) as error:
            remedy = "Open it in JupyterLab and save it again."
            raise UserError(f"{self.name}.ipynb is not a notebook ({error}). {remedy}") from error

    @cached_property
    def code(self) -> list[int]:
        """The place of each code cell among all the cells."""
        return [at for at, cell in enumerate(self.cells) if cell["cell_type"] == "code"]

    @property
    def sources(self) -> list[str]:
        return [self.cells[at]["source"] for at in self.code]

    def tagged(self, *tags: str) -> list[int]:
        """Number the code cells that have any of these tags."""
        held = (self.cells[at].get("metadata", {}).get("tags", ()) for at in self.code)
        return [number for number, each in enumerate(held) if set(each) & set(tags)]

    def place(self, at: int) -> str:
        """Point at a cell, counting all cells from one, with its first words."""
        first = self.cells[at]["source"].strip().partition("\n")[0]
        words = first if len(first) <= 40 else f"{first[:39]}…"
        return f"{self.name}.ipynb, cell {at + 1} (`{words}`)"

    def imports(self) -> Iterator[tuple[int, str]]:
        """Yield each top-level module that a cell names in an import, after the cell's place."""
        statement = r"^[ \t]*(?:from +(\w+)[\w.]* +import |import +([\w., ]+?) *(?:[#;].*)?$)"
        for at in self.code:
            for one, several in re.findall(statement, self.cells[at]["source"], re.MULTILINE):
                for name in re.findall(r"(?:^|,) *(\w+)", one or several):
                    yield at, name

    def named_files(self) -> set[Path]:
        """Find the files whose name, or whose folder's name in quotes, the page spells out."""
        text = unquote("\n".join(cell["source"] for cell in self.cells))
        modules = {name for _, name in self.imports()}

        def is_named(file: Path) -> bool:
            if file.name in text and re.search(rf"(?<![\w.-]){re.escape(file.name)}(?!\w)", text):
                return True
            if not file.is_relative_to(self.path.parent):
                return False
            top, *below = file.relative_to(self.path.parent).parts
            if file.suffix == ".py" and top.removesuffix(".py") in modules:
                return True
            return bool(
                below and re.search(rf"""["'](\./)?{re.escape(top)}(/?["']|/[{{*])""", text)
            )

        return {file for file in self.neighbours() if is_named(file)}

    def neighbours(self) -> list[Path]:
        """List the files that a page may use. Hidden files, and links out of the book, are not."""
        files = (file for file in files_under(self.home) if file.suffix != ".ipynb")
        inside = (file for file in files if file.resolve().is_relative_to(self.home.resolve()))
        return [file for file in inside if "_build" not in file.relative_to(self.home).parts]
