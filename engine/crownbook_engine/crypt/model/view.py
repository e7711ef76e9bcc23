"""What one seat knows, and full positions that agree with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from ...core.protocol import Move, Mover, View
from .cards import KINDS, OPEN, Card, Face
from .pieces import Seat, Slot
from .position import Position


def recard(state: Position, change: Callable[[Card], Card], deck: list[Face]) -> Position:
    """Change every card that has been dealt. ``deck`` is read afterwards."""
    seats = tuple([Seat(s.ready, s.spent, tuple(map(change, s.cards))) for s in state.seats])
    row = tuple([Slot(change(s.card), s.seat, s.dice, s.effort) for s in state.row])
    discards = tuple(map(change, state.discards))
    return replace(state, seats=seats, row=row, discards=discards, deck=tuple(sorted(deck)))


def look(state: Position, seat: int | None) -> Position:
    """Blank the values that a seat has not seen, and count those cards in with the deck.

    With no seat, only what has lain face up is left.
    """
    unseen, eyes = list(state.deck), OPEN if seat is None else 1 << seat

    def hide(card: Card) -> Card:
        if card.seen & eyes == eyes:
            return card
        unseen.append((card.kind, card.value))
        return Card(card.kind, 0, card.seen)

    return recard(state, hide, unseen)


@dataclass(frozen=True, slots=True, repr=False)
class CryptView(View):
    """A seat's knowledge, laid out as a ``table``.

    On it, a card that the seat has not seen has value 0, and ``deck`` holds every card that it
    has not seen, wherever that lies.
    """

    seat: int
    table: Position

    @property
    def to_move(self) -> Mover:
        return self.table.to_move

    def moves(self) -> Sequence[Move]:
        return self.table.moves() if self.table.to_move == self.seat else ()

    def unseen(self, kind: int) -> list[int]:
        """List the values of a kind that this seat has not seen. Each is as likely as the next."""
        return [value for other, value in self.table.deck if other == kind]

    def redeal(self, rng: Random) -> Position:
        deck = list(self.table.deck)
        pools = [self.unseen(kind) for kind in KINDS]

        def fill(card: Card) -> Card:
            if card.value:
                return card
            pool = pools[card.kind]
            value = pool.pop(rng.randrange(len(pool)))
            deck.remove((card.kind, value))
            return Card(card.kind, value, card.seen)

        return recard(self.table, fill, deck)
