"""High Card: two players each see one of four cards, then stand or swap for an unseen one."""

from .words import moves, position, rules  # noqa: F401 (they register the game's sentences)
