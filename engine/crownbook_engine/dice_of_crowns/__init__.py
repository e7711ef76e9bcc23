"""Dice of Crowns: push your luck for three crowns before three daggers find you."""

from .analysis.solved import solo_win_chance
from .words import moves, position, rules  # noqa: F401 (they register the game's sentences)

__all__ = ["solo_win_chance"]
