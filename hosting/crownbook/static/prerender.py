"""Run a notebook at build time, for its first pictures and the state that the page starts from."""

import json
import os
import re
import shutil
import sys
from dataclasses import dataclass
from html import escape
from pathlib import Path
from subprocess import TimeoutExpired
from tempfile import TemporaryDirectory
from typing import Any

from ..cells.render import as_html
from ..errors import UserError, capture
from ..notebooks import Notebook
from .browser.bridge import kind_of

LONGEST_RUN = 600
_SHARED_FROM = 500
_EMPTY_PLACE = re.compile(r'data-root="([^"]+)"><div class="cb-first">(?=</div>)')
_BOXES = {"BoxModel", "HBoxModel", "VBoxModel", "GridBoxModel"}
_MEND = "Mend it in JupyterLab or, if the error is meant, tag the cell `raises-exception`."
_REMEDIES = {
    "ModuleNotFoundError": (
        "Install it and, if it is pure Python, list it under crownbook.packages in _config.yml."
    ),
    "FileNotFoundError": "Keep the file inside {home}/, and give its path from the notebook.",
    "EOFError": "A published page cannot answer input(). Use a widget, such as ipywidgets.Text.",
}
_KEPT = '<p class="cb-kept">This was worked out when the book was built, and does not change.</p>'


@dataclass(frozen=True)
class Prerendered:
    """The ``pieces`` of HTML that each code cell displays, and the widgets' ``models`` by id.

    ``parts`` are the subpackages of the book's own packages that the page imports, ``files`` are
    those that it opens or names, and ``caught`` are the ``Output`` widgets that show an error.
    """

    notebook: Notebook
    ipython: bool
    pieces: list[list[tuple[int, str]]]
    models: dict[str, Any]
    caught: list[str]
    parts: list[str]
    files: list[Path]

    @property
    def shows_code(self) -> bool:
        """Whether any cell's code is on show as the page opens."""
        hidden = self.notebook.tagged("hide-input", "remove-input", "hide-cell", "remove-cell")
        return len(hidden) < len(self.pieces)

    @property
    def is_live(self) -> bool:
        """Whether the page starts Python: it has a widget, or shows its code."""
        return bool(self.models) or self.shows_code

    def plan(self) -> dict[str, Any]:
        """Say what the browser's Python needs in order to run the page as the build did."""
        root = self.notebook.root
        return {
            "cells": self.notebook.sources,
            "ipython": self.ipython,
            "caught": self.caught,
            "folder": Path(self.notebook.name).parent.as_posix(),
            "files": {f.relative_to(root).as_posix(): f.stat().st_size for f in self.files},
        }

    def _picture(self, name: str) -> str:
        state = self.models.get(name, {}).get("state", {})
        if state.get("_anywidget_id", "").startswith("crownbook"):
            shelves, address = escape(" ".join(state.get("shelves", ()))), state.get("address", "")
            kept = f'data-shelves="{shelves}" data-address="{escape(address)}"'
            return f'<div data-model="{name}" {kept}>{state.get("html", "")}</div>'
        if state.get("_model_name") == "OutputModel":
            texts = (output for output in state["outputs"] if output["output_type"] == "stream")
            return "".join(map(as_html, texts))
        children = state.get("children", ()) if state.get("_model_name") in _BOXES else ()
        pictures = (self._picture(child.removeprefix("IPY_MODEL_")) for child in children)
        classes = escape(" ".join(state.get("_dom_classes", ())))
        return f'<div class="{classes}">{"".join(pictures)}</div>'

    def html(self, cell: int, *, kept: bool) -> str:
        """Write a cell's outputs as they stand before any script runs."""
        pieces = "".join(
            f'<div class="cb-piece" data-sum="{total}">'
            f"{_EMPTY_PLACE.sub(lambda place: place[0] + self._picture(place[1]), html)}</div>"
            for total, html in self.pieces[cell]
        )
        note = _KEPT if kept and "data-root" in pieces else ""
        return f'<div data-cell="{cell}">{pieces}{note}</div>'

    def styles(self) -> str:
        """Join the widgets' style sheets, each once, which the first pictures need too."""
        joined = (model["state"].get("_css", "") for model in self.models.values())
        return "\n".join(dict.fromkeys(s for css in joined for s in css.split("/* next sheet */")))

    def script(self, proven: dict[str, Any]) -> str:
        """Write the page's data for ``live.js``. A long text that widgets share appears once."""
        texts: dict[str, int] = {}

        def shared(value: object) -> object:
            if isinstance(value, str) and len(value) >= _SHARED_FROM:
                return {"$text": texts.setdefault(value, len(texts))}
            return value

        models = {
            name: model | {"state": {key: shared(value) for key, value in model["state"].items()}}
            for name, model in self.models.items()
        }
        built = {
            "kinds": {name: kind_of(model["state"]) for name, model in self.models.items()},
            "sums": [[total for total, _ in pieces] for pieces in self.pieces],
        }
        plan = self.plan() | built | proven
        data = {"name": self.notebook.name, "plan": plan, "models": models, "texts": list(texts)}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        return f'<script type="application/json" id="crownbook-page">{text}</script>'


def _rehearse(notebook: Notebook, *, ipython: bool) -> dict[str, Any]:
    """Run a page in a copy of its folder, so that what its cells write is thrown away."""
    may_raise = notebook.tagged("raises-exception")
    page = json.dumps({"cells": notebook.sources, "ipython": ipython, "may_raise": may_raise})
    with TemporaryDirectory() as scratch:
        root, report = Path(scratch, "root").resolve(), Path(scratch, "report.json")
        copies = {root / f.relative_to(notebook.root): f for f in notebook.neighbours()}
        folder = (root / notebook.name).parent
        for parent in (folder, *(copy.parent for copy in copies)):
            parent.mkdir(parents=True, exist_ok=True)
        for copy, file in copies.items():
            shutil.copy(file, copy)
        command = [sys.executable, "-P", "-m", "crownbook.static.rehearsal", str(report)]
        env = {**os.environ, "TMPDIR": scratch}
        try:
            done = capture(command, input=page, cwd=folder, env=env, timeout=LONGEST_RUN)
            last = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
            ending = f"ended Python ({last})"
        except TimeoutExpired:
            ending = f"was still running after {LONGEST_RUN // 60} minutes"
        found: dict[str, Any] = json.loads(report.read_bytes()) if report.exists() else {}
    if "pieces" in found:
        opened = {copies[Path(name)] for name in found.pop("opened") if Path(name) in copies}
        return found | {"files": sorted(opened | notebook.named_files())}
    if found.get("wants_ipython"):
        return found
    cell, failure = found.get("cell"), found.get("failure", "").partition("\n")[0].rstrip(".")
    place = f"{notebook.name}.ipynb" if cell is None else notebook.place(notebook.code[cell])
    remedy = _REMEDIES.get(failure.partition(":")[0], _MEND).format(home=notebook.home.name)
    raise UserError(f"{place} {f'raised {failure}' if failure else ending}. {remedy}")


def prerender(notebook: Notebook) -> Prerendered:
    """Run a page's cells through the bridge: plainly if that shows all, or else under IPython."""
    # A callback that no one has set off yet may need IPython too, so its signs count.
    ipython = any(module in {"IPython", "plotly", "asyncio"} for _, module in notebook.imports())
    ipython |= any(re.search(r"\b(Output|interact\w*)\(", cell) for cell in notebook.sources)
    found = _rehearse(notebook, ipython=ipython)
    if found.get("wants_ipython"):
        ipython, found = True, _rehearse(notebook, ipython=True)
    return Prerendered(notebook, ipython, **found)
