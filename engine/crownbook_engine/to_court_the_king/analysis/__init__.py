"""Odds, bots and advice."""
