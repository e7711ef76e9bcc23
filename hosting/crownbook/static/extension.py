"""The Sphinx extension that makes a Jupyter Book's widgets live."""

import json
import re
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util.logging import getLogger

from ..look import THEME, write_look
from ..node import node_modules
from ..sources import location
from .book import Book
from .drafts import Draft, editing
from .lookup import game_pages, lookup_tag
from .notes import NOTES
from .notices import notices
from .numpy_wheel import numpy_wheel
from .offline import write_offline
from .publish import NOT_FOUND
from .runtime import BROWSER, published_name, runtime

# Asked for with the page, before Python's large files fill the line.
_FIRST = ("live", "kernel", "cells", "plain", "signals", "status")
_DRAWN = re.compile(r'class="[^"]*\bmath\b|<cb-plot|\$[^$<>]+\$|\\[(\[]|\\begin\{')
_HEADING_LINK = re.compile(r"(\]\((?:[^():#]*\.ipynb)?#)([^()\s]+)")
_NO_SCRIPT = "<noscript><p>The tables on this page need JavaScript to be played.</p></noscript>"
# Without an icon of its own, a browser would ask for one outside the site's folder.
_ENTRANCE = """<!doctype html>
<html lang="en"><title>Crownbook</title><link rel="icon" href="_static/crown.svg">
<meta http-equiv="refresh" content="0; url={page}"><a href="{page}">Open Crownbook</a></html>
"""


def _for_sphinx(cell: dict[str, Any]) -> str:
    """Rewrite JupyterLab's links to headings, and its pasted pictures, in a Markdown cell."""
    text = _HEADING_LINK.sub(
        lambda link: link[1] + re.sub(r"[^\w-]", "", unquote(link[2]).lower()),
        "".join(cell["source"]),
    )
    for name, forms in cell.get("attachments", {}).items():
        kind, data = next(iter(forms.items()))
        address = f"data:{kind};base64,{''.join(''.join(data).split())}"
        text = text.replace(f"attachment:{name}", address).replace(
            f"attachment:{quote(name)}", address
        )
    return text


def _give_title(cells: list[dict[str, Any]], title: str) -> None:
    """Sphinx leaves a page with no heading out of the contents."""
    if not cells or cells[0]["cell_type"] != "markdown":
        cells.insert(0, {"cell_type": "markdown", "metadata": {}, "source": ""})
    cells[0]["source"] = f"# {title}\n\n{cells[0]['source']}"


def _find_pictures(_app: Sphinx, document: Any) -> None:
    """Markdown escapes the spaces in a picture's name, and Sphinx would look for the escapes."""
    for picture in document.findall(lambda node: node.tagname == "image"):
        if ":" not in picture["uri"]:
            picture["uri"] = unquote(picture["uri"])


def _read_as_jupyter_does(_app: Sphinx, config: Config) -> None:
    """Take formulas between dollars, and let pass what JupyterLab would."""
    config.myst_enable_extensions = {*config.myst_enable_extensions, "dollarmath", "amsmath"}
    config.myst_dmath_double_inline = True
    config.myst_heading_anchors = 6
    config.myst_update_mathjax = False
    lenient = ("myst.header", "misc.highlighting_failure", "mystnb.lexer", "myst-nb.lexer")
    config.suppress_warnings = [*config.suppress_warnings, *lenient]


def _early_script() -> str:
    """Join what must run before the first picture is shown, in a scope of its own."""
    front = location("crownbook_widgets") / "kit/front"
    files = (*(front / f"{name}.js" for name in ("shield", "shelves", "ask")), BROWSER / "early.js")
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return f"(() => {{{text.replace('export ', '')}}})()"


class _Build:
    """What one build has learnt so far."""

    def __init__(self) -> None:
        self._book: Book
        self._draft = editing.get(Draft())
        self._runtime, self._live = Path(), ""

    def begin(self, app: Sphinx) -> None:
        self._runtime = runtime()
        if app.builder.format == "html":
            self._live = published_name(self._runtime)
            write_look(Path(app.outdir, "_static"), "site.css", node_modules())
            shutil.copy(BROWSER / "saving.js", Path(app.outdir, "_static"))

    def run_pages(self, app: Sphinx, env: BuildEnvironment, names: list[str]) -> None:
        """Run and prove the notebooks, and say which pages to read: all, unless `serve` knows."""
        files = {name: Path(env.doc2path(name)) for name in sorted(env.found_docs)}
        notebooks = [name for name, file in files.items() if file.suffix == ".ipynb"]
        self._book = Book(Path(app.srcdir), notebooks, self._runtime, self._draft)
        names[:] = self._draft.stale(files, names)
        self._draft.save(Path(app.doctreedir))
        for note in self._book.notes():
            getLogger(__name__).info("Note: %s", note)

    def retitled(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Every page shows the contents, so a new title means writing them all."""
        titles = {name: title.astext() for name, title in env.titles.items()}
        names = self._draft.retitled(titles)
        self._draft.save(Path(app.doctreedir))
        return names

    def fill_page(self, _app: Sphinx, page: str, source: list[str]) -> None:
        """Give a notebook its first pictures as plain HTML outputs."""
        if page not in self._book.pages:
            return
        notebook, done = json.loads(source[0]), self._book.pages[page]
        for number, at in enumerate(done.notebook.code):
            html = done.html(number, kept=number in self._book.failures(page))
            output = {"output_type": "display_data", "metadata": {}, "data": {"text/html": html}}
            notebook["cells"][at]["outputs"] = [output]
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                cell["source"] = _for_sphinx(cell)
        prose = (cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "markdown")
        if not any(re.search(r"^(#+ |===|---)", text, re.MULTILINE) for text in prose):
            _give_title(notebook["cells"], Path(page).name)
        source[0] = json.dumps(notebook)

    def dress_page(
        self, app: Sphinx, page: str, _template: str, context: dict[str, Any], _: Any
    ) -> None:
        """Add the page's data and the scripts that bring it alive."""
        # Jupyter Book declares Thebe's script twice, which throws, and takes MathJax from a CDN.
        for kind in ("script_files", "css_files"):
            context[kind][:] = [
                file
                for file in context[kind]
                if not re.search("thebe|mathjax", f"{file.filename}{file.attributes}".lower())
            ]
        context["favicon_url"] = context["pathto"]("_static/crown.svg", 1)
        if "body" in context:  # a code fold is best named by its own words
            context["body"] = context["body"].replace(' aria-label="Toggle hidden content"', "")
        done = self._book.pages.get(page)
        if _DRAWN.search(context.get("body", "")) or (done and done.ipython):
            drawing = f'<script src="{context["pathto"]("_static/drawing.js", 1)}"></script>'
            context["metatags"] = context.get("metatags", "") + drawing
        folder = context["pathto"](f"_static/{self._live}", 1)
        games = game_pages(self._runtime, app.env.found_docs)
        lookup = lookup_tag(folder, games, context["pathto"])
        if page == "search":
            search = f'<script type="module" src="{folder}/search.js"></script>'
            context["metatags"] = f"{context.get('metatags', '')}{lookup}{search}"
        if done is None or not done.is_live:
            return
        archives = (f"part-{part}.zip" for part in done.parts)
        parts = ",".join(name for name in archives if (self._runtime / name).exists())
        preloads = "".join(f'<link rel="modulepreload" href="{folder}/{n}.js">' for n in _FIRST)
        if done.shows_code:
            preloads += f'<link rel="stylesheet" href="{folder}/editing/editing.css">'
        context["metatags"] = (
            f"{context.get('metatags', '')}"
            f'<meta name="crownbook-worker" content="{folder}/worker.js?parts={parts}">'
            f'<meta name="crownbook-plotly" content="{folder}/plotly.js">'
            f'<meta name="crownbook-root" content="{context["content_root"]}">'
            f"{lookup}<script>{_early_script()}</script>"
            f'{preloads}<style id="crownbook-styles">{done.styles()}</style>'
        )
        script = f'<script type="module" id="crownbook-live" src="{folder}/live.js"></script>'
        context["body"] += (_NO_SCRIPT if done.models else "") + self._book.script(page) + script

    def finish(self, app: Sphinx, failure: Exception | None) -> None:
        if failure or app.builder.format != "html":
            return
        static = Path(app.outdir, "_static")
        for old in static.glob("live-*"):
            shutil.rmtree(old)
        shutil.copytree(self._runtime, static / self._live)
        # `site.css` draws the common icons, and the theme's font has the rest at less weight.
        (static / "scripts/fontawesome.js").write_text("", encoding="utf-8")
        self._book.write(Path(app.outdir))
        Path(app.outdir, NOTES).unlink(missing_ok=True)
        if notes := self._book.notes():
            Path(app.outdir, NOTES).write_text("\n".join([*notes, ""]), encoding="utf-8")
        text = notices(node_modules(), numpy_wheel(), ["plotly", *self._book.packages])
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
    app.connect("config-inited", _read_as_jupyter_does)
    app.connect("builder-inited", build.begin)
    app.connect("env-before-read-docs", build.run_pages)
    app.connect("env-updated", build.retitled)
    app.connect("source-read", build.fill_page)
    app.connect("doctree-read", _find_pictures, priority=100)
    app.connect("html-page-context", build.dress_page, priority=900)
    app.connect("build-finished", build.finish, priority=900)
    return {"parallel_read_safe": False, "parallel_write_safe": False}
