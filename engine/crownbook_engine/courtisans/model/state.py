"""The state: a position, joined to the modules that play, show and write it."""

from typing import Self

from ...core.events import Event
from ...core.protocol import Move
from .codec import write
from .events import ending, event_of
from .missions import SECRET
from .moves import SPARE, Deal, DealMission, Eliminate, EliminateSpy, Play, Spare
from .pieces import FACE_DOWN, HIDDEN, ROLE, SPY
from .position import Position, victims_among
from .refusals import why_not
from .transition import deal_card, deal_mission, play_card, settle_strike
from .view import CourtisansView, view_of


class CourtisansState(Position):
    """A game of Courtisans, secrets included."""

    __slots__ = ()

    def play(self, move: Move) -> Self:
        stage = self.stage
        if stage == "play" and type(move) is Play:
            card, place, seat = move.card, move.place, self.seat
            held = type(card) is int and card in self.hands[seat]
            if held and type(place) is int and place in self.open_places:
                return play_card(self, seat, card, place)
        elif stage == "deal" and type(move) is Deal:
            if type(move.card) is int and move.card in self.stock:
                return deal_card(self, move.card)
        elif stage == "strike" and type(move) in {Spare, Eliminate, EliminateSpy}:
            if move == SPARE:
                return settle_strike(self, None)
            if found := [at for strike, at in victims_among(self.pieces) if strike == move]:
                return settle_strike(self, found[-1])
        elif stage == "mission" and type(move) is DealMission:
            seat, left = self.missions_left()
            if type(move.mission) is int and move.mission in left:
                return deal_mission(self, seat, move.mission)
        raise why_not(self, move)

    def events(self, move: Move) -> list[Event]:
        after = self.play(move)
        return [event_of(self, move), *(ending(after) if after.stage == "over" else ())]

    def shown(self, move: Move) -> Move:
        match move:
            case Play(card, place) if ROLE[card] == SPY:
                return Play(FACE_DOWN, place)
            case Deal():
                return Deal(HIDDEN)
            case DealMission():
                return DealMission(SECRET)
        return move

    def view(self, seat: int) -> CourtisansView:
        return view_of(self, seat)

    def onlooker(self, seat: int) -> CourtisansView:
        return view_of(self, seat, knows_own=False)

    def to_text(self) -> str:
        return write(self)
