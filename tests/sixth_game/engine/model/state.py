"""The state: a position, joined to the modules that play, show and write it."""

from .codec import write
from .events import events
from .moves import Deal
from .position import Position
from .refusals import objection
from .transition import after
from .view import HighCardView


class HighCardState(Position):
    def play(self, move):
        if refusal := objection(self, move):
            raise refusal
        return after(self, move)

    def events(self, move):
        return events(self, move)

    def shown(self, move):
        return Deal(None) if isinstance(move, Deal) else move

    def view(self, seat):
        return HighCardView.of(self, seat)

    def onlooker(self, seat):
        return HighCardView.of(self, seat, onlooker=True)

    def to_text(self):
        return write(self)
