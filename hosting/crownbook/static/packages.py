"""Pack installed pure-Python packages for the browser, one archive each."""

import re
from dataclasses import dataclass
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from ..cache import cached, fingerprint
from ..cells.render import FIGURE_SCRIPT
from ..errors import UserError
from .runtime import LIBRARIES

# Any page may come to need these: they run cells and set Markdown.
ALWAYS = ("ipython", "markdown-it-py", "mdit-py-plugins")
# In the runtime already, or only for a terminal.
_LEFT_OUT = {canonicalize_name(name) for name in (*LIBRARIES, "numpy", "crownbook", "jedi")}
_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
_UNUSED = re.compile(
    r"(^|/)(\.\.|__pycache__|tests|labextension)/|\.(pyi|so|pyd|dylib)$|plotly\.min\.js$"
)
_DOCSTRING = re.compile(rb'(?<=:\n)( +)r?""".*?"""', re.DOTALL)


@dataclass(frozen=True)
class Package:
    """An ``archive``, the top-level ``modules`` in it, and the packages that it ``needs``."""

    archive: Path
    modules: tuple[str, ...]
    needs: tuple[str, ...]


def _plotly_file(name: str, data: bytes) -> bytes:
    """Most of Plotly is its widget's script, and reference text that a page never reads."""
    if name.endswith("widgetbundle.js"):
        return FIGURE_SCRIPT.encode()
    return _DOCSTRING.sub(rb'\1""', data) if name.startswith("plotly/graph_objs/") else data


def _pack(name: str, installed: Distribution) -> Package:
    places = (file.as_posix() for file in installed.files or ())
    files = sorted(
        place
        for place in places
        if not _UNUSED.search(place) and (".dist-info/" not in place or place.endswith("/METADATA"))
    )
    paths = [Path(str(installed.locate_file(place))) for place in files]
    stamps = [f"{path} {path.stat().st_size} {path.stat().st_mtime}" for path in paths]

    def make(folder: Path) -> None:
        with ZipFile(folder / "draft", "w") as archive:
            for place, path in zip(files, paths, strict=True):
                data = (
                    _plotly_file(place, path.read_bytes())
                    if name == "plotly"
                    else path.read_bytes()
                )
                archive.writestr(ZipInfo(place), data, ZIP_DEFLATED)
            if name == "plotly":  # it only asks nbformat's version, and that needs compiled code
                archive.writestr(ZipInfo("nbformat.py"), '__version__ = "5"\n')
        (folder / "draft").rename(folder / f"{name}-{fingerprint([folder / 'draft'])}.zip")

    folder = cached(
        "package", fingerprint([Path(__file__), FIGURE_SCRIPT, *stamps]), make, kept=200
    )
    modules = {
        place.partition("/")[0].removesuffix(".py") for place in files if place.endswith(".py")
    }
    wanted = map(Requirement, installed.requires or ())
    needs = (r.name for r in wanted if not r.marker or r.marker.evaluate(_BROWSER))
    return Package(
        next(folder.iterdir()), tuple(sorted(modules)), tuple(map(canonicalize_name, needs))
    )


def check_listed(entry: str) -> str:
    """Return the name of a package in a book's list, if a browser can have it."""
    said = f"_config.yml lists {entry} under crownbook.packages"
    try:
        wanted = Requirement(entry)
        installed = distribution(wanted.name)
    except InvalidRequirement as error:
        raise UserError(f"{said}, which is not a package's name. Write it as for pip.") from error
    except PackageNotFoundError as error:
        raise UserError(f"{said}, which is not installed. Run `pip install {entry}`.") from error
    name = canonicalize_name(wanted.name)
    if not wanted.specifier.contains(installed.version, prereleases=True):
        raise UserError(
            f"{said}, but {installed.version} is installed. Run `pip install '{entry}'`."
        )
    if name not in _LEFT_OUT and "purelib: false" in (installed.read_text("WHEEL") or "").lower():
        remedy = "Take it off the list; cells that use it will keep their built output."
        raise UserError(f"{said}, which has compiled code that a browser cannot run. {remedy}")
    return name


def packages(listed: list[str]) -> dict[str, Package]:
    """Pack IPython, Plotly and a book's own list, with everything that they need."""
    found: dict[str, Package] = {}
    waiting = [*ALWAYS, "plotly", *map(check_listed, listed)]
    while waiting:
        name = waiting.pop()
        if name not in found and name not in _LEFT_OUT:
            try:
                found[name] = _pack(name, distribution(name))
            except PackageNotFoundError:
                continue  # this machine does without it, and the proof shows whether a browser can
            waiting += found[name].needs
    return dict(sorted(found.items()))


def with_needs(names: set[str], found: dict[str, Package]) -> dict[str, Package]:
    """Pick some packages, and all that they need."""
    more = names | {need for name in names & found.keys() for need in found[name].needs}
    return (
        {n: p for n, p in found.items() if n in names} if more == names else with_needs(more, found)
    )
