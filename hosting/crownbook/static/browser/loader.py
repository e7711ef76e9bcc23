"""Make the browser's Python ready for its snapshot, and afterwards find modules in archives."""

import gc
import json
import os
import site
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any
from zipfile import ZipFile

HOME = site.getsitepackages()[0]


def install(archive: bytes) -> None:
    """Unpack an archive where imports will find it."""
    ZipFile(BytesIO(archive)).extractall(HOME)
    sys.path_importer_cache.clear()  # `invalidate_caches` would import `importlib.metadata`


def import_anywidget() -> None:
    """Import anywidget without two large libraries, which stay within any other module's reach.

    It wants one to read its own version, and one to hear of edited files, which a page never has.
    """
    metadata, signals = ModuleType("importlib.metadata"), ModuleType("psygnal")
    vars(metadata).update(
        PackageNotFoundError=FileNotFoundError,
        version=lambda name: Path(HOME, f"{name}.dist-info/METADATA").read_text().split()[-1],
    )
    vars(signals).update(
        Signal=lambda *_: SimpleNamespace(connect=lambda _: None, emit=lambda *_: None),
        evented=lambda cls: import_module("psygnal").evented(cls),
    )
    sys.modules.update({module.__name__: module for module in (metadata, signals)})
    import_module("anywidget")
    del sys.modules[metadata.__name__], sys.modules[signals.__name__]


class Fetcher:
    """The last finder asked for a module. It installs the archive that holds it, and waits."""

    fetch: Callable[[str], Any]

    def __init__(self, homes: dict[str, str]) -> None:
        self._homes = homes | {"numpy": "numpy.zip"}
        self.packages: dict[str, str] = {}
        self.installed: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        archive = self._homes.get(name) or self.packages.get(name.partition(".")[0])
        if archive is None or archive in self.installed:
            return None
        install(self.fetch(archive).to_bytes())
        self.installed.add(archive)
        return PathFinder.find_spec(name, path)


def enter(fetcher: Fetcher, packages: str, folder: str) -> None:
    """Move to a page's folder, and learn which archive holds each of the book's packages."""
    fetcher.packages |= json.loads(packages)
    place = Path("/site", folder)
    place.mkdir(parents=True, exist_ok=True)
    os.chdir(place)
    sys.path.insert(0, str(place))


def refuse_the_outside(event: str, _details: object) -> None:
    """As an audit hook, refuse what Pyodide can do under Node but not in a browser."""
    if event in {"os.system", "socket.connect", "socket.getaddrinfo"}:
        raise OSError("a page can neither run programs nor open connections")


def prepare(homes_file: str) -> Fetcher:
    """Import all that every page needs. The snapshot keeps memory but no files, so forget those."""
    homes: dict[str, str] = json.loads(Path(homes_file).read_text(encoding="utf-8"))
    import_anywidget()
    for name in [name for name, archive in homes.items() if archive == "core"]:
        import_module(name)
        del homes[name]
    for name, module in list(sys.modules.items()):
        if getattr(module, "__file__", None) and "__path__" in vars(module):
            module.__path__ = [f"{HOME}/{name.replace('.', '/')}"]
    sys.path[:] = [HOME]
    sys.path_importer_cache.clear()
    vars(sys.modules["zipimport"])["_zip_directory_cache"].clear()
    fetcher = Fetcher(homes)
    sys.meta_path.append(fetcher)
    gc.collect()
    return fetcher
