"""Run each page in the browser's Python, under Node, to learn what it fetches and what fails."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from subprocess import TimeoutExpired
from tempfile import TemporaryDirectory
from typing import Any

from ..cache import cached, fingerprint, shelf
from ..errors import UserError, capture
from ..node import node_tool
from .packages import ALWAYS, Package, with_needs
from .prerender import LONGEST_RUN, Prerendered
from .runtime import BROWSER

# Beside the runtime's folder, so that an archive keeps its address when the runtime changes.
PACKAGES = "packages"
_KEPT = 500


@dataclass(frozen=True)
class Proof:
    """The ``archives`` that a page fetched, and the ``failures`` of its code cells, by number."""

    archives: list[str]
    failures: dict[int, str]


def address(archive: Path) -> str:
    """Say where the worker finds an archive, from the runtime's folder."""
    return f"../{PACKAGES}/{archive.name}"


def homes(found: dict[str, Package]) -> dict[str, str]:
    """Say which archive holds each top-level module."""
    return {module: address(p.archive) for p in found.values() for module in p.modules}


def _in_node(runtime: Path, archives: list[Path], jobs: list[dict[str, Any]]) -> list[Any]:
    """Open some pages one after another. The answers stop short at a page that ends Node."""
    node, env = node_tool("node")
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(runtime, Path(scratch, "runtime"))
        task = {"archives": {address(archive): str(archive) for archive in archives}, "jobs": jobs}
        answers = Path(scratch, "answers")
        answers.touch()
        command: list[str | Path] = [node, BROWSER / "pages.mjs", copy, answers]
        try:
            said = capture(command, input=json.dumps(task), env=env, timeout=LONGEST_RUN).stderr
        except TimeoutExpired:
            said = f"it was still running after {LONGEST_RUN // 60} minutes"
        found = [json.loads(line) for line in answers.read_text(encoding="utf-8").splitlines()]
    done = [answer for answer in found if "running" not in answer]
    cell = found[-1].get("running") if found else None
    return [*done, {"fatal": said.strip().rpartition("\n")[2], "cell": cell}][: len(jobs)]


def compiled_ipython(runtime: Path, found: dict[str, Package]) -> Path:
    """Return an archive of all that IPython imports as it starts, as bytecode, which is quicker."""
    needed = with_needs(set(ALWAYS), found)
    archives = [package.archive for package in needed.values()]

    def make(folder: Path) -> None:
        script = (BROWSER / "precompile.py").read_text(encoding="utf-8")
        plan = {"cells": [], "homes": homes(needed)}
        job = {"plan": plan, "script": script, "result": str(folder / "draft")}
        (answer,) = _in_node(runtime, archives, [job])
        if "fatal" in answer:
            cause = f"IPython does not start in the browser's Python ({answer['fatal']})"
            raise UserError(f"{cause}. Install the version that constraints.txt names.")
        (folder / "draft").rename(folder / f"shell-{fingerprint([folder / 'draft'])}.zip")

    key = fingerprint([runtime.name, *(archive.name for archive in archives)])
    return next(cached("ipython", key, make).iterdir())


def prove_pages(
    runtime: Path,
    found: dict[str, Package],
    shell: Path,
    pages: list[Prerendered],
    *,
    wait: bool = True,
) -> dict[str, Proof]:
    """Prove each page, unless the cache has it for these very cells, files and packages.

    Without ``wait``, give only those that it has.
    """
    archives = [shell, *(package.archive for package in found.values())]
    sizes = {address(shell): shell.stat().st_size}
    jobs, keys = {}, {}
    for page in pages:
        name = page.notebook.name
        plan = page.plan() | {"homes": homes(found), "archives": sizes if page.ipython else {}}
        parts = [n for part in page.parts if (runtime / (n := f"part-{part}.zip")).exists()]
        jobs[name] = {"plan": plan, "parts": parts, "root": str(page.notebook.root)}
        keys[name] = fingerprint([runtime.name, json.dumps([plan, parts]), *page.files])
    waiting = [page for page in pages if not (shelf("proof") / keys[page.notebook.name]).is_dir()]
    while waiting and not wait:
        del keys[waiting.pop().notebook.name]
    answers: dict[str, Any] = {}

    def work(share: list[Prerendered]) -> None:
        given = _in_node(runtime, archives, [jobs[page.notebook.name] for page in share])
        for page, answer in zip(share, given, strict=False):
            notebook = page.notebook
            if "fatal" in answer:
                cell = answer["cell"]
                place = notebook.name if cell is None else notebook.place(notebook.code[cell])
                cause = f"{place} stops the browser's Python ({answer['fatal']})"
                raise UserError(f"{cause}. Make it do less, or load its result from a file.")
            answers[notebook.name] = answer

    workers = min(os.cpu_count() or 1, len(waiting))
    with ThreadPoolExecutor(workers or 1) as pool:
        list(pool.map(work, (waiting[at::workers] for at in range(workers))))

    def proof(name: str) -> Proof:
        def keep(folder: Path) -> None:
            (folder / "proof.json").write_text(json.dumps(answers[name]), encoding="utf-8")

        kept = json.loads((cached("proof", keys[name], keep, _KEPT) / "proof.json").read_bytes())
        return Proof(kept["archives"], {int(n): cause for n, cause in kept["failures"].items()})

    return {name: proof(name) for name in sorted(keys, key=lambda name: name in answers)}
