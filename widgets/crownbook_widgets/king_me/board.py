"""King Me! on the table: what each touch does, and what stays on show between moves."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.king_me.model.castle import THRONE, TOP_FLOOR, WAITING
from crownbook_engine.king_me.model.moves import NO, YES, Place, Raise, Vote
from crownbook_engine.king_me.model.pieces import EVERYONE
from crownbook_engine.king_me.model.refusals import not_now, not_one_level
from crownbook_engine.king_me.model.view import KingMeView

from ..charts.odds_panel import OddsPanel
from ..kit.actions import pick
from ..play.board import Board, Drawing, Scene
from .drawing import Picture
from .marks import mark
from .odds import odds

_VETO_SECONDS, _CORONATION_SECONDS = 2.2, 12.0


@dataclass(frozen=True)
class KingMeBoard(Board[KingMeView]):
    """``held`` is the character picked up, and ``lens`` the rival whose likely card is pinned.

    ``tells`` draws beliefs on the pieces, and ``counting`` the rivals' No cards.
    """

    held: int | None = None
    lens: int | None = None
    tells: bool = True
    counting: bool = False

    @property
    def draft(self) -> Hashable:
        return self.held

    def draw(self, view: KingMeView, scene: Scene) -> Drawing:
        scene = replace(scene, marks=mark(scene.advised, view.table.castle, scene.names))
        return Picture(view, scene, self.held, self.lens, self.tells, self.counting).draw()

    def touch(self, view: KingMeView, verb: str, detail: str) -> tuple[Self, Sequence[Move]]:
        table = view.table
        number = pick(detail, EVERYONE)
        if verb == "vote" and detail in {"yes", "no"}:
            return self, [YES if detail == "yes" else NO]
        if verb == "count":
            return replace(self, counting=not self.counting), []
        if verb == "lens" and number in view.rivals:
            return replace(self, lens=None if number == self.lens else number), []
        if verb == "floor" and self.held is not None and number is not None and number <= THRONE:
            return self._put_down(self.held, table.castle[self.held], number)
        if verb == "hold" and number is not None and table.stage == "climbing":
            return replace(self, held=number if table.castle[number] <= TOP_FLOOR else None), []
        if verb != "who" or number is None:
            return self, []
        if table.stage != "placing":
            return self, [Raise(number)]
        if table.castle[number] != WAITING:
            raise not_now(table)
        return replace(self, held=None if number == self.held else number), []

    def _put_down(self, who: int, level: int, target: int) -> tuple[Self, Sequence[Move]]:
        if level == WAITING:
            return self, [Place(who, target)]
        if target == level:
            return self.at_rest(), []
        if target != level + 1:
            raise not_one_level(who)
        return self, [Raise(who)]

    def odds(self, view: KingMeView, names: Names) -> Generator[OddsPanel | None, None, None]:
        return odds(view, names, self.held)

    def dwell(self, event: Event, *, is_last: bool) -> float:
        if event.kind == "election" and event.facts["election"].vetoes:
            return _VETO_SECONDS
        return (
            _CORONATION_SECONDS if event.kind == "score" and event.position and not is_last else 0
        )

    def at_rest(self) -> Self:
        return replace(self, held=None)

    def pause(self, move: Move | None) -> float:
        return 0.3 if isinstance(move, Vote) else 0.9
