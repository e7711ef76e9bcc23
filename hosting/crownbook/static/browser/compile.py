"""Sort the browser's Python into the snapshot and the archives. This runs in Pyodide.

What every page imports goes to ``/target/core``, which the snapshot is made from. Each game is an
archive, as are the course, the shared code's other files, and NumPy with the modules that only it
needs. Those are bytecode, which starts faster. The rest is source, in an archive no page needs.
"""

import json
import marshal
import pkgutil
import site
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_OURS = ("crownbook_engine", "crownbook_widgets")
_SHARED = {"core", "analysis", "play", "kit", "charts", "teach", "companion", "notebook"}
_NEEDED_LATER = ("difflib", "encodings.cp437", "encodings.ascii", "zipfile")
_UNUSED_FOLDERS = {"tests", "include", "f2py", "_pyinstaller", "_examples"}
_UNUSED_ENDINGS = {".pyi", ".pxd", ".a", ".h", ".c"}
# Words of a game that only its rules page reads, and those that only the build does.
_APART = {"words/rulings.py": "rulings.zip", "words/questions.py": "part-lookup.zip"}
_STDLIB = "python_stdlib.zip"


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _import_ours() -> None:
    for package in _OURS:
        found = pkgutil.walk_packages(
            import_module(package).__path__, f"{package}.", lambda _: None
        )
        for module in found:
            try:
                import_module(module.name)
            except ModuleNotFoundError as missing:
                if missing.name != "numpy":
                    raise


def _import_everything() -> tuple[set[str], set[str]]:
    """List the modules that pages import without NumPy, and those that they import with it."""
    home = site.getsitepackages()[0]
    ZipFile("/source/packages.zip").extractall(home)
    import_module("bridge").Bridge()
    import_module("loader").import_anywidget()
    for name in _NEEDED_LATER:
        import_module(name)
    _import_ours()
    without = set(sys.modules)
    ZipFile("/source/numpy.zip").extractall(home)
    sys.path_importer_cache.clear()
    _import_ours()
    return without, set(sys.modules)


def _archive_for(source: str, path: PurePosixPath, early: set[str], late: set[str]) -> str:
    top, module = path.parts[0], _module(str(path))
    is_inner = top in _OURS and len(path.parts) > 2
    if is_inner and (apart := _APART.get("/".join(path.parts[2:]))):
        return apart
    if is_inner and not (path.parts[1] in _SHARED and path.suffix == ".py"):
        return f"part-{path.parts[1]}.zip"
    if path.suffix == ".py" and module in early:
        return "core"
    return "numpy.zip" if source == "numpy.zip" or module in late else "rest.zip"


def _compiled(name: str, source: bytes, *, terse: bool) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2 if terse else 0)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _sort(early: set[str], late: set[str]) -> None:
    archives: dict[str, ZipFile] = {}
    homes: dict[str, str] = {}

    def write(archive: str, name: str, data: bytes) -> None:
        if archive not in archives:
            archives[archive] = ZipFile(f"/target/{archive}", "w")
        entry = ZipInfo(name)
        entry.external_attr = 0o755 << 16
        archives[archive].writestr(entry, data, ZIP_DEFLATED)

    for source in (_STDLIB, "packages.zip", "numpy.zip"):
        with ZipFile(f"/source/{source}") as files:
            for name in files.namelist():
                path, data, module = PurePosixPath(name), files.read(name), _module(name)
                unused = _UNUSED_FOLDERS.intersection(path.parts) or path.suffix in _UNUSED_ENDINGS
                if unused or name.endswith("/"):
                    continue
                archive = _archive_for(source, path, early, late)
                # A library's module may be wanted without NumPy. One of ours that needs it is not.
                is_twice = archive == "numpy.zip" != source and path.parts[0] not in _OURS
                if path.suffix == ".py" and source != "numpy.zip":
                    homes[module] = "rest.zip" if is_twice else archive
                if is_twice:
                    write("rest.zip", name, data)
                if path.suffix == ".py" and module in late:
                    terse = source != "numpy.zip" and path.parts[0] not in _OURS
                    name, data = f"{name}c", _compiled(name, data, terse=terse)
                if archive != "core":
                    write(archive, name, data)
                if archive == "core" and source == _STDLIB:
                    write("core.zip", name, data)
                elif source == "packages.zip":
                    file = Path("/target/core", name)
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(data)
    for archive_file in archives.values():
        archive_file.close()
    Path("/target/homes.json").write_text(json.dumps(homes), encoding="utf-8")


if __name__ == "__main__":
    _sort(*_import_everything())
