"""The notices of the third-party work that a built site carries."""

import json
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZipFile

from ..sources import ROOT
from .runtime import LIBRARIES

_THEME = ("sphinx", "sphinx-book-theme", "pydata-sphinx-theme", "myst-nb", "sphinx-design",
          "sphinx-copybutton", "sphinx-togglebutton", "pygments")  # fmt: skip
_INTRODUCTION = """\
Third-party notices

This site carries the work listed below, each under its own licence.
Pyodide (MPL-2.0; source at https://github.com/pyodide/pyodide) is unmodified, except that part of
its standard library is compiled, and loaded into a snapshot. It includes CPython, under the Python
Software Foundation License (https://docs.python.org/3/license.html). The theme includes Bootstrap
(MIT) and Font Awesome Free (CC BY 4.0, SIL OFL 1.1 and MIT), whose notices lie beside its
scripts. The notices of what plotly.js holds lie within its files, which are changed only to look
for outlines of countries on this site. Those outlines are Natural Earth's, in the public domain.
"""


def _is_licence(name: str) -> bool:
    return name.upper().startswith(("LICEN", "COPYING", "NOTICE"))


def _from_npm(modules: Path) -> Iterator[tuple[str, str]]:
    """The widget manager's bundle holds its dependencies, so every installed package is listed."""
    lock = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))
    for place, entry in lock["packages"].items():
        folder = modules.parent / place
        if place and folder.is_dir():
            files = sorted(f for f in folder.iterdir() if f.is_file() and _is_licence(f.name))
            name = f"{place.rpartition('node_modules/')[2]} {entry['version']}"
            texts = (file.read_text(encoding="utf-8", errors="replace") for file in files)
            yield f"{name} ({entry.get('license', 'see below')})", "\n".join(texts)


def _named(package: Distribution) -> str:
    fields = ("License-Expression", "License")
    return "\n".join(text for field in fields for text in package.metadata.get_all(field) or ())


def _from_python(wheel: Path, further: list[str]) -> Iterator[tuple[str, str]]:
    for name in dict.fromkeys((*LIBRARIES, *_THEME, *further)):
        package = distribution(name)
        files = (file for file in package.files or () if _is_licence(file.name))
        paths = (Path(str(file.locate())) for file in files)
        texts = [p.read_text(encoding="utf-8", errors="replace") for p in paths if p.is_file()]
        yield f"{name} {package.version}", "\n".join(texts) or _named(package)
    with ZipFile(wheel) as numpy:
        names = [n for n in numpy.namelist() if ".dist-info/" in n and _is_licence(Path(n).name)]
        licences = "\n".join(numpy.read(name).decode(errors="replace") for name in names)
    yield " ".join(wheel.name.split("-")[:2]), licences


def notices(modules: Path, wheel: Path, further: list[str]) -> str:
    """Write every notice as one text. Packages with the same licence text share it."""
    owners: dict[str, list[str]] = {}
    own = "Crownbook", (ROOT / "LICENSE").read_text(encoding="utf-8")
    for name, text in (own, *_from_python(wheel, further), *_from_npm(modules)):
        owners.setdefault(text.strip() or "Under the licence named.", []).append(name)
    sections = ("\n".join(["=" * 78, *names, "", text, ""]) for text, names in owners.items())
    return "\n".join([_INTRODUCTION, *sections])
