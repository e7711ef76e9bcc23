"""The state: a position, joined to the modules that play, tell and write it."""

from typing import Self

from ...core.events import Event
from ...core.protocol import Move, OpenView
from .codec import write
from .events import events
from .position import Position
from .refusals import checked
from .transition import after


class ToCourtState(Position):
    """A game of To Court the King. It has no secrets."""

    __slots__ = ()

    def play(self, move: Move) -> Self:
        return after(self, checked(self, move))

    def events(self, move: Move) -> list[Event]:
        return events(self, move)

    def view(self, seat: int) -> OpenView[Self]:
        return OpenView(seat, self)

    def to_text(self) -> str:
        return write(self)


ToCourtView = OpenView[ToCourtState]
