"""A position in a few lines."""

from crownbook_engine.core.words import Sketch, sketch

from ..model.position import Position
from ..model.view import HighCardView
from .names import CARD_NAMES

TITLE = "High Card"


@sketch.register(Position)
def _position(now, names):
    dealt = range(min(now.players, len(now.cards)))
    cards = (CARD_NAMES.get(now.card_of(seat), "a face-down card") for seat in dealt)
    return Sketch(TITLE, [f"{names[seat]}: {card}" for seat, card in enumerate(cards)])


@sketch.register(HighCardView)
def _view(view, names):
    return _position(view.masked, names)
