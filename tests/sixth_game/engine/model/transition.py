"""What follows from a legal move."""

from dataclasses import replace

from .moves import Deal


def after(position, move):
    if isinstance(move, Deal):
        return replace(position, cards=(*position.cards, move.card))
    return replace(position, swaps=(*position.swaps, move.swap))
