"""Serve the same pages with Voila: one kernel per open tab."""

import json
import logging
import os
import re
import shutil
import sys
from mimetypes import guess_type
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote, unquote

from ..assembly import Assembly
from ..drawing import write_figures, write_maps, write_maths
from ..errors import UserError
from ..look import THEME, write_look
from ..node import node_modules
from ..notebooks import Notebook
from ..ports import listen
from ..sources import ROOT, pages
from .seats import make_room

MOST_TABS = 60
_TEMPLATE = "crownbook"


def _home(root: Path) -> Path:
    """Find the folder that addresses start from: ``book``, if every page is in it."""
    return root / "book" if all(page.name.startswith("book/") for page in pages(root)) else root


def _notebooks(root: Path) -> list[str]:
    home = _home(root)
    return [(root / f"{page.name}.ipynb").relative_to(home).as_posix() for page in pages(root)]


def _write_data(folder: Path, root: Path, title: str) -> None:
    """Lay out a Jupyter data folder with the book's template and a kernel on this Python."""
    template = folder / "voila/templates" / _TEMPLATE
    shutil.copytree(Path(__file__).with_name("template"), template)
    shutil.copy(THEME / "signals.js", template / "static")
    try:
        modules: Path | None = node_modules()
    except UserError as error:
        print(f"Using system fonts: {error}", file=sys.stderr)
        modules = None
    write_look(template / "static", "app.css", modules)
    write_figures(template / "static")
    if modules:
        write_maps(template / "static", modules)
        write_maths(template / "static", modules)
    entries = [
        {"part": page.part or "Contents", "title": page.title, "path": quote(path)}
        for page, path in zip(pages(root), _notebooks(root), strict=True)
    ]
    facts = json.dumps([title, entries], ensure_ascii=False)
    (template / "pages.j2").write_text(f"{{% set book, pages = {facts} %}}", "utf-8")
    kernel = folder / "kernels/python3"
    kernel.mkdir(parents=True)
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    argv += ["--IPKernelApp.log_level=ERROR", "--ext=crownbook.app.kernel"]
    spec = {"argv": argv, "display_name": "Python 3", "language": "python"}
    (kernel / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")


def _shown_files(root: Path) -> list[str]:
    """List the pictures, sounds and films that pages name, and the files that prose links to."""
    shown, home = set(), _home(root)
    for page in pages(root):
        notebook = Notebook(root, page.name)
        prose = "\n".join(c["source"] for c in notebook.cells if c["cell_type"] == "markdown")
        links = re.findall(r"""(?:\]\(<?|(?:href|src)=["'])([^)>"'#]+)""", unquote(prose))
        linked = {(notebook.path.parent / link).resolve() for link in links}
        for file in notebook.named_files():
            is_media = (guess_type(file)[0] or "").startswith(("image/", "audio/", "video/"))
            if is_media or file.resolve() in linked:
                shown.add(file.relative_to(home).as_posix())
    return sorted(shown)


def _settings(host: str, port: int, root: Path, tabs: int) -> dict[str, Any]:
    return {
        "Server": {
            "pages": _notebooks(root),
            "shown_files": _shown_files(root),
            # Settings meant for another Voila on this machine must not loosen this one.
            "config_file_paths": [],
            "ip": host,
            "port": port,
            "port_retries": 0,
            "open_browser": False,
            "root_dir": str(_home(root)),
            "log_level": "ERROR",
        },
        "VoilaConfiguration": {
            "template": _TEMPLATE,
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            # How often, in seconds, a page that is opening looks whether its kernel still lives.
            "http_keep_alive_timeout": 2,
            "multi_kernel_manager_class": "crownbook.app.server.Kernels",
            # Other JupyterLab extensions on the machine can fail under Voila, or call out.
            "extension_allowlist": [
                "@jupyter-widgets/jupyterlab-manager",
                "@voila-dashboards/widgets-manager8",
                "anywidget",
            ],
        },
        # Any timeout turns the culler on. The seats decide what it ends.
        "Kernels": {"most": tabs, "cull_idle_timeout": 1, "cull_interval": 1},
        # A restarted kernel would have none of its page's widgets.
        "KernelManager": {"autorestart": False},
    }


def serve_app(host: str, port: int, root: Path = ROOT, tabs: int = MOST_TABS) -> None:
    """Run Voila until interrupted, for at most ``tabs`` open pages at a time."""
    book = Assembly(root, notebooks_only=True)
    with listen(host, port) as probe:
        port = probe.getsockname()[1]
    if (room := make_room(tabs)) < tabs:
        cause = f"The limit on open files leaves room for {room} of the {tabs} tabs"
        print(f"{cause}. Raise the hard limit (ulimit -Hn) to seat more.", file=sys.stderr)
    with TemporaryDirectory(prefix="crownbook-") as scratch:
        if not book.is_as_written:
            root = Path(scratch, "source").resolve()
            book.write(root)
        _write_data(Path(scratch), root, book.title)
        others = os.environ.get("JUPYTER_PATH")
        os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [scratch, others]))

        logging.getLogger("tornado").setLevel(logging.ERROR)

        from tornado.ioloop import IOLoop
        from traitlets.config import Config

        from .server import Server

        voila = Server.instance(config=Config(_settings(host, port, root, room)))
        voila.initialize([])
        ready = f"Crownbook is at http://{host}:{port}/ (Ctrl+C stops it)"
        IOLoop.current().add_callback(print, ready, flush=True)
        voila.start()
