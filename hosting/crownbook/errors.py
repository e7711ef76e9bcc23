"""Failures that the command reports in one line, and programs run so that they fail that way."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

RETRY = "Check the network connection and run the command again."


class UserError(Exception):
    """Something that the user can mend. The message gives the cause, then the remedy."""


def capture(command: Sequence[str | Path], **options: Any) -> subprocess.CompletedProcess[str]:
    """Run a program, and keep what it prints."""
    options |= {"encoding": "utf-8", "errors": "replace"}
    return subprocess.run(command, capture_output=True, **options)


def run(command: Sequence[str | Path], failure: str, remedy: str, **options: Any) -> None:
    """Run a program quietly. If it fails, raise ``UserError`` with its most telling line."""
    try:
        done = capture(command, **options)
    except OSError as error:
        raise UserError(f"{failure} ({error}). {remedy}") from error
    if done.returncode:
        lines = [line.strip() for line in (done.stdout + done.stderr).splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower() and "log" not in line.lower()]
        cause = (errors or lines or [f"exit status {done.returncode}"])[-1]
        raise UserError(f"{failure} ({cause[:240]}). {remedy}")
