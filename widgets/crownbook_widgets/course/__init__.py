"""The course in probability. Each page imports its own module, and so only the games it uses."""

from importlib import import_module
from types import ModuleType

PAGES = ("beliefs", "binomial", "counting", "drawing", "python", "simulation", "trees")


def __getattr__(name: str) -> ModuleType:
    """Import a page's module when it is first asked for."""
    if name not in PAGES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.pages.{name}")
