"""What a position holds, and what can be read off it. `state.py` completes the class."""

from dataclasses import dataclass
from fractions import Fraction

from crownbook_engine.core.protocol import CHANCE, State

from .moves import Choose, Deal
from .pieces import CARDS


@dataclass(frozen=True, repr=False)
class Position(State):
    """`cards` has each seat's card, then the card that each would swap for."""

    first: int
    cards: tuple = ()
    swaps: tuple = ()
    players = 2

    @property
    def to_move(self):
        if len(self.cards) < len(CARDS):
            return CHANCE
        return (self.first + len(self.swaps)) % 2 if len(self.swaps) < 2 else None

    def place_of(self, seat):
        turn = (seat - self.first) % 2
        return seat + 2 * (self.swaps[turn : turn + 1] == (True,))

    def card_of(self, seat):
        return self.cards[self.place_of(seat)]

    @property
    def winners(self):
        return (max((0, 1), key=self.card_of),) if self.to_move is None else ()

    def moves(self):
        return (Choose(False), Choose(True)) if self.to_move in (0, 1) else ()

    def chances(self):
        left = [card for card in CARDS if card not in self.cards]
        return [(Deal(card), Fraction(1, len(left))) for card in left]

    def sample(self, rng):
        return rng.choice(self.chances())[0]
