"""A book's notebooks as the build runs and proves them, and the files that they need."""

import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from ..drawing import write_figures, write_maps, write_maths
from ..errors import UserError
from ..node import node_modules
from ..notebooks import Notebook
from ..sources import PACKAGES as OURS
from ..sources import listed_packages
from .drafts import Draft
from .editor import write_notebook
from .notes import check_widgets, notes
from .packages import ALWAYS, check_listed, packages, with_needs
from .proofs import PACKAGES, address, compiled_ipython, homes
from .runtime import LIBRARIES

_MAPS = re.compile(r"geo|choropleth", re.IGNORECASE)


class Book:
    """The ``pages`` of the book at ``root``, each run here and then in the browser's Python."""

    def __init__(self, root: Path, names: list[str], runtime: Path, draft: Draft) -> None:
        listed = listed_packages(root)
        self._runtime, found = runtime, packages(listed)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            shell = pool.submit(compiled_ipython, runtime, found)
            ran = list(pool.map(draft.run, (Notebook(root, name) for name in names)))
        for page in ran:
            check_widgets(page)
        self.pages = dict(zip(names, ran, strict=True))
        self._shell = shell.result()
        self._proofs = draft.prove(runtime, found, self._shell, [p for p in ran if p.is_live])
        self._modules = {*homes(found), *LIBRARIES, *OURS, "numpy"}
        named = {module for page in ran for _, module in page.notebook.imports()}
        fetched = {archive for proof in self._proofs.values() for archive in proof.archives}
        used = {
            n for n, p in found.items() if named & {*p.modules} or address(p.archive) in fetched
        }
        self._has_figures = "plotly" in used or any(
            "<cb-plot" in html for page in ran for pieces in page.pieces for _, html in pieces
        )
        # A callback or a reader may import a listed package that no proof saw.
        self.packages = with_needs({*ALWAYS, *used, *map(check_listed, listed)}, found)

    def failures(self, name: str) -> dict[int, str]:
        """Say which code cells fail in a browser alone, and how."""
        failures = self._proofs[name].failures if name in self._proofs else {}
        meant = self.pages[name].notebook.tagged("raises-exception")
        return {cell: cause for cell, cause in failures.items() if cell not in meant}

    def notes(self) -> list[str]:
        """List what a teacher should know of the pages."""
        pages = self.pages.items()
        return [n for name, page in pages for n in notes(page, self.failures(name), self._modules)]

    def script(self, name: str) -> str:
        """Write a live page's data, with what its proof has shown."""
        files = [self._shell, *(package.archive for package in self.packages.values())]
        places = {address(f): f for f in files} | {f.name: f for f in self._runtime.glob("*.zip")}
        proven: dict[str, Any] = {
            "archives": {n: places[n].stat().st_size for n in self._proofs[name].archives},
            "shell": {address(self._shell): self._shell.stat().st_size},
            "homes": homes(self.packages),
            "kept": list(self.failures(name)),
        }
        return self.pages[name].script(proven)

    def write(self, site: Path) -> None:
        """Write the packages, the drawing libraries, the notebooks and the files that they use."""
        static, modules = site / "_static", node_modules()
        shutil.rmtree(static / PACKAGES, ignore_errors=True)
        (static / PACKAGES).mkdir()
        for archive in (self._shell, *(package.archive for package in self.packages.values())):
            shutil.copy(archive, static / PACKAGES)
        write_maths(static, modules)
        if self._has_figures:
            write_figures(static)
            if any(_MAPS.search(s) for p in self.pages.values() for s in p.notebook.sources):
                write_maps(static, modules)
        shutil.rmtree(static / "notebooks", ignore_errors=True)
        for page in self.pages.values():
            if page.is_live:
                write_notebook(page.notebook, static / "notebooks")
            for file in page.files:
                place = file.relative_to(page.notebook.root)
                if place.suffix == ".html" and place.with_suffix("").as_posix() in self.pages:
                    raise UserError(f"{place} has the address of a page. Give it another name.")
                (site / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, site / place)
