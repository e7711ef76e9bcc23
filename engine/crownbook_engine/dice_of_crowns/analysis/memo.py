"""Calculations that are done once, and lose nothing when they are dropped halfway."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from ...core.work import Work

P = ParamSpec("P")
T = TypeVar("T")

_begun: dict[Hashable, Work[Any]] = {}
_done: dict[Hashable, Any] = {}


def shared(calculate: Callable[P, Work[T]]) -> Callable[P, Work[T]]:
    """Make every call with the same arguments advance one calculation, and keep its result."""

    @wraps(calculate)
    def join(*args: P.args, **keywords: P.kwargs) -> Work[T]:
        key = (calculate, args, tuple(keywords.items()))
        while key not in _done:
            # Taken out while it runs, so that an interrupted calculation starts afresh.
            work = _begun.pop(key, None) or calculate(*args, **keywords)
            try:
                next(work)
            except StopIteration as end:
                _done[key] = end.value
            else:
                _begun[key] = work
                yield
        result: T = _done[key]
        return result

    return join


def forget() -> None:
    """Drop every result, for tests and benchmarks."""
    _begun.clear()
    _done.clear()
