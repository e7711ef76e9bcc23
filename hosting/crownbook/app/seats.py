"""Who has a place on the Voila server, and until when. A seat is one tab's right to a kernel."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from time import monotonic
from typing import Any, Literal
from uuid import uuid4

# Seconds for which a seat waits: for a connection that was lost, and for a reader's next page.
GRACE = 120
HOLD = 5
# A tab's sockets to its kernel and its browser, and what the server opens for itself.
_FILES_A_TAB = 24
_OWN_FILES = 64
_JUPYTERS_FILES = 4096


@dataclass(eq=False)
class Seat:
    """One tab. ``reader`` is its browser's cookie, which a first visit does not bring yet."""

    reader: str | None
    kernel: str = field(default_factory=lambda: str(uuid4()))
    state: Literal["opening", "connected", "lost", "left"] = "opening"
    until: float = inf
    lines: set[Any] = field(default_factory=set)


class Seats:
    """At most ``most`` seats. A kernel may run for as long as its seat ``is_in_use``."""

    def __init__(self, most: int, clock: Callable[[], float] = monotonic) -> None:
        self._most, self._clock = most, clock
        self._seats: list[Seat] = []

    def _taken(self) -> list[Seat]:
        self._seats = [seat for seat in self._seats if self._clock() < seat.until]
        return self._seats

    def find(self, kernel: str) -> Seat | None:
        """Return a kernel's seat, unless its time is up."""
        return next((seat for seat in self._taken() if seat.kernel == kernel), None)

    def is_in_use(self, kernel: str) -> bool:
        """Tell whether a kernel's tab is there, or may yet come back."""
        return (seat := self.find(kernel)) is not None and seat.state != "left"

    def take(self, reader: str | None) -> Seat | None:
        """Seat a tab: where its browser just left, in a free seat, or where it was cut off."""
        seats = self._taken()
        own = {seat.state: seat for seat in seats if reader and seat.reader == reader}
        if "left" in own:
            seats.remove(own["left"])
        elif len(seats) >= self._most:
            if "lost" not in own:
                return None
            seats.remove(own["lost"])
        seats.append(Seat(reader))
        return seats[-1]

    def is_worth_waiting(self, reader: str | None) -> bool:
        """Tell whether a seat may be about to come free: a held one, or this browser's own."""
        return any(s.state == "left" or (reader and s.reader == reader) for s in self._taken())

    def served(self, seat: Seat) -> None:
        """The page has been sent, and has the grace in which to connect."""
        if seat.state == "opening":
            seat.until = self._clock() + GRACE

    def connect(self, seat: Seat, line: object) -> None:
        """A websocket opened."""
        seat.lines.add(line)
        if seat.state != "left":
            seat.state, seat.until = "connected", inf

    def disconnect(self, seat: Seat, line: object) -> None:
        """A websocket closed. If it was the last, the grace starts now."""
        seat.lines.discard(line)
        if seat.state == "connected" and not seat.lines:
            seat.state, seat.until = "lost", self._clock() + GRACE

    def leave(self, seat: Seat) -> None:
        """The tab is closing, or turning the page: nobody can tell which, so hold its seat."""
        if seat.state != "left":
            seat.state, seat.until = "left", self._clock() + (HOLD if seat.reader else 0)


def make_room(tabs: int) -> int:
    """Raise the limit on open files, and return how many of ``tabs`` it then has room for."""
    if sys.platform == "win32":
        return tabs
    import resource

    def limit() -> tuple[int, int]:
        return resource.getrlimit(resource.RLIMIT_NOFILE)

    needed = _OWN_FILES + _FILES_A_TAB * tabs
    soft, hard = limit()
    if soft == resource.RLIM_INFINITY:
        return tabs
    # macOS has a ceiling below the hard limit that it reports, so go up in steps.
    for wanted in (_JUPYTERS_FILES, needed):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, limit()[0]), hard))
    return max(1, min(tabs, (limit()[0] - _OWN_FILES) // _FILES_A_TAB))
