"""The board: pick a card up, touch a place; and at the end, turn the Spies up one by one."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.protocol import Move
from crownbook_engine.courtisans.model.moves import SPARE, Eliminate, EliminateSpy, Play
from crownbook_engine.courtisans.model.pieces import DOMAIN, ROLE, SPY
from crownbook_engine.courtisans.model.state import Court
from crownbook_engine.courtisans.model.view import CourtView
from crownbook_engine.courtisans.words.rules import RULES

from ..charts.odds_panel import OddsPanel
from ..play.board import Board, Drawing, Scene
from . import story
from .drawing import Picture
from .odds import outlook


def _index(detail: str, limit: int) -> int | None:
    return int(detail) if detail in map(str, range(limit)) else None


@dataclass(frozen=True)
class CourtBoard(Board[CourtView]):
    """``aids`` shows previews, and ``forecasts`` adds the end of the game to the live odds.

    ``lifted`` is the place in the hand of the card picked up.
    ``to_reveal`` counts the Spies still to be turned up, and the score. ``moved`` is whether
    the latest cards were played on this board, so that they should stand out, and
    ``strikes`` are the last round's eliminations, each with the position that it was made in.
    """

    aids: bool = True
    forecasts: bool = True
    lifted: int | None = None
    to_reveal: int = 0
    moved: bool = False
    strikes: tuple[tuple[Move, Court], ...] = ()

    def lifted_at(self, view: CourtView) -> int | None:
        """Say which card of the hand is picked up. The last one needs no picking up."""
        if view.court.stage != "play":
            return None
        return 0 if len(view.hand) == 1 else self.lifted

    def held(self, view: CourtView) -> int | None:
        """Return the card that is picked up."""
        return None if (at := self.lifted_at(view)) is None else view.hand[at]

    @staticmethod
    def strike(view: CourtView, at: int) -> Move:
        """Return the move that would eliminate a piece, legal or not."""
        card, place, _, _ = view.court.pieces[at]
        if ROLE[card] == SPY:
            return EliminateSpy(view.court.spies().index(at) + 1)
        return Eliminate(card, place)

    def touch(self, view: CourtView, verb: str, detail: str) -> tuple[Self, Sequence[Move]]:
        court = view.court
        if verb == "card" and (at := _index(detail, len(view.hand))) is not None:
            if court.stage == "strike":
                court.play(Play(view.hand[at], DOMAIN))  # refused, with what has to come first
            return replace(self, lifted=None if at == self.lifted else at), []
        if verb == "place" and (place := _index(detail, DOMAIN + court.players)) is not None:
            if court.stage == "strike":
                raise RULES.refuse("COU-11", "An Assassin reaches only the area that it is in.")
            if (card := self.held(view)) is None:
                court.play(Play(view.hand[0], place))  # refused if the area has had its card
                raise RULES.refuse("COU-5", "Pick up a card from your hand first.")
            return self.at_rest(), [Play(card, place)]
        if verb == "strike" and (at := _index(detail, len(court.pieces))) is not None:
            if court.stage == "strike" and at == len(court.pieces) - 1:
                raise RULES.refuse("COU-11", "An Assassin cannot eliminate itself.")
            return self, [self.strike(view, at)]
        return self, [SPARE] if verb == "spare" else []

    def after(self, move: Move, before: CourtView, view: CourtView) -> Self:
        over = view.court.stage == "over"
        steps = len(story.spies_in_play(view.court)) + 1 if over else 0
        since = view.court.turn - view.court.players
        strikes = tuple(strike for strike in self.strikes if strike[1].turn > since)
        if isinstance(move, Eliminate | EliminateSpy):
            strikes += ((move, before.court),)
        return replace(self, lifted=None, to_reveal=steps, moved=True, strikes=strikes)

    def narrate(
        self,
        log: tuple[str, ...],
        move: Move,
        before: CourtView,
        after: CourtView,
        names: Sequence[str],
    ) -> tuple[str, ...]:
        return (*log, *story.lines(move, before.court, after.court, names))

    @property
    def untold(self) -> int:
        return self.to_reveal

    def tell_next(self) -> tuple[Self, float]:
        return replace(self, to_reveal=self.to_reveal - 1), 1.1

    def at_rest(self) -> Self:
        return replace(self, lifted=None, to_reveal=0)

    def pause(self, move: Move | None) -> float:
        return 0.9

    def draw(self, view: CourtView, scene: Scene) -> Drawing:
        return Picture(self, view, scene).draw()

    def outlook(
        self, view: CourtView, names: Sequence[str]
    ) -> Generator[OddsPanel | None, None, None]:
        return outlook(view, names, forecasts=self.forecasts)
