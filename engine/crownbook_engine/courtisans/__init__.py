"""Courtisans: raise some families in the Queen's favour, and ruin the rest."""

from .words import moves, position, rules  # noqa: F401 (they register the game's sentences)

__all__: list[str] = []
