"""The state: a position, joined to the modules that play, show and write it."""

from typing import Self

from ...core.events import Event
from ...core.protocol import Move, check_seat
from .codec import write
from .events import events
from .moves import Deal
from .position import Position
from .refusals import objection
from .transition import Flow
from .view import CryptView, look


class CryptState(Position):
    """A game of Crypt at one moment."""

    __slots__ = ()

    def play(self, move: Move) -> Self:
        if refusal := objection(self, move):
            raise refusal
        return Flow(self, None).after(move)

    def events(self, move: Move) -> list[Event]:
        return events(self, move)

    def shown(self, move: Move) -> Move:
        if isinstance(move, Deal) and len(self.row) >= self.setup.up:
            return Deal(move.kind, 0)
        return move

    def view(self, seat: int) -> CryptView:
        seat = check_seat(seat, self.players)
        return CryptView(seat, look(self, seat))

    def onlooker(self, seat: int) -> CryptView:
        return CryptView(check_seat(seat, self.players), look(self, None))

    def to_text(self) -> str:
        return write(self)
