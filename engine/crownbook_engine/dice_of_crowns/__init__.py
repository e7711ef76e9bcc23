"""Dice of Crowns: push your luck for three crowns before three daggers find you."""

from .analysis.solved import solo_win_chance

__all__ = ["solo_win_chance"]
