"""What a position holds, and what can be read off it. ``state.py`` completes the class."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Literal

from ...core.protocol import CHANCE, Move, Mover, State
from .castle import (
    EMPTY,
    PLACING_FLOORS,
    ROOM,
    ROUNDS,
    THRONE,
    WAITING,
    Castle,
    climbers,
    leaders,
    on,
)
from .moves import NO, PLACES, RAISES, YES, Deal, Election, Round, Step, Vote
from .pieces import CARDS, Card, Deck

Stage = Literal[
    "dealing",
    "placing",
    "climbing",
    "voting",
    "crowned",  # the cards are on show, and the next deal will clear the castle
    "over",
]
HIDDEN = -1
"""Stands in a view for a goal card that is face down."""


@dataclass(frozen=True, slots=True, repr=False)
class Position(State):
    """A position. ``goals`` has each seat's place in ``deck``, and ``noes`` its No cards.

    ``turn`` is the seat to place or climb, and from a candidacy on, the crown holder. ``votes``
    are face down, clockwise from that seat. ``story`` is the round's public record since the
    castle stood as ``opening``. A round joins ``past`` as soon as it has a King.
    """

    deck: Deck
    past: tuple[Round, ...]
    goals: tuple[int, ...]
    noes: tuple[int, ...]
    stage: Stage
    turn: int
    castle: Castle = EMPTY
    opening: Castle = EMPTY
    story: tuple[Step | Election, ...] = ()
    votes: tuple[bool | None, ...] = ()

    @property
    def players(self) -> int:
        return len(self.noes)

    @property
    def has_king(self) -> bool:
        """Whether the round on the table is finished."""
        return self.stage in {"crowned", "over"}

    @property
    def round(self) -> int:
        """The round on the table, from 1."""
        return len(self.past) + (not self.has_king)

    @property
    def is_last_round(self) -> bool:
        """Whether a score of nothing is worth 33."""
        return self.round == ROUNDS

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points from finished rounds."""
        return tuple(sum(done.scores[seat] for done in self.past) for seat in range(self.players))

    @property
    def candidate(self) -> int | None:
        """The character on the throne."""
        return self.castle.index(THRONE) if THRONE in self.castle else None

    @property
    def crown(self) -> int | None:
        """The seat that last put a candidate up in this round, as far as the record shows."""
        if THRONE in self.castle:
            return self.turn
        return next((e.seat for e in reversed(self.story) if isinstance(e, Election)), None)

    @property
    def to_move(self) -> Mover:
        if self.stage in {"climbing", "placing"}:
            return self.turn
        if self.stage == "voting":
            return (self.turn + len(self.votes)) % len(self.noes)
        return None if self.stage == "over" else CHANCE

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.totals, self.castle, self.cards) if self.stage == "over" else ()

    @property
    def cards(self) -> list[Card]:
        """Each seat's goal card, in a position that hides none."""
        return [self.deck[goal] for goal in self.goals]

    def opening_noes(self) -> list[int]:
        """Count each seat's No cards at the start of the round's record."""
        spent = [seat for past in self.story if isinstance(past, Election) for seat in past.vetoes]
        return [held + spent.count(seat) for seat, held in enumerate(self.noes)]

    def voter_has_no(self) -> bool:
        """Tell whether the next seat to vote holds a No."""
        return self.noes[(self.turn + len(self.votes)) % len(self.noes)] > 0

    def undealt(self) -> list[int]:
        """List the places in the deck of the cards that are not known to have been dealt."""
        gone = {*self.goals, *(goal for done in self.past for goal in done.goals)}
        return [card for card in range(CARDS) if card not in gone]

    def moves(self) -> list[Move]:
        castle = self.castle
        if self.stage == "climbing":
            return [RAISES[who] for who in climbers(castle)]
        if self.stage == "placing":
            floors = [floor for floor in PLACING_FLOORS if castle.count(floor) < ROOM]
            return [PLACES[who][floor] for who in on(castle, WAITING) for floor in floors]
        if self.stage == "voting":
            return [YES, NO] if self.voter_has_no() else [YES]
        return []

    def chances(self) -> list[tuple[Move, Fraction]]:
        cards = self.undealt() if self.to_move is CHANCE else []
        return [(Deal(card), Fraction(1, len(cards))) for card in cards]

    def sample(self, rng: Random) -> Move:
        if self.to_move is not CHANCE:
            raise ValueError("No goal card is due to be dealt.")
        return Deal(rng.choice(self.undealt()))

    def shown(self, move: Move) -> Move:
        if isinstance(move, Vote):
            return Vote(None)
        return Deal(None) if isinstance(move, Deal) else move
