"""Odds, search and advice, for any game."""
