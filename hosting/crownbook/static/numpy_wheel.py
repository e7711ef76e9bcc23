"""Fetch the NumPy that runs in the browser, through pip, by pinned hash."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..cache import cached, fingerprint
from ..errors import RETRY, UserError, run

_WASM_PYTHON = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
NUMPY_PIN = Path(__file__).with_name("numpy-wasm.txt")


def _pinned_numpy() -> str:
    return NUMPY_PIN.read_text(encoding="utf-8").partition("numpy==")[2].split()[0]


def numpy_wheel() -> Path:
    """Return the NumPy wheel for the browser: the pinned one or, if that is gone, the newest."""

    def download(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        pip += [*_WASM_PYTHON, "--dest", str(folder)]
        failure = "pip could not download NumPy for the browser"
        try:
            run([*pip, "--require-hashes", "-r", NUMPY_PIN], failure, RETRY)
        except UserError as error:
            if "No matching distribution" not in str(error):  # a wrong hash, for one
                raise
            run([*pip, "--pre", f"numpy!={_pinned_numpy()}"], failure, RETRY)

    return next(cached("numpy", fingerprint([NUMPY_PIN]), download).glob("*.whl"))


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
    except UserError:
        if version != pinned:
            shutil.rmtree(wheel.parent)
        raise
