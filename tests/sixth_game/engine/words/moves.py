"""Each move as an order."""

from crownbook_engine.core.words import move_words

from ..model.moves import Deal, HighCardMove
from .names import CARD_NAMES


@move_words.register(HighCardMove)
def order(move, names):
    if isinstance(move, Deal):
        return f"Deal the {CARD_NAMES.get(move.card, 'next card')}"
    return "Swap" if move.swap else "Stand"
