"""What the build tells a teacher about a page that will not be all that it is in JupyterLab."""

import json
import re
import sys
from collections.abc import Iterator
from html import unescape

from ..errors import UserError
from .prerender import Prerendered

NOTES = "build-notes.txt"
_DRAWN = ("@jupyter-widgets/", "anywidget")
_LIST_IT = "If {} is pure Python, list it under crownbook.packages in _config.yml."
_OUTSIDE = re.compile(
    r"""(?:<(?:img|script|iframe|video|audio|source|embed)\b[^<>]*\ssrc=|<link\b[^<>]*\shref="""
    r"""|!\[[^\]]*\]\(|\bfrom ?(?=\\?["'])|\bimport ?\(?(?=\\?["'])|url\()"""
    r"""\\?["']?(?:https?:)?//([\w.-]+)"""
)
# A figure's template lists each kind of trace too, always as `"kind": [{…}]`.
_TEMPLATE_ENTRY = re.compile(r'"\w+map": ?\[\{.*?\}\]')
_TILED = re.compile(r'"type": ?"(?:scatter|choropleth|density)map"')


def _shown(page: Prerendered, cell: int) -> str:
    """Join all that a cell shows, with the state of each widget that it makes."""
    states = [m["state"] for name, m in page.models.items() if name.startswith(f"c{cell}-")]
    return unescape("".join(html for _, html in page.pieces[cell]) + json.dumps(states))


def check_widgets(page: Prerendered) -> None:
    """Refuse a widget whose script is a JupyterLab extension, which a page does not have."""
    notebook = page.notebook
    for name, model in page.models.items():
        module = model["state"].get("_model_module", _DRAWN[0])
        if not module.startswith(_DRAWN) and (cell := re.match(r"c(\d+)-", name)):
            cause = f"{notebook.place(notebook.code[int(cell[1])])} makes a widget of {module}"
            remedy = "Use ipywidgets, Plotly or a widget made with anywidget."
            raise UserError(f"{cause}, which a published page cannot draw. {remedy}")


def _remedy(failure: str, *, after_another: bool) -> str:
    if missing := re.search(r"No module named '(\w+)", failure):
        if missing[1] not in sys.stdlib_module_names:
            return f"{_LIST_IT.format(missing[1])} If not, import it in a cell of its own."
    elif failure.startswith("NameError") and after_another:
        return "It needs an earlier cell that cannot run there."
    elif failure.startswith("FileNotFoundError"):
        return "Spell out the file's name in the page, so that it is published."
    return "To make it live, do without threads, other programs and the network."


def notes(page: Prerendered, failures: dict[int, str], modules: set[str]) -> Iterator[str]:
    """Name each cell that cannot run in a browser, which has ``modules``, or asks another host."""
    notebook = page.notebook
    for cell, failure in failures.items():
        cause = f"cannot run in a browser ({failure.strip().splitlines()[0][:200]})"
        remedy = _remedy(failure, after_another=cell > min(failures))
        place = notebook.place(notebook.code[cell])
        yield f"{place} {cause}, so it keeps its built output. {remedy}"
    beside = {part.removesuffix(".py") for file in page.files for part in file.parts}
    known = modules | beside | sys.stdlib_module_names
    failed = {notebook.code[cell] for cell in failures}
    for at, module in dict.fromkeys(notebook.imports()):
        if page.is_live and module not in known and at not in failed:
            cause = f"may import {module}, which a browser will not have"
            yield f"{notebook.place(at)} {cause}. {_LIST_IT.format(module)}"
    for at, content in enumerate(notebook.cells):
        shown = _shown(page, notebook.code.index(at)) if at in notebook.code else content["source"]
        if hosts := ", ".join(sorted(set(_OUTSIDE.findall(shown)))):
            remedy = "Keep a copy beside the notebook, and use that."
            yield f"{notebook.place(at)} makes readers' browsers ask {hosts} for a file. {remedy}"
        if _TILED.search(_TEMPLATE_ENTRY.sub("", shown)) and "white-bg" not in shown:
            remedy = 'Set map_style="white-bg", or use a geo trace.'
            yield f"{notebook.place(at)} draws a map whose tiles come from another host. {remedy}"
