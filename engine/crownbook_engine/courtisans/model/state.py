"""A position and its legal moves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Literal

from ...core.protocol import CHANCE, Move, Mover, State
from .missions import COLOURS, SECRET
from .moves import DEALS, PLAYS, SPARE, Deal, DealMission, Eliminate, EliminateSpy, Play, Spare
from .pieces import (
    ABOVE,
    ASSASSIN,
    BELOW,
    DOMAIN,
    FACE_DOWN,
    GUARD,
    HAND,
    HIDDEN,
    ROLE,
    SPY,
    TURNS_EACH,
    Piece,
    area_of,
)
from .refusals import refuse
from .scoring import Score, Tally, leaders

if TYPE_CHECKING:
    from .view import CourtView

Stage = Literal["deal", "mission", "play", "strike", "over"]
Hands = tuple[tuple[int, ...], ...]
TABLE, OWN, RIVAL = 1, 2, 4
"""The three areas of a turn, as the bits of ``Court.done``."""
ALL_AREAS = TABLE | OWN | RIVAL


def area_bit(place: int, seat: int) -> int:
    """Say which of a seat's three areas a place is in."""
    return TABLE if place < DOMAIN else OWN if place == DOMAIN + seat else RIVAL


def _open_places(players: int, seat: int, done: int) -> tuple[int, ...]:
    return tuple(p for p in range(DOMAIN + players) if not done & area_bit(p, seat))


OPEN_PLACES = {
    (players, seat, done): _open_places(players, seat, done)
    for players in TURNS_EACH
    for seat in range(players)
    for done in range(ALL_AREAS + 1)
}


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def _with(rows: Hands, seat: int, row: tuple[int, ...]) -> Hands:
    return (*rows[:seat], row, *rows[seat + 1 :])


@dataclass(frozen=True, slots=True)
class Rules:
    """What stays fixed all game. An ``arranged`` position was laid out, not played into."""

    players: int
    first: int = 0
    double_nobles: bool = True
    arranged: bool = False


@dataclass(frozen=True, slots=True)
class Court(State):
    """A position. ``pieces`` are in the order played, and ``turn`` counts finished turns.

    The pile and the boxed cards are one unshuffled ``stock``, from which chance deals at need:
    nobody can tell that from a pile shuffled beforehand.
    """

    rules: Rules
    stage: Stage
    turn: int
    done: int
    pieces: tuple[Piece, ...]
    hands: Hands
    missions: Hands
    stock: tuple[int, ...]

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def seat(self) -> int:
        """The seat whose turn it is, or is about to be."""
        return (self.rules.first + self.turn) % self.rules.players

    @property
    def turns_left(self) -> int:
        """The turns not yet finished, over all seats."""
        return self.rules.players * TURNS_EACH[self.rules.players] - self.turn

    def turns_for(self, seat: int) -> int:
        """Count one seat's unfinished turns."""
        return len(range((seat - self.seat) % self.players, self.turns_left, self.players))

    @property
    def pile(self) -> int:
        """The cards in the draw pile."""
        owed = sum(HAND - len(hand) for hand in self.hands) if self.stage == "deal" else 0
        return HAND * max(0, self.turns_left - self.players) + owed

    @property
    def to_move(self) -> Mover:
        stage = self.stage
        if stage == "play" or stage == "strike":
            return (self.rules.first + self.turn) % self.rules.players
        return None if stage == "over" else CHANCE

    @property
    def open_places(self) -> tuple[int, ...]:
        """The places that can still take a card this turn."""
        return OPEN_PLACES[self.rules.players, self.seat, self.done]

    def tally(self) -> Tally:
        """Add up the cards in play."""
        return Tally.of(self.pieces, self.players, double_nobles=self.rules.double_nobles)

    def scores(self) -> list[Score]:
        """Itemise each seat's score, as if the game ended now."""
        tally = self.tally()
        return [tally.score(seat, missions) for seat, missions in enumerate(self.missions)]

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(score.total for score in self.scores()) if self.stage == "over" else ()

    def spies(self) -> list[int]:
        """List where the Spies are in ``pieces``: Spy 1 first, eliminated ones included."""
        return [at for at, piece in enumerate(self.pieces) if ROLE[piece.card] == SPY]

    def victims(self) -> dict[Move, int]:
        """Map each move of the Assassin just played to where its victim is in ``pieces``."""
        return dict(victims_among(self.pieces))

    def moves(self) -> Sequence[Move]:
        if self.stage == "play":
            places = self.open_places
            hand = dict.fromkeys(self.hands[self.seat])
            return [PLAYS[card][place] for card in hand for place in places]
        return [SPARE, *self.victims()] if self.stage == "strike" else ()

    def _missions_left(self) -> tuple[int, list[int]]:
        """Find the seat that is owed a mission, and the missions that it could get."""
        seat = next(seat for seat, held in enumerate(self.missions) if len(held) < len(COLOURS))
        dealt = {mission for held in self.missions for mission in held}
        return seat, [m for m in COLOURS[len(self.missions[seat])] if m not in dealt]

    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        if self.stage == "deal":
            copies = Counter(self.stock).items()
            return [(DEALS[card], Fraction(number, len(self.stock))) for card, number in copies]
        if self.stage == "mission":
            left = self._missions_left()[1]
            return [(DealMission(mission), Fraction(1, len(left))) for mission in left]
        return ()

    def sample(self, rng: Random) -> Move:
        if self.stage == "deal":
            return DEALS[rng.choice(self.stock)]
        if self.stage == "mission":
            return DealMission(rng.choice(self._missions_left()[1]))
        raise ValueError("Nothing is being dealt now.")

    def play(self, move: Move) -> "Court":
        stage = self.stage
        if stage == "play" and type(move) is Play:
            card, place = move.card, move.place
            held = type(card) is int and card in self.hands[self.seat]
            if held and type(place) is int and place in self.open_places:
                return self._place(card, place)
        elif stage == "deal" and type(move) is Deal:
            if type(move.card) is int and move.card in self.stock:
                return self._deal(move.card)
        elif stage == "strike" and type(move) in {Spare, Eliminate, EliminateSpy}:
            if move == SPARE:
                return self._carry_on(self.pieces, self.hands, self.done)
            if found := [at for strike, at in victims_among(self.pieces) if strike == move]:
                return self._eliminate(found[-1])
        elif stage == "mission" and type(move) is DealMission:
            seat, left = self._missions_left()
            if type(move.mission) is int and move.mission in left:
                missions = _with(self.missions, seat, (*self.missions[seat], move.mission))
                stage = "play" if len(missions[-1]) == len(COLOURS) else stage
                return replace(self, stage=stage, missions=missions)
        raise refuse(self, move)

    def _deal(self, card: int) -> "Court":
        hands, seat = self.hands, 0
        while len(hands[seat]) == HAND:
            seat += 1
        hands = _with(hands, seat, tuple(sorted((*hands[seat], card))))
        stage: Stage = "deal"
        if len(hands[seat]) == HAND and (self.turn or seat == len(hands) - 1):
            stage = "play" if self.turn else "mission"
        stock = _without(self.stock, card)
        return Court(self.rules, stage, self.turn, 0, self.pieces, hands, self.missions, stock)

    def _place(self, card: int, place: int) -> "Court":
        seat = self.seat
        pieces = (*self.pieces, Piece(card, place, seat))
        hands = _with(self.hands, seat, _without(self.hands[seat], card))
        done = self.done | area_bit(place, seat)
        if ROLE[card] == ASSASSIN and next(victims_among(pieces), None):
            return replace(self, stage="strike", done=done, pieces=pieces, hands=hands)
        return self._carry_on(pieces, hands, done)

    def _eliminate(self, at: int) -> "Court":
        pieces = (*self.pieces[:at], self.pieces[at]._replace(gone=True), *self.pieces[at + 1 :])
        return self._carry_on(pieces, self.hands, self.done)

    def _carry_on(self, pieces: tuple[Piece, ...], hands: Hands, done: int) -> "Court":
        stage: Stage = "play"
        turn = self.turn
        if done == ALL_AREAS:
            left, turn, done = self.turns_left - 1, turn + 1, 0
            stage = "deal" if left >= len(hands) else "play" if left else "over"
        return Court(self.rules, stage, turn, done, pieces, hands, self.missions, self.stock)

    def shown(self, move: Move) -> Move:
        match move:
            case Play(card, place) if ROLE[card] == SPY:
                return Play(FACE_DOWN, place)
            case Deal():
                return Deal(HIDDEN)
            case DealMission():
                return DealMission(SECRET)
        return move

    def view(self, seat: int) -> "CourtView":
        from .view import view_of

        return view_of(self, seat)

    def to_text(self) -> str:
        from .codec import write

        return write(self)


def victims_among(pieces: tuple[Piece, ...]) -> Iterator[tuple[Move, int]]:
    """Yield each way for the last piece, an Assassin, to strike, with its victim."""
    area, spies = area_of(pieces[-1].place), 0
    sides = (ABOVE, BELOW) if area == ABOVE else (area,)
    for at, (card, place, _, gone) in enumerate(pieces[:-1]):
        role = ROLE[card]
        spies += role == SPY
        if place in sides and not gone and role != GUARD:
            yield EliminateSpy(spies) if role == SPY else Eliminate(card, place), at
