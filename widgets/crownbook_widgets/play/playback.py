"""The one playback: it shows a move's events one at a time."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from crownbook_engine.core.events import Event

from ..kit.part import Host
from ..kit.scheduler import Job
from .board import Board


class Playback:
    """``event`` is on show, and ``coming`` follow it. ``tempo`` scales every pause.

    The events that were shown last, together, are a ``beat``, and ``beats`` counts those.
    """

    def __init__(self, host: Host) -> None:
        self._host, self.tempo, self.has_sound = host, 1.0, False
        self.beat: list[Event] = []
        self.beats = 0
        self.event: Event | None = None
        self.coming: list[Event] = []
        self._then: Callable[[], None] | None = None

    def start(self, events: Sequence[Event], board: Board[Any], then: Callable[[], None]) -> None:
        """Dwell on those events that the board asks to, and ``then`` carry on."""
        self.coming, self._then = list(events), then
        if seconds := self._advance(board):
            self._host.jobs.stop_all()
            self._host.jobs.start("playback", lambda: self._run(board, seconds))
        else:
            self.skip()

    def _advance(self, board: Board[Any]) -> float:
        if self.coming:
            self.beat, self.beats = [], self.beats + 1
        while self.coming:
            self.event = self.coming.pop(0)
            self.beat.append(self.event)
            if seconds := board.dwell(self.event, is_last=not self.coming):
                return seconds
        return 0

    def _run(self, board: Board[Any], seconds: float) -> Job:
        while seconds:
            yield seconds * self.tempo
            seconds = self._advance(board)
            self._host.changed()
        self.skip()

    def stop(self) -> None:
        """Drop what is left to show, and what was to follow."""
        self._host.jobs.stop("playback")
        self.event, self.coming, self._then = None, [], None

    def skip(self) -> None:
        """Go to the end, and carry on."""
        then = self._then
        self.stop()
        if then:
            then()

    def flights(self) -> str | None:
        """List the beat's journeys for the front end: each piece's id, source and last target."""
        found: list[list[str]] = []
        for piece in (piece for event in self.beat for piece in event.pieces):
            begun = next((f for f in found if (f[0], f[2]) == (piece.id, piece.source)), None)
            if begun:
                begun[2] = piece.target
            else:
                found.append([piece.id, piece.source, piece.target])
        journeys = [flight for flight in found if flight[1] != flight[2]]
        return json.dumps(journeys, separators=(",", ":")) if journeys else None
