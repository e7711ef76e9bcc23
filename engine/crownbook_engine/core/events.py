"""What a move sets off, as data. The log, the playback and screen readers all read these."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self


class Piece(NamedTuple):
    """A piece that goes from the place ``source`` to ``target``, showing ``face``.

    It has the same ``id`` in every event of a game. Pieces that the rules or the table cannot
    tell apart, such as dice or the cards in a hand, share one. An id and a place are never
    secret; the face is, from all but the seats in ``seen_by``, unless that is ``None``.
    """

    id: str
    source: str
    target: str
    face: Any = None
    seen_by: frozenset[int] | None = None

    def masked(self, seat: int | None) -> Self:
        """Blank a face that a seat does not see."""
        return self if self.seen_by is None or seat in self.seen_by else self._replace(face=None)


@dataclass(frozen=True)
class Event:
    """One step of what a move sets off. ``facts`` are whatever else its sentence needs; all public.

    It ``reveals`` if it shows anyone something that was hidden from them. If it ``joins``, it
    shares a line of the log with an event of its kind and seat just before it. ``position`` is
    the table as it stands at this step, where that is not what the whole move leads to: a state,
    or once masked, a view.
    """

    kind: str
    seat: int | None = None
    pieces: tuple[Piece, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    position: Any = None
    reveals: bool = False
    joins: bool = False

    def masked(self, seat: int | None) -> Self:
        """Leave what one seat sees; or, with ``None``, what everyone sees."""
        view = None if seat is None or self.position is None else self.position.view(seat)
        return replace(self, pieces=tuple(p.masked(seat) for p in self.pieces), position=view)
