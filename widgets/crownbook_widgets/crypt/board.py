"""The board: which move each touch means, and how long each step stays on show."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.crypt.model.cards import KINDS
from crownbook_engine.crypt.model.claims import bids_of, closed
from crownbook_engine.crypt.model.moves import DECLINE, RECOVER, SHOW_IDOLS, Steal
from crownbook_engine.crypt.model.pieces import Action
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.model.refusals import against_collector
from crownbook_engine.crypt.model.view import CryptView

from ..charts.odds_panel import OddsPanel
from ..kit.actions import pick
from ..play.board import Board, Drawing, Scene
from .bidding import Bidding
from .drawing import draw
from .flipping import Flipping
from .marks import mark
from .odds import odds_panels
from .seats import VERBS

_BUTTONS: dict[str, Move] = {"recover": RECOVER, "pass": DECLINE}
_COLLECTORS = {verb: kind for kind, verb in VERBS.items()}
_SECONDS = {"roll": 1.5, "reroll": 1.3, "haunt": 1.3, "tie": 1.5, "rest": 1.1, "idols": 1.3}
_UNTOLD = frozenset({"deal", "top", "settle"})


@dataclass(frozen=True)
class CryptBoard(Board[CryptView]):
    """A lesson may lay out only some of the ``collectors``, and is then brief throughout.

    ``seat`` watched the last move. Its own bids lie on their cards already, and are not dwelt on.
    """

    bidding: Bidding = field(default_factory=Bidding)
    collectors: Sequence[int] = KINDS
    seat: int | None = field(default=None, compare=False)
    flipping: Flipping | None = None

    @property
    def draft(self) -> Hashable:
        return self.bidding.bids

    def at_rest(self) -> Self:
        return replace(self, bidding=Bidding(), flipping=None)

    def after(self, move: Move, before: CryptView, view: CryptView) -> Self:
        return replace(self.at_rest(), seat=view.seat)

    def dwell(self, event: Event, *, is_last: bool) -> float:
        if event.kind == "bid" and event.seat == self.seat:
            return 0
        return 0 if is_last or event.kind in _UNTOLD else _SECONDS.get(event.kind, 0.8)

    def pause(self, move: Move | None) -> float:
        return 0.9

    def draw(self, view: CryptView, scene: Scene) -> Drawing:
        scene = replace(scene, marks=mark(scene.advised, view.table, scene.names))
        return draw(view, scene, self.bidding, self.collectors, self._flipping(view.table))

    def odds(self, view: CryptView, names: Names) -> Generator[OddsPanel | None, None, None]:
        yield from odds_panels(view, self.bidding.bids, brief=len(self.collectors) < len(KINDS))

    def touch(self, view: CryptView, verb: str, detail: str) -> tuple[Self, Sequence[Move]]:
        table, flipping = view.table, self._flipping(view.table)
        if flipping and verb == "flip":
            return replace(self, flipping=flipping.touch(table, detail)), ()
        if flipping and verb == "pay":
            return self.at_rest(), [flipping.move(table)]
        if table.stage == "idols":
            return self, ()
        if not (moves := self._moves(table, verb, detail)):
            return replace(self, bidding=self.bidding.touch(table, verb, detail), flipping=None), ()
        action = moves[0]
        if isinstance(action, Action) and action in table.actions() and table.has_choice(action):
            is_open = flipping and flipping.action == action
            return self if is_open else replace(self, flipping=Flipping.begin(table, action)), ()
        return self.at_rest(), moves

    def _flipping(self, table: Position) -> Flipping | None:
        """Give the choice being made. Idol B's opens by itself."""
        if table.stage == "idols" and not self.flipping:
            return Flipping.begin(table, SHOW_IDOLS)
        return self.flipping

    def _moves(self, table: Position, verb: str, detail: str) -> Sequence[Move]:
        if verb in _BUTTONS:
            return [_BUTTONS[verb]]
        if verb == "confirm":
            return closed(table, tuple(bids_of(self.bidding.bids)))
        actions, slot = table.actions(), pick(detail, range(len(table.row)))
        may_steal = any(isinstance(action, Steal) for action in actions)
        if slot is not None and (verb == "steal" or (verb == "card" and may_steal)):
            return [Steal(slot)]
        if verb not in _COLLECTORS:
            return []
        offered = [action for action in actions if action.collector == _COLLECTORS[verb]]
        if not offered:
            raise against_collector(table, _COLLECTORS[verb])
        return [next((a for a in offered if a.code == f"{verb}:{detail}"), offered[0])]
