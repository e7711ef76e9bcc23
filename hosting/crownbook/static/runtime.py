"""Assemble the folder that brings a static page alive: Pyodide, our packages and the front end."""

import gzip
import json
import shutil
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from ..cache import cached, fingerprint
from ..errors import run
from ..look import THEME
from ..node import node_modules, node_tool
from ..sources import HERE, PACKAGES, ROOT, files_under, location, proof
from .editor import write_editor
from .lookup import write_lookup
from .numpy_wheel import NUMPY_PIN, numpy_on_trial

BROWSER = Path(__file__).resolve().with_name("browser")
LIBRARIES = ("anywidget", "comm", "ipywidgets", "psygnal", "traitlets", "typing_extensions")
# Some file servers do not know `.mjs`, so every module is served as `.js`.
_FROM_NPM = {
    "pyodide/pyodide.mjs": "pyodide.js",
    "pyodide/pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide/pyodide.asm.wasm": "pyodide.asm.wasm",
    "requirejs/require.js": "require.js",
    "@jupyter-widgets/html-manager/dist/libembed-amd.js": "widgets.js",
    "plotly.js-basic-dist-min/plotly-basic.min.js": "plotly.js",
}
_OWN = ("live", "kernel", "cells", "plain", "status", "worker", "opening", "python", "wasm",
        "snapshot", "search")  # fmt: skip
_SHARED = (location("crownbook_widgets") / f"kit/front/{name}.js" for name in ("shelves", "ask"))
_SCRIPTS = (THEME / "signals.js", *_SHARED, *(BROWSER / f"{name}.js" for name in _OWN))


def _python_files() -> Iterator[tuple[Path, str]]:
    """Yield each file that the browser's Python needs, with its place in ``site-packages``."""
    yield from ((BROWSER / name, name) for name in ("bridge.py", "loader.py"))
    for file in (HERE / "__init__.py", *files_under(HERE / "cells")):
        yield file, file.relative_to(HERE.parent).as_posix()
    for name in (*LIBRARIES, *PACKAGES):
        home = location(name)
        for file in files_under(home) if home.is_dir() else [home]:
            place = file.relative_to(home.parent)
            if name in PACKAGES or (file.suffix == ".py" and "tests" not in place.parts):
                yield file, place.as_posix()


def runtime_key() -> str:
    """Fingerprint everything that the runtime is made from."""
    makers = (BROWSER.with_name(f"{name}.py") for name in ("runtime", "editor", "lookup"))
    pins = [ROOT / "package-lock.json", NUMPY_PIN, *makers]
    code = [*_SCRIPTS, *files_under(BROWSER), *(file for file, _ in _python_files())]
    return fingerprint([*pins, *code, proof()])


def runtime() -> Path:
    """Return the runtime's folder, which has been seen to work."""

    def make(folder: Path) -> None:
        modules = node_modules()
        with numpy_on_trial() as wheel:
            _assemble(folder, modules, wheel)
            prove(folder, proof())

    return cached("runtime", runtime_key(), make)


def published_name(folder: Path) -> str:
    """Name a runtime for its bytes, as two builds from the same sources give different ones."""
    return f"live-{fingerprint(files_under(folder))}"


def prove(folder: Path, cell: str) -> None:
    """Start Python from a runtime as a page would, with NumPy, and run a cell in it."""
    node, env = node_tool("node")
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "runtime"))
        (copy / "cell.py").write_text(cell, encoding="utf-8")
        run(
            [node, BROWSER / "prove.mjs", copy],
            "The browser's Python failed its check, so nothing was built",
            "Mend the error named, or try another version of Node.js.",
            env=env,
        )


def _assemble(folder: Path, modules: Path, wheel: Path) -> None:
    for source, name in _FROM_NPM.items():
        shutil.copy(modules / source, folder / name)
    # anywidget gives up on a widget after two seconds, which a slow phone may well need.
    front = (location("anywidget") / "nbextension/index.js").read_text(encoding="utf-8")
    patient = front.replace("AbortSignal.timeout(2e3)", "AbortSignal.timeout(6e5)")
    (folder / "anywidget.js").write_text(patient, encoding="utf-8")
    for script in _SCRIPTS:
        shutil.copy(script, folder)
    write_editor(folder)
    write_lookup(folder, modules)
    # The widget manager looks for its icon fonts here.
    (folder / "@jupyter-widgets").mkdir()
    for font in (modules / "@jupyter-widgets/html-manager/dist").glob("*.woff2"):
        shutil.copy(font, folder / "@jupyter-widgets")

    with TemporaryDirectory() as scratch, TemporaryDirectory() as work:
        shutil.copy(wheel, Path(scratch, "numpy.zip"))
        shutil.copy(modules / "pyodide/python_stdlib.zip", scratch)
        with ZipFile(Path(scratch, "packages.zip"), "w") as packages:
            for file, place in _python_files():
                packages.writestr(place, file.read_bytes())
            for name in LIBRARIES:  # some read their own version at import
                stub = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version(name)}\n"
                packages.writestr(f"{name}.dist-info/METADATA", stub)
        node, env = node_tool("node")
        run(
            [node, BROWSER / "compile.mjs", modules, BROWSER, scratch, work, folder],
            "The book's Python could not be compiled for the browser",
            "Mend the error named, or update Node.js.",
            env=env,
        )
    fetched = (file for file in folder.iterdir() if file.suffix in {".zip", ".bin", ".wasm"})
    sizes = {file.name: file.stat().st_size for file in sorted(fetched)}
    weights = {name: len(gzip.compress((folder / name).read_bytes(), 6)) for name in sizes}
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_text(encoding="utf-8"))
    facts = {"sizes": sizes, "weights": weights, "lock": lock | {"packages": {}}}
    exports = (f"export const {name} = {json.dumps(fact)};\n" for name, fact in facts.items())
    (folder / "contents.js").write_text("".join(exports), encoding="utf-8")
