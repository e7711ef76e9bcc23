"""A game in progress, with no screen."""
