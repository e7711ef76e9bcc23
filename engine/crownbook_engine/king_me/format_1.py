"""Saves of format 1 hold moves as English. These are its words, which never change."""

from ..core.protocol import Move, State
from .model.moves import YES, Place, Raise

_NAMES = (
    "Alighiero", "Beatrice", "Clemente", "Dario", "Ernesto", "Fiorello", "Gavino", "Irina",
    "Leonardo", "Merlino", "Natale", "Odessa", "Piero",
)  # fmt: skip


def _words(move: Move) -> str:
    if isinstance(move, Place):
        return f"Place {_NAMES[move.who]} on floor {move.floor}"
    if isinstance(move, Raise):
        return f"Raise {_NAMES[move.who]}"
    return "Vote Yes" if move == YES else "Vote No"


def moves_meant(state: State, words: str) -> list[Move]:
    """Find the legal move that a save meant by some words."""
    return [move for move in state.moves() if _words(move) == words]
