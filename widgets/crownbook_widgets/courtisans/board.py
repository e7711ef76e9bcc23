"""The board: pick a card up, and touch a place."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.core.work import finish
from crownbook_engine.courtisans.model.events import event_of
from crownbook_engine.courtisans.model.moves import SPARE, Eliminate, EliminateSpy, Play
from crownbook_engine.courtisans.model.pieces import DOMAIN
from crownbook_engine.courtisans.model.refusals import (
    why_not_pick_up,
    why_not_place,
    why_not_target,
)
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.rules import RULES

from ..charts.odds_panel import OddsPanel
from ..kit.actions import pick
from ..play.board import Board, Drawing, Scene
from .cards import Cards
from .drawing import draw_table
from .marks import mark
from .odds import live_odds
from .preview import previews


@dataclass(frozen=True)
class CourtisansBoard(Board[CourtisansView]):
    """``forecasts`` adds the end of the game to the live odds.

    The odds bring each move's preview. A board that ``is_puzzle`` has none, so it works them out.
    One that ``reminds`` keeps the memory aid on, as its reader did not see their Spies played.
    ``lifted`` is the place in the hand of the card picked up. ``moved`` is whether the latest
    cards were played on this board, so that they should stand out, and ``strikes`` are the last
    round's eliminations, each with its turn.
    """

    forecasts: bool = True
    is_puzzle: bool = False
    lifted: int | None = None
    moved: bool = False
    strikes: tuple[tuple[int, Event], ...] = ()
    reminds: bool = False

    def _aided(self, names: Names) -> Names:
        return replace(names, memory_aid=True) if self.reminds else names

    def _lifted_in(self, view: CourtisansView) -> int | None:
        """Say which card of the hand is picked up. The last one needs no picking up."""
        if view.court.stage != "play":
            return None
        return 0 if len(view.hand) == 1 else self.lifted

    def touch(self, view: CourtisansView, verb: str, detail: str) -> tuple[Self, Sequence[Move]]:
        court = view.court
        if verb == "card" and (at := pick(detail, range(len(view.hand)))) is not None:
            if refusal := why_not_pick_up(court):
                raise refusal
            return replace(self, lifted=None if at == self.lifted else at), []
        if verb == "place" and (place := pick(detail, range(DOMAIN + court.players))) is not None:
            if (refusal := why_not_place(court, place)) or (at := self._lifted_in(view)) is None:
                raise refusal or RULES.refuse("COU-5", "Pick up a card from your hand first.")
            return self.at_rest(), [Play(view.hand[at], place)]
        if verb == "strike" and (at := pick(detail, range(len(court.pieces)))) is not None:
            if refusal := why_not_target(court, at):
                raise refusal
            return self, [court.strike_at(at)]
        return self, [SPARE] if verb == "spare" else []

    def after(self, move: Move, before: CourtisansView, view: CourtisansView) -> Self:
        since = view.court.turn - view.court.players
        strikes = tuple(strike for strike in self.strikes if strike[0] > since)
        if isinstance(move, Eliminate | EliminateSpy):
            strikes += ((before.court.turn, event_of(before.court, move).masked(None)),)
        return replace(self, lifted=None, moved=True, strikes=strikes)

    def dwell(self, event: Event, *, is_last: bool) -> float:
        return 1.0 if event.kind in {"last_card", "turn_up"} else 0

    def at_rest(self) -> Self:
        return replace(self, lifted=None)

    def for_puzzle(self) -> Self:
        return replace(self, lifted=None, is_puzzle=True, reminds=True)

    def pause(self, move: Move | None) -> float:
        return 0.9

    def draw(self, view: CourtisansView, scene: Scene) -> Drawing:
        lifted, scene = self._lifted_in(view), replace(scene, names=self._aided(scene.names))
        view = view if scene.names.memory_aid else view.forgetful()
        scene = replace(scene, marks=mark(scene.advised, view, scene.names))
        if self.is_puzzle and scene.live:
            held = None if lifted is None else view.hand[lifted]
            moves = (m for m in view.moves() if not isinstance(m, Play) or m.card == held)
            scene = replace(scene, pins=finish(previews(view, moves, scene.names)))
        cards = Cards(view, scene, lifted, moved=self.moved)
        return draw_table(cards, [event for _, event in self.strikes], reminds=self.reminds)

    def odds(self, view: CourtisansView, names: Names) -> Generator[OddsPanel | None, None, None]:
        return live_odds(view, self._aided(names), forecasts=self.forecasts)
