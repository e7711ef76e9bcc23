"""Run the book or its tests from a checkout, with nothing installed but Python 3.11 or later.

python3 run.py               serve the book
python3 run.py test [ARGS]   lint, type-check and test; with ARGS, run only pytest on them
python3 run.py lab           open the notebooks in JupyterLab
python3 run.py COMMAND ...   run any `crownbook` command
"""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
OLDEST_PYTHON = (3, 11)


def set_up(extra: str) -> None:
    """Install the project into ``.venv`` at the pinned versions, unless that is done already."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp, wanted = VENV / f"installed{extra}", sha256(pins + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv (once; this takes a minute or two)…", flush=True)
    if not any(BIN.glob("pip*")) and subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    options = ["-q", "--no-compile", "-c", "constraints.txt"]
    install = [PYTHON, "-m", "pip", "install", *options, "-e", f".{extra}"]
    done = subprocess.run(install, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        errors = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        cause = errors[-1].strip() if errors else f"exit status {done.returncode}"
        sys.exit(f"pip could not install the packages ({cause}). Check the network and try again.")
    stamp.write_text(wanted)


def test(arguments: list[str]) -> int:
    """Run every check, even after one fails."""
    set_up("[dev]")
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["tests.lint_javascript"],
    ]
    in_parallel = ["--numprocesses=auto", "--maxprocesses=4", "--durations=30"]
    commands = [*([] if arguments else checks), ["pytest", *(arguments or in_parallel)]]
    return max(abs(subprocess.call([PYTHON, "-m", *command], cwd=ROOT)) for command in commands)


def main(arguments: list[str]) -> int:
    """Set up what a command needs, then run it."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Crownbook needs Python 3.11 or later. Install it, and run this with it.")
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    if not arguments or arguments[0].startswith("--port"):
        arguments = ["serve", *arguments]
    if arguments[0] in {"-h", "--help"}:
        print(__doc__)
        return 0
    if arguments[0] == "test":
        return test(arguments[1:])
    if arguments[0] == "lab":
        set_up("[lab]")
        command = [PYTHON, "-m", "jupyterlab", str(ROOT / "book/index.ipynb"), *arguments[1:]]
    else:
        set_up("")
        command = [PYTHON, "-m", "crownbook", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
