"""Read what a button sends: ``verb:detail``, where the detail may hold further parts."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def split(action: str) -> tuple[str, str]:
    """Take the first part off an action."""
    verb, _, detail = action.partition(":")
    return verb, detail


def pick(detail: str, among: Iterable[T]) -> T | None:
    """Find the value that a detail names, if it is on offer. Mind that it may be 0."""
    return next((value for value in among if str(value) == detail), None)
