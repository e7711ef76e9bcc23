"""Positions as text."""

from crownbook_engine.core.codec import Unpacker, pack

from .moves import Choose, Deal
from .pieces import CARDS

TAG = "hc"


def write(position):
    cards = [(card, 5) for card in (*position.cards, 0, 0, 0, 0)[:4]]
    swaps = [(swap + 1, 3) for swap in (*position.swaps, -1, -1)[:2]]
    return f"{TAG}1.{pack([(position.first, 2), *cards, *swaps])}"


def read(kind, text):
    fields = Unpacker(text)
    state = kind(fields.take(2))
    for card in filter(None, [fields.take(5) for _ in CARDS]):
        state = state.play(Deal(card))
    for swap in filter(None, [fields.take(3) for _ in range(2)]):
        state = state.play(Choose(swap == 2))
    fields.finish()
    return state
