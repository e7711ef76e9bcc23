"""Find or fetch Node.js, and the npm packages that the pages use."""

import os
import shutil
import sys
from pathlib import Path

from .cache import cached, fingerprint
from .errors import RETRY, UserError, capture, run
from .sources import ROOT

MINISEARCH = "minisearch/dist/es/index.js"
_NODE = "22.12.0"
_OLDEST_NODE = 18


def _is_usable(node: str) -> bool:
    major = capture([node, "--version"]).stdout.lstrip("v").partition(".")[0]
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
        raise UserError(f"Node.js came without {name}. Install it from nodejs.org and try again.")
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
        run(command, "npm could not download the browser runtime", RETRY, cwd=folder, env=env)

    return cached("npm", fingerprint(pins), install) / "node_modules"


def minisearch() -> Path | None:
    """Find the search library for widgets in a kernel, which call this as an entry point."""
    try:
        return node_modules() / MINISEARCH
    except UserError as error:
        print(f"The rules cannot be asked: {error}", file=sys.stderr)
        return None
