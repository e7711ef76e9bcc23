"""Crypt: bid dice for treasure, and risk losing them when you bid high."""

from .words import moves, position, rules  # noqa: F401 (they register the game's sentences)

__all__: list[str] = []
