"""The board: which move each touch means, and the steps that a move sets off."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from crownbook_engine.core.dice import FACES
from crownbook_engine.core.protocol import Move
from crownbook_engine.crypt.model.cards import KINDS, POTTERY
from crownbook_engine.crypt.model.claims import closed
from crownbook_engine.crypt.model.moves import (
    DECLINE,
    END_CLAIM,
    PEEK,
    RECOVER,
    REVIVE,
    Reroll,
    Steal,
)
from crownbook_engine.crypt.model.pieces import can_pay
from crownbook_engine.crypt.model.state import Crypt
from crownbook_engine.crypt.model.view import CryptView

from ..charts.odds_panel import OddsPanel
from ..play.board import Board, Drawing, Scene
from .bidding import Bidding
from .drawing import draw
from .odds import outlook
from .story import Step, steps

_BUTTONS: dict[str, Move] = {"recover": RECOVER, "pass": DECLINE, "peek": PEEK, "revive": REVIVE}
_RECENT = 6


@dataclass(frozen=True)
class CryptBoard(Board[CryptView]):
    """``frames`` are the steps of the latest move, and ``shown`` is the one on show.

    ``recent`` are the steps before those, back to the reader's last move. A lesson may lay out
    only some of the ``collectors``.
    """

    bidding: Bidding = field(default_factory=Bidding)
    frames: tuple[Step, ...] = ()
    shown: int = 0
    recent: tuple[Step, ...] = ()
    collectors: Sequence[int] = KINDS

    @property
    def is_brief(self) -> bool:
        """Whether this is a lesson's table, which leaves out what the lesson does not need."""
        return len(self.collectors) < len(KINDS)

    @property
    def draft(self) -> Hashable:
        return self.bidding.bids

    @property
    def untold(self) -> int:
        return max(0, len(self.frames) - 1 - self.shown)

    @property
    def told(self) -> tuple[Step, ...]:
        """The latest steps that have been shown."""
        return (*self.recent, *self.frames[: self.shown + 1])[-_RECENT:]

    def tell_next(self) -> tuple[Self, float]:
        return replace(self, shown=self.shown + 1), self.frames[self.shown].seconds

    def at_rest(self) -> Self:
        recent = (*self.recent, *self.frames)[-_RECENT:]
        return type(self)(recent=recent, collectors=self.collectors)

    def pause(self, move: Move | None) -> float:
        return 0.9

    def draw(self, view: CryptView, scene: Scene) -> Drawing:
        return draw(self, view, scene)

    def outlook(
        self, view: CryptView, names: Sequence[str]
    ) -> Generator[OddsPanel | None, None, None]:
        yield outlook(view, self.bidding.bids, brief=self.is_brief)

    def narrate(
        self,
        log: tuple[str, ...],
        move: Move,
        before: CryptView,
        after: CryptView,
        names: Sequence[str],
    ) -> tuple[str, ...]:
        return (*log, *(step.words(names) for step in steps(move, before, after)))

    def after(self, move: Move, before: CryptView, view: CryptView) -> Self:
        return replace(self, bidding=Bidding(), frames=(*self.frames, *steps(move, before, view)))

    def touch(self, view: CryptView, verb: str, detail: str) -> tuple[Self, Sequence[Move]]:
        if moves := self._moves(view.table, verb, detail):
            return type(self)(collectors=self.collectors), moves
        return replace(self, bidding=self.bidding.touch(view.table, verb, detail)), ()

    def _moves(self, table: Crypt, verb: str, detail: str) -> Sequence[Move]:
        if verb in _BUTTONS:
            return [_BUTTONS[verb]]
        if verb == "confirm":
            return closed(table, self.bidding.bids) or [END_CLAIM]
        if verb == "reroll":
            effort = int(detail) if detail in map(str, FACES) else min(table.failed, default=6)
            return [Reroll(effort)]
        may_steal = table.stage == "window" and can_pay(
            table.sides, table.seats[table.seat], POTTERY
        )
        if verb == "steal" or (verb == "card" and may_steal):
            hidden = (at for at, slot in enumerate(table.row) if slot.card.face_down)
            known = detail in map(str, range(len(table.row)))
            return [Steal(int(detail) if known else next(hidden, 0))]
        return []
