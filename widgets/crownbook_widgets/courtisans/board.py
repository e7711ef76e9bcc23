"""The board: pick a card up, and touch a place."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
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
from .drawing import Picture
from .odds import live_odds


@dataclass(frozen=True)
class CourtisansBoard(Board[CourtisansView]):
    """``aids`` shows previews, and ``forecasts`` adds the end of the game to the live odds.

    ``lifted`` is the place in the hand of the card picked up. ``moved`` is whether the latest
    cards were played on this board, so that they should stand out, and ``strikes`` are the last
    round's eliminations, each with its turn.
    """

    aids: bool = True
    forecasts: bool = True
    lifted: int | None = None
    moved: bool = False
    strikes: tuple[tuple[int, Event], ...] = ()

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
        return 1.1 if event.kind in {"last_card", "turn_up"} else 0

    def at_rest(self) -> Self:
        return replace(self, lifted=None)

    def pause(self, move: Move | None) -> float:
        return 0.9

    def draw(self, view: CourtisansView, scene: Scene) -> Drawing:
        picture = Picture(view, scene, self._lifted_in(view), aids=self.aids, moved=self.moved)
        return picture.draw([event for _, event in self.strikes])

    def odds(self, view: CourtisansView, names: Names) -> Generator[OddsPanel | None, None, None]:
        return live_odds(view, names, forecasts=self.forecasts)
