"""What one seat may know: the position with every unseen card and mission blanked out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ...core.protocol import Move, Mover, View, check_seat
from .missions import COLOURS, SECRET
from .pieces import FACE_DOWN, HIDDEN, ROLE, SIX, SPY, card_of
from .position import Position


@dataclass(frozen=True, slots=True, repr=False)
class CourtisansView(View):
    """``court`` is blanked out, and its ``stock`` is every card that the seat has not seen.

    The seat remembers the Spies that it played itself. Its own moves can be tried on ``court``.
    """

    seat: int
    court: Position

    @property
    def to_move(self) -> Mover:
        return self.court.to_move

    @property
    def hand(self) -> tuple[int, ...]:
        """The seat's cards."""
        return self.court.hands[self.seat]

    @property
    def missions(self) -> tuple[int, ...]:
        """The seat's missions."""
        return self.court.missions[self.seat]

    def unseen_spies(self) -> tuple[int, ...]:
        """Count each family's Spies that the seat has not seen, wherever they may be."""
        return tuple(self.court.stock.count(card_of(family, SPY)) for family in SIX)

    def moves(self) -> Sequence[Move]:
        return self.court.moves() if self.to_move == self.seat else ()

    def after(self, move: Move) -> "CourtisansView":
        """Try one of the seat's own moves, learning nothing from it."""
        return CourtisansView(self.seat, self.court.play(move))

    def forgetful(self) -> "CourtisansView":
        """Leave out the seat's memory: its own face-down Spies become as unknown as any other."""
        court = self.court
        pieces, unseen = list(court.pieces), list(court.stock)
        for at in court.spies():
            if pieces[at].card != FACE_DOWN and (pieces[at].gone or court.stage != "over"):
                unseen.append(pieces[at].card)
                pieces[at] = pieces[at]._replace(card=FACE_DOWN)
        stock = tuple(sorted(unseen))
        return CourtisansView(self.seat, replace(court, pieces=tuple(pieces), stock=stock))

    def redeal(self, rng: Random) -> Position:
        court = self.court
        spies = [card for card in court.stock if ROLE[card] == SPY]
        rng.shuffle(spies)
        pieces = tuple(
            piece._replace(card=spies.pop()) if piece.card == FACE_DOWN else piece
            for piece in court.pieces
        )
        rest = spies + [card for card in court.stock if ROLE[card] != SPY]
        rng.shuffle(rest)
        hands = tuple(
            tuple(sorted(rest.pop() if card == HIDDEN else card for card in hand))
            for hand in court.hands
        )
        spare = [[m for m in colour if m not in self.missions] for colour in COLOURS]
        for colour in spare:
            rng.shuffle(colour)
        missions = tuple(
            tuple(spare[at].pop() if m == SECRET else m for at, m in enumerate(held))
            for held in court.missions
        )
        stock = tuple(sorted(rest))
        return replace(court, pieces=pieces, hands=hands, missions=missions, stock=stock)


def view_of(court: Position, seat: int, *, knows_own: bool = True) -> CourtisansView:
    """Blank out what a seat cannot know. The end shows the missions, and the Spies in play."""
    seat = check_seat(seat, court.players)
    knower = seat if knows_own else None
    over, unseen = court.stage == "over", list(court.stock)
    pieces, hands, missions = list(court.pieces), list(court.hands), list(court.missions)
    for at, piece in enumerate(pieces):
        if ROLE[piece.card] == SPY and piece.by != knower and (piece.gone or not over):
            unseen.append(piece.card)
            pieces[at] = piece._replace(card=FACE_DOWN)
    for rival in range(court.players):
        if rival != knower and not over:
            unseen += hands[rival]
            hands[rival] = (HIDDEN,) * len(hands[rival])
            missions[rival] = (SECRET,) * len(missions[rival])
    blanked = tuple(pieces), tuple(hands), tuple(missions), tuple(sorted(unseen))
    seen = type(court)(court.rules, court.stage, court.turn, court.done, *blanked)
    return CourtisansView(seat, seen)
