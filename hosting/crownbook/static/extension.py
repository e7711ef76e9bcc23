"""The Sphinx extension that makes a Jupyter Book's widgets live."""

import json
import os
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ..look import THEME, write_look
from ..node import node_modules
from ..sources import location
from .notices import notices
from .numpy_wheel import numpy_wheel
from .offline import write_offline
from .prerender import Prerendered, prerender
from .publish import NOT_FOUND
from .runtime import BROWSER, published_name, runtime

# Asked for with the page, before Python's large files fill the line.
_FIRST = ("live", "kernel", "plain", "signals", "status")
_NO_SCRIPT = "<noscript><p>The tables on this page need JavaScript to be played.</p></noscript>"
# Without an icon of its own, a browser would ask for one outside the site's folder.
_ENTRANCE = """<!doctype html>
<html lang="en"><title>Crownbook</title><link rel="icon" href="_static/crown.svg">
<meta http-equiv="refresh" content="0; url={page}"><a href="{page}">Open Crownbook</a></html>
"""


def _code_cells(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


def _early_script() -> str:
    """Join what must run before the first picture is shown, in a scope of its own."""
    front = location("crownbook_widgets") / "kit/front"
    files = (front / "shield.js", front / "shelves.js", BROWSER / "early.js")
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return f"(() => {{{text.replace('export ', '')}}})()"


class _Build:
    """What one build has learnt so far."""

    def __init__(self) -> None:
        self._pages: dict[str, Future[Prerendered]] = {}
        self._runtime, self._live = Path(), ""

    def begin(self, app: Sphinx) -> None:
        if app.builder.format == "html":
            self._runtime = runtime()
            self._live = published_name(self._runtime)
            write_look(Path(app.outdir, "_static"), "site.css", node_modules())
            shutil.copy(BROWSER / "saving.js", Path(app.outdir, "_static"))

    def read_again(self, _app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
        """A page's picture depends on the packages too, which Sphinx does not watch."""
        return sorted(env.found_docs)

    def run_pages(self, _app: Sphinx, env: BuildEnvironment, names: list[str]) -> None:
        """Run the notebooks side by side, each in a Python of its own."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for page in names:
                if (file := Path(env.doc2path(page))).suffix == ".ipynb":
                    cells = _code_cells(json.loads(file.read_text(encoding="utf-8")))
                    sources = ["".join(cell["source"]) for cell in cells]
                    self._pages[page] = pool.submit(prerender, page, sources)

    def fill_page(self, _app: Sphinx, page: str, source: list[str]) -> None:
        """Give a notebook its first pictures as plain HTML outputs."""
        if page not in self._pages:
            return
        notebook, done = json.loads(source[0]), self._pages[page].result()
        for cell, outputs in zip(_code_cells(notebook), done.outputs, strict=True):
            cell["outputs"] = [
                {"output_type": "display_data", "metadata": {}, "data": {"text/html": done.html(o)}}
                for o in outputs
            ]
        source[0] = json.dumps(notebook)

    def dress_page(
        self, _app: Sphinx, page: str, _template: str, context: dict[str, Any], _: Any
    ) -> None:
        """Add the page's data and the scripts that bring it alive."""
        # Jupyter Book declares Thebe's script twice, which throws. The book does not use it.
        for kind in ("script_files", "css_files"):
            context[kind][:] = [
                file
                for file in context[kind]
                if "thebe" not in f"{file.filename}{file.attributes}".lower()
            ]
        context["favicon_url"] = context["pathto"]("_static/crown.svg", 1)
        if "body" in context:  # a code fold is best named by its own words
            context["body"] = context["body"].replace(' aria-label="Toggle hidden content"', "")
        done = self._pages[page].result() if page in self._pages else None
        if done is None or not done.models:
            return
        folder = context["pathto"](f"_static/{self._live}", 1)
        archives = (f"part-{part}.zip" for part in done.parts)
        parts = ",".join(name for name in archives if (self._runtime / name).exists())
        preloads = "".join(f'<link rel="modulepreload" href="{folder}/{n}.js">' for n in _FIRST)
        context["metatags"] = (
            f"{context.get('metatags', '')}"
            f'<meta name="crownbook-worker" content="{folder}/worker.js?parts={parts}">'
            f'<meta name="crownbook-plotly" content="{folder}/plotly.js">'
            f'<meta name="crownbook-root" content="{context["content_root"]}">'
            f"<script>{_early_script()}</script>"
            f'{preloads}<style id="crownbook-styles">{done.styles()}</style>'
        )
        script = f'<script type="module" id="crownbook-live" src="{folder}/live.js"></script>'
        context["body"] += _NO_SCRIPT + done.script() + script

    def finish(self, app: Sphinx, failure: Exception | None) -> None:
        if failure or app.builder.format != "html":
            return
        static = Path(app.outdir, "_static")
        for old in static.glob("live-*"):
            shutil.rmtree(old)
        shutil.copytree(self._runtime, static / self._live)
        # `site.css` draws the common icons, and the theme's font has the rest at less weight.
        (static / "scripts/fontawesome.js").write_text("", encoding="utf-8")
        text = notices(node_modules(), numpy_wheel())
        Path(app.outdir, "third-party-notices.txt").write_text(text, encoding="utf-8")
        entrance = _ENTRANCE.format(page=f"{app.config.root_doc}.html")
        Path(app.outdir, "index.html").write_text(entrance, encoding="utf-8")
        lost = (THEME / NOT_FOUND).read_text(encoding="utf-8")
        lost = lost.replace("FRONT_PAGE", f"{app.config.root_doc}.html")
        Path(app.outdir, NOT_FOUND).write_text(lost, encoding="utf-8")
        # Without this, GitHub Pages hides folders whose names start with an underscore.
        Path(app.outdir, ".nojekyll").touch()
        write_offline(Path(app.outdir))


def setup(app: Sphinx) -> dict[str, object]:
    """Connect the extension."""
    build = _Build()
    app.add_css_file("crownbook.css", priority=900)
    app.add_js_file("saving.js", type="module")
    app.add_js_file("chapter.js", loading_method="defer")
    app.connect("builder-inited", build.begin)
    app.connect("env-get-outdated", build.read_again)
    app.connect("env-before-read-docs", build.run_pages)
    app.connect("source-read", build.fill_page)
    app.connect("html-page-context", build.dress_page, priority=900)
    app.connect("build-finished", build.finish, priority=900)
    return {"parallel_read_safe": False, "parallel_write_safe": False}
