"""The state: a position, joined to the modules that play, show and write it."""

from .codec import write
from .events import events_of
from .position import Position
from .transition import play
from .view import view_of


class KingMeState(Position):
    """A whole game of King Me! at one moment."""

    __slots__ = ()
    play = play
    events = events_of
    view = view_of
    to_text = write
