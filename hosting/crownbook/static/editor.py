"""Add the editor of cells to a runtime, and write each page as a notebook to download."""

import json
import shutil
from pathlib import Path

from ..cache import cached, fingerprint
from ..errors import RETRY, run
from ..node import node_modules, node_tool
from ..notebooks import Notebook
from ..sources import ROOT

EDITING = Path(__file__).resolve().with_name("browser") / "editing"
_ENTRY = EDITING / "editor.js"
_KEPT = ("cell_type", "source", "attachments")
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def _bundle(folder: Path) -> None:
    modules, (node, env) = node_modules(), node_tool("node")
    options = ["--bundle", "--minify", "--format=esm", "--target=safari16", "--log-level=error"]
    run(
        [node, modules / "esbuild-wasm/bin/esbuild", _ENTRY, *options, f"--outdir={folder}"],
        "The editor could not be bundled",
        RETRY,
        env=env | {"NODE_PATH": str(modules)},
    )


def write_editor(runtime: Path) -> None:
    """Copy the editor's scripts, with CodeMirror bundled into the one that imports it."""
    key = fingerprint([_ENTRY, ROOT / "package-lock.json", Path(__file__)])
    shutil.copytree(EDITING, runtime / EDITING.name)
    shutil.copy(cached("editor", key, _bundle) / _ENTRY.name, runtime / EDITING.name)


def write_notebook(notebook: Notebook, folder: Path) -> None:
    """Write a page's cells with no outputs, in today's format, whatever the page's own."""
    cells = []
    for at, cell in enumerate(notebook.cells):
        kept: dict[str, object] = {key: cell[key] for key in _KEPT if key in cell}
        if at in notebook.code:
            kept |= {"outputs": [], "execution_count": None}
        cells.append(kept | {"id": f"cell-{at}", "metadata": cell.get("metadata", {})})
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    contents = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    file = folder / f"{notebook.name}.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(contents), encoding="utf-8")
