"""King Me! on the table: what each touch does, and what stays on show between moves."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.protocol import Move
from crownbook_engine.king_me.model.castle import THRONE, WAITING
from crownbook_engine.king_me.model.moves import NO, YES, Deal, Election, Place, Raise, Vote
from crownbook_engine.king_me.model.pieces import EVERYONE
from crownbook_engine.king_me.model.refusals import refuse
from crownbook_engine.king_me.model.state import KingView

from ..charts.odds_panel import OddsPanel
from ..play.board import Board, Drawing, Scene
from .drawing import Picture
from .odds import outlook
from .story import lines

_VETO_SECONDS, _CORONATION_SECONDS = 2.2, 12.0


def _last_election(view: KingView) -> Election | None:
    """Find the election whose cards are still face up."""
    table = view.table
    last = table.story[-1] if table.story else None
    return last if isinstance(last, Election) and table.stage != "voting" else None


@dataclass(frozen=True)
class KingBoard(Board[KingView]):
    """``held`` is the character picked up, and ``lens`` the rival whose likely card is pinned.

    ``tells`` draws beliefs on the pieces, and ``counting`` the rivals' No cards. ``moment`` is a
    veto or a coronation that stays on show for a while, though the game has moved on.
    """

    held: int | None = None
    lens: int | None = None
    tells: bool = True
    counting: bool = False
    moment: tuple[KingView, Election | None] | None = None

    @property
    def draft(self) -> Hashable:
        return self.held

    def draw(self, view: KingView, scene: Scene) -> Drawing:
        seen, shown = self.moment or (view, _last_election(view))
        still = self.moment is not None
        return Picture(
            seen, scene, self.held, self.lens, self.tells, self.counting, shown, still
        ).draw()

    def touch(self, view: KingView, verb: str, detail: str) -> tuple[Self, Sequence[Move]]:
        table = view.table
        number = int(detail) if detail in map(str, EVERYONE) else None
        if verb == "vote" and detail in {"yes", "no"}:
            return self, [YES if detail == "yes" else NO]
        if verb == "count":
            return replace(self, counting=not self.counting), []
        if verb == "lens" and number in view.rivals:
            return replace(self, lens=None if number == self.lens else number), []
        if verb == "floor" and self.held is not None and number in range(THRONE + 1):
            return self, [Place(self.held, int(detail))]
        if verb != "who" or number is None:
            return self, []
        if table.stage != "placing":
            return self, [Raise(number)]
        if table.castle[number] != WAITING:
            raise refuse(table, Raise(number))
        return replace(self, held=None if number == self.held else number), []

    def after(self, move: Move, before: KingView, view: KingView) -> Self:
        moment = self.moment if isinstance(move, Deal) else None
        if before.table.has_king:
            moment = before, _last_election(before)
        elif isinstance(move, Vote) and view.table.stage == "climbing":
            moment = before, _last_election(view)
        return replace(self, held=None, moment=moment)

    def narrate(
        self,
        log: tuple[str, ...],
        move: Move,
        before: KingView,
        after: KingView,
        names: Sequence[str],
    ) -> tuple[str, ...]:
        return (*log, *lines(move, before.table, after.table, names))

    def outlook(
        self, view: KingView, names: Sequence[str]
    ) -> Generator[OddsPanel | None, None, None]:
        return outlook(view, names, self.held)

    @property
    def untold(self) -> int:
        return int(self.moment is not None)

    def tell_next(self) -> tuple[Self, float]:
        crowned = self.moment is not None and self.moment[0].table.has_king
        return replace(self, moment=None), _CORONATION_SECONDS if crowned else _VETO_SECONDS

    def at_rest(self) -> Self:
        return replace(self, held=None, moment=None)

    def pause(self, move: Move | None) -> float:
        return 0.3 if isinstance(move, Vote) else 0.7
