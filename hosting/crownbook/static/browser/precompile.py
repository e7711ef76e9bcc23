"""Start IPython, and save each module that it imports as bytecode. This runs in Pyodide."""

import marshal
import site
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_COMMON_USE = """
import asyncio, ipywidgets
from IPython.display import HTML, Math, clear_output
with ipywidgets.Output():
    display(HTML("a"), Math("b"), {1: [2]})
    1 / 0
%time 1
"""


async def precompile(page: Any) -> None:
    """Write the archive to ``/result``."""
    home, before = Path(site.getsitepackages()[0]), {id(m): m for m in sys.modules.values()}
    if '"failure": null' not in (said := await page.run(0, _COMMON_USE)):
        raise RuntimeError(said.rpartition('"failure": ')[2])
    new = (module for module in list(sys.modules.values()) if id(module) not in before)
    files = {Path(file) for module in new if (file := vars(module).get("__file__"))}
    data_files = (file for file in home.glob("IPython/**/*") if file.suffix != ".py")
    extras = [*home.glob("*.dist-info/METADATA"), *(f for f in data_files if f.suffix != ".pyc")]
    with ZipFile("/result", "w") as archive:
        for file in sorted(f for f in {*files, *extras} if f.is_relative_to(home) and f.is_file()):
            name, data = file.relative_to(home).as_posix(), file.read_bytes()
            if file.suffix == ".py":
                is_standard = name.partition("/")[0].removesuffix(".py") in sys.stdlib_module_names
                code = compile(data, name, "exec", dont_inherit=True, optimize=2 * is_standard)
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
