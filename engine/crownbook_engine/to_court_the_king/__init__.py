"""To Court the King: rolls buy courtiers, and courtiers bend the rolls."""

from .analysis.questions import chance
from .words import moves, position, rules  # noqa: F401 (they register the game's sentences)

__all__ = ["chance"]
