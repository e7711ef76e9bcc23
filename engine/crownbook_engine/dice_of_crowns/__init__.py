"""Dice of Crowns: push your luck for three crowns before three daggers find you."""

__all__: list[str] = []
