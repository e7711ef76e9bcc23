"""Who may see what: one screen's share of a match."""

from collections.abc import Sequence

from ..core.protocol import Move, View
from .match import Match


class Screen:
    """Presents a match to the people at some ``seats``, and by default to all of them.

    Where several share it in a game with secrets, a seat's view is shown only from when that
    person lifts the curtain until it falls again.
    """

    def __init__(self, match: Match, seats: Sequence[int] | None = None) -> None:
        self.match, self.seats = match, match.people if seats is None else seats
        self._has_curtain = bool(match.game.secrets) and len(self.seats) > 1
        self._holder: int | None = None

    @property
    def curtain(self) -> int | None:
        """The person who must take the screen before any more is shown, if there is one."""
        seat = self.match.now.state.to_move
        if not self._has_curtain or seat is None:
            return None
        if isinstance(seat, int) and seat in self.seats:
            return None if seat == self._holder else seat
        return self.seats[0] if self._holder is None else None

    def lift_curtain(self) -> None:
        """Hand the screen to the person whom it waits for."""
        if self.curtain is not None:
            self._holder = self.curtain

    def drop_curtain(self) -> None:
        """Take the screen from whoever has it. Nobody's view is shown until the next lift."""
        self._holder = None

    @property
    def watcher(self) -> int:
        """The seat whose view is on show."""
        if self._holder is not None:
            return self._holder
        for step in reversed(self.match.steps if len(self.seats) > 1 else ()):
            if isinstance(seat := step.state.to_move, int) and seat in self.seats:
                return seat
        return self.seats[0] if self.seats else 0

    @property
    def view(self) -> View:
        """The position as that seat sees it."""
        return self.match.now.state.view(self.watcher)

    @property
    def may_move(self) -> bool:
        """Whether it is the turn of the person who has this screen."""
        is_here = self.match.now.state.to_move in self.seats
        return is_here and self.curtain is None and not self.match.request

    def play(self, moves: Sequence[Move]) -> None:
        """Make that person's moves."""
        if not self.may_move:
            raise ValueError("Nobody at this screen is to move.")
        self.match.play(moves)

    def ask_back(self, at: int) -> None:
        """Ask to take a move back, in the name of whoever is known to have the screen."""
        asker = self._holder if self._has_curtain else self.watcher
        self.match.ask_back(at, None if self.match.is_over and len(self.seats) > 1 else asker)
