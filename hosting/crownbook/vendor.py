"""Fetch what the site serves beside the book, through npm and pip, by pinned hash."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .cache import cached, fingerprint
from .sources import HERE, ROOT
from .trouble import Trouble, run

_NODE = "22.12.0"
_OLDEST_NODE = 18
_WASM_PYTHON = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_NUMPY_PIN = HERE / "numpy-wasm.txt"
_RETRY = "Check the network connection and run the command again."


def _is_usable(node: str) -> bool:
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = version.lstrip("v").partition(".")[0]
    return major.isdigit() and int(major) >= _OLDEST_NODE


def _install_node(folder: Path) -> None:
    print("Fetching Node.js, which this machine lacks…", flush=True)
    run(
        [sys.executable, "-m", "nodeenv", "--prebuilt", "--force", f"--node={_NODE}", folder],
        f"Node.js {_OLDEST_NODE} or later, with npm, is not on PATH and could not be downloaded",
        "Install it from nodejs.org or your package manager, then run the command again.",
    )


def node_tool(name: str) -> tuple[str, dict[str, str]]:
    """Find ``node`` or ``npm``, with the environment to run it in. Fetch Node if there is none."""
    path, node = os.environ.get("PATH", ""), shutil.which("node")
    if not (node and shutil.which("npm") and _is_usable(node)):
        own = cached("node", _NODE, _install_node) / ("Scripts" if os.name == "nt" else "bin")
        path = f"{own}{os.pathsep}{path}"
    tool = shutil.which(name, path=path)
    if tool is None:
        raise Trouble(f"Node.js came without {name}. Install it from nodejs.org and try again.")
    return tool, {**os.environ, "PATH": path}


def node_modules() -> Path:
    """Return the npm packages that ``package-lock.json`` pins."""
    pins = [ROOT / "package.json", ROOT / "package-lock.json"]

    def install(folder: Path) -> None:
        npm, env = node_tool("npm")
        print("Fetching the browser runtime (once)…", flush=True)
        for pin in pins:
            shutil.copy(pin, folder)
        command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        run(command, "npm could not download the browser runtime", _RETRY, cwd=folder, env=env)

    return cached("npm", fingerprint(pins), install) / "node_modules"


def _pinned_numpy() -> str:
    return _NUMPY_PIN.read_text(encoding="utf-8").partition("numpy==")[2].split()[0]


def numpy_wheel() -> Path:
    """Return the NumPy wheel for the browser: the pinned one or, if that is gone, the newest."""

    def download(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        pip += [*_WASM_PYTHON, "--dest", str(folder)]
        failure = "pip could not download NumPy for the browser"
        try:
            run([*pip, "--require-hashes", "-r", _NUMPY_PIN], failure, _RETRY)
        except Trouble as trouble:
            if "No matching distribution" not in str(trouble):  # a wrong hash, for one
                raise
            run([*pip, "--pre", f"numpy!={_pinned_numpy()}"], failure, _RETRY)

    return next(cached("numpy", fingerprint([_NUMPY_PIN]), download).glob("*.whl"))


@contextmanager
def numpy_on_trial() -> Iterator[Path]:
    """Lend the wheel to a build. An unpinned one is announced, and kept only if the build works."""
    wheel, pinned = numpy_wheel(), _pinned_numpy()
    version = wheel.name.split("-")[1]
    if version != pinned:
        news = f"NumPy {pinned} for the browser is no longer offered."
        print(f"{news} Checking and using {version}, the newest, which is not pinned.", flush=True)
    try:
        yield wheel
    except Trouble:
        if version != pinned:
            shutil.rmtree(wheel.parent)
        raise
