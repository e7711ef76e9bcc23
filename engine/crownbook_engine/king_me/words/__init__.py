"""The game in English."""
