"""Rewrite the browser's archives with bytecode for just the modules that pages import.

This runs in Pyodide. Bytecode starts faster but is larger, so the rest stays as source.
"""

import marshal
import pkgutil
import site
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNUSED_FOLDERS = {"tests", "include", "f2py", "_pyinstaller", "_examples"}
_UNUSED_ENDINGS = {".pyi", ".pxd", ".a", ".h", ".c"}


def _import_everything() -> set[str]:
    """Import all that a page may, and return those files' names within their archives."""
    home = site.getsitepackages()[0]
    for name in ("packages.zip", "numpy.zip"):
        ZipFile(f"/source/{name}").extractall(home)
    import_module("bridge").Bridge()
    for package in ("crownbook_engine", "crownbook_widgets"):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {file.removeprefix(f"{home}/").rpartition(".zip/")[2] for file in files}


def _repack(source: Path, target: Path, imported: set[str]) -> None:
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            path, data = PurePosixPath(name), old.read(name)
            if _UNUSED_FOLDERS.intersection(path.parts) or path.suffix in _UNUSED_ENDINGS:
                continue
            compiled = name in imported and path.suffix == ".py"
            if compiled:
                code = compile(data, name, "exec", dont_inherit=True)
                data = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            entry = ZipInfo(f"{name}c" if compiled else name)
            entry.external_attr = 0o755 << 16
            new.writestr(entry, data, ZIP_DEFLATED)


if __name__ == "__main__":
    modules = _import_everything()
    for archive in Path("/source").iterdir():
        _repack(archive, Path("/target", archive.name), modules)
