"""A position, and what can be read off it. ``state.py`` completes the class."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Literal

from ...core.protocol import CHANCE, Move, Mover, State
from .missions import COLOURS
from .moves import DEALS, PLAYS, SPARE, DealMission, Eliminate, EliminateSpy
from .pieces import ABOVE, BELOW, DOMAIN, GUARD, HAND, ROLE, SPY, TURNS_EACH, Played, area_of
from .scoring import Score, Tally, leaders

Stage = Literal["deal", "mission", "play", "strike", "over"]
Hands = tuple[tuple[int, ...], ...]
TABLE, OWN, RIVAL = 1, 2, 4
"""The three areas of a turn, as the bits of ``Position.done``."""
ALL_AREAS = TABLE | OWN | RIVAL


def area_bit(place: int, seat: int) -> int:
    """Say which of a seat's three areas a place is in."""
    return TABLE if place < DOMAIN else OWN if place == DOMAIN + seat else RIVAL


OPEN_PLACES = {
    (players, seat, done): tuple(p for p in range(DOMAIN + players) if not done & area_bit(p, seat))
    for players in TURNS_EACH
    for seat in range(players)
    for done in range(ALL_AREAS + 1)
}


@dataclass(frozen=True, slots=True)
class Rules:
    """What stays fixed all game. An ``arranged`` position was laid out, not played into."""

    players: int
    first: int = 0
    double_nobles: bool = True
    arranged: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Position(State):
    """A position. ``pieces`` are in the order played, and ``turn`` counts finished turns.

    The pile and the boxed cards are one unshuffled ``stock``, from which chance deals at need:
    nobody can tell that from a pile shuffled beforehand.
    """

    rules: Rules
    stage: Stage
    turn: int
    done: int
    pieces: tuple[Played, ...]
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
    def drawer(self) -> int:
        """The seat that is dealt the next card."""
        seat = 0
        while len(self.hands[seat]) == HAND:
            seat += 1
        return seat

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

    def reaches(self, place: int) -> bool:
        """Tell whether an Assassin waits to strike in a place's area."""
        return self.stage == "strike" and area_of(place) == area_of(self.pieces[-1].place)

    def strike_at(self, at: int) -> Move:
        """Return the move that would eliminate one of the ``pieces``, legal or not."""
        card, place, _, _ = self.pieces[at]
        if ROLE[card] == SPY:
            return EliminateSpy(self.spies().index(at) + 1)
        return Eliminate(card, place)

    def moves(self) -> Sequence[Move]:
        if self.stage == "play":
            seat = self.seat
            places = OPEN_PLACES[self.rules.players, seat, self.done]
            hand = dict.fromkeys(self.hands[seat])
            return [PLAYS[card][place] for card in hand for place in places]
        return [SPARE, *self.victims()] if self.stage == "strike" else ()

    def missions_left(self) -> tuple[int, list[int]]:
        """Find the seat that is owed a mission, and the missions that it could get."""
        seat = next(seat for seat, held in enumerate(self.missions) if len(held) < len(COLOURS))
        dealt = {mission for held in self.missions for mission in held}
        return seat, [m for m in COLOURS[len(self.missions[seat])] if m not in dealt]

    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        if self.stage == "deal":
            copies = Counter(self.stock).items()
            return [(DEALS[card], Fraction(number, len(self.stock))) for card, number in copies]
        if self.stage == "mission":
            left = self.missions_left()[1]
            return [(DealMission(mission), Fraction(1, len(left))) for mission in left]
        return ()

    def sample(self, rng: Random) -> Move:
        if self.stage == "deal":
            return DEALS[rng.choice(self.stock)]
        if self.stage == "mission":
            return DealMission(rng.choice(self.missions_left()[1]))
        raise ValueError("Nothing is being dealt now.")


def victims_among(pieces: tuple[Played, ...]) -> Iterator[tuple[Move, int]]:
    """Yield each way for the last piece, an Assassin, to strike, with its victim."""
    area, spies = area_of(pieces[-1].place), 0
    sides = (ABOVE, BELOW) if area == ABOVE else (area,)
    for at, (card, place, _, gone) in enumerate(pieces[:-1]):
        role = ROLE[card]
        spies += role == SPY
        if place in sides and not gone and role != GUARD:
            yield EliminateSpy(spies) if role == SPY else Eliminate(card, place), at
