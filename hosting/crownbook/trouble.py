"""Failures that the command reports in one line, and programs run so that they fail that way."""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path


class Trouble(Exception):
    """Something that the user can mend. The message gives the cause, then the remedy."""


def run(
    command: Sequence[str | Path],
    failure: str,
    remedy: str,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> None:
    """Run a program quietly. If it fails, raise ``Trouble`` with its most telling line."""
    try:
        done = subprocess.run(
            command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise Trouble(f"{failure} ({error}). {remedy}") from error
    if done.returncode:
        lines = [line.strip() for line in (done.stdout + done.stderr).splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower() and "log" not in line.lower()]
        cause = (errors or lines or [f"exit status {done.returncode}"])[-1]
        raise Trouble(f"{failure} ({cause[:240]}). {remedy}")
