"""The states: positions, joined to the modules that play, tell and write them."""

from abc import abstractmethod
from typing import Self

from ...core.events import Event
from ...core.protocol import Move, OpenView
from .codec import write_solo, write_table
from .events import events
from .position import Position, TablePosition
from .refusals import objection, solo_objection
from .solo_position import SoloPosition
from .solo_transition import SoloTurn
from .transition import Draft, Ending, Turn


class _Playable(Position):
    __slots__ = ()

    @abstractmethod
    def _draft(self, move: Move, log: list[Event] | None) -> Draft[Self]:
        """Carry a move out on a working copy, or raise ``IllegalMove``."""

    def play(self, move: Move) -> Self:
        return self._draft(move, None).position()

    def events(self, move: Move) -> list[Event]:
        steps: list[Event] = []
        return events(self, steps, self._draft(move, steps).position())

    def ending(self, move: Move) -> Ending | None:
        """Say how a move ends the turn, if it does."""
        return self._draft(move, None).ending


class CrownsState(TablePosition, _Playable):
    """The game for two to six."""

    __slots__ = ()

    def _draft(self, move: Move, log: list[Event] | None) -> Draft[Self]:
        if not self.allows(move):
            raise objection(self, move)
        return Turn(self, log).play(move)

    def to_text(self) -> str:
        return write_table(self)


class SoloState(SoloPosition, _Playable):
    """The game against Uncle Varrick."""

    __slots__ = ()

    def _draft(self, move: Move, log: list[Event] | None) -> Draft[Self]:
        if not self.allows(move):
            raise solo_objection(self, move)
        return SoloTurn(self, log).play(move)

    def to_text(self) -> str:
        return write_solo(self)


AnyState = CrownsState | SoloState
CrownsView = OpenView[AnyState]
