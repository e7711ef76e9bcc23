"""What one seat knows."""

from dataclasses import dataclass, replace

from crownbook_engine.core.protocol import View

from .pieces import CARDS
from .position import Position


@dataclass(frozen=True, repr=False)
class HighCardView(View):
    seat: int
    masked: Position

    @classmethod
    def of(cls, position, seat, *, onlooker=False):
        own = () if onlooker else (seat, position.place_of(seat))
        seen = range(4) if position.to_move is None else own
        cards = tuple(card if at in seen else None for at, card in enumerate(position.cards))
        return cls(seat, replace(position, cards=cards))

    @property
    def to_move(self):
        return self.masked.to_move

    def moves(self):
        return self.masked.moves() if self.to_move == self.seat else ()

    def redeal(self, rng):
        unseen = [card for card in CARDS if card not in self.masked.cards]
        rng.shuffle(unseen)
        return replace(self.masked, cards=tuple(card or unseen.pop() for card in self.masked.cards))
