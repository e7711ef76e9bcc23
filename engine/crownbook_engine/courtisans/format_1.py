"""Saves of format 1 hold each move in words. These are those words, and they never change."""

from ..core.protocol import Move, State
from .model.moves import Eliminate, EliminateSpy, Play

_FAMILIES = ("Butterfly", "Toad", "Nightingale", "Hare", "Stag", "Carp")
_ROLES = ("Courtier", "Noble", "Guard", "Spy", "Assassin")
_CARDS = [f"{family} {role}" for family in _FAMILIES for role in _ROLES]
_PLACES = ["above the mat", "below the mat", *(f"in front of player {n}" for n in range(1, 6))]


def _words(move: Move) -> str:
    if isinstance(move, Play | Eliminate):
        verb = "Play" if isinstance(move, Play) else "Eliminate"
        return f"{verb} the {_CARDS[move.card]} {_PLACES[move.place]}"
    return f"Eliminate Spy {move.number}" if isinstance(move, EliminateSpy) else "Spare everyone"


def moves_meant(state: State, words: str) -> list[Move]:
    """Find the legal move that had these words, if there is one."""
    return [move for move in state.moves() if _words(move) == words]
