"""A position, what one seat sees of it, and the moves that change it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from ...core.protocol import CHANCE, Move, Mover, State, View, check_seat
from .castle import (
    ALLOWANCE,
    EMPTY,
    OUT,
    PLACING_FLOORS,
    ROOM,
    ROUNDS,
    THRONE,
    TOP_FLOOR,
    WAITING,
    Castle,
    climbers,
    leaders,
    left_over,
    moved,
    on,
    score,
)
from .moves import NO, PLACES, RAISES, YES, Deal, Election, Place, Raise, Round, Step, Vote
from .pieces import CARDS, EVERYONE, Card, Deck
from .refusals import refuse

if TYPE_CHECKING:
    from random import Random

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


@dataclass(frozen=True, slots=True)
class KingMe(State):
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
        if self.stage != "over":
            return ()
        return leaders(self.totals, self.castle, [self.deck[goal] for goal in self.goals])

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
            return [YES, NO] if self._voter_has_no() else [YES]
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

    def reveals(self, move: Move) -> bool:
        return isinstance(move, Vote) and len(self.votes) == self.players - 1

    def play(self, move: Move) -> KingMe:
        stage, castle = self.stage, self.castle
        if type(move) is Raise and stage == "climbing":
            level = castle[move.who] if type(move.who) is int and move.who in EVERYONE else OUT
            if level <= TOP_FLOOR and castle.count(level + 1) < ROOM:
                return self._step(move.who, level + 1)
        elif type(move) is Vote and stage == "voting":
            if move.yes is True or (move.yes is False and self._voter_has_no()):
                return self._vote(move.yes)
        elif type(move) is Place and stage == "placing":
            who, floor = move.who, move.floor
            named = type(who) is type(floor) is int and who in EVERYONE and floor in PLACING_FLOORS
            if named and castle[who] == WAITING and castle.count(floor) < ROOM:
                return self._step(who, floor)
        elif type(move) is Deal and self.to_move is CHANCE:
            card = move.card
            if type(card) is int and card in self.undealt():
                return self._deal(card)
        raise refuse(self, move)

    def _voter_has_no(self) -> bool:
        return self.noes[(self.turn + len(self.votes)) % len(self.noes)] > 0

    def _deal(self, card: int) -> KingMe:
        players = self.players
        if self.stage == "crowned":
            noes = (ALLOWANCE[players],) * players
            return KingMe(self.deck, self.past, (card,), noes, "dealing", (self.turn + 1) % players)
        goals = (*self.goals, card)
        stage: Stage = "placing" if len(goals) == players else "dealing"
        return KingMe(self.deck, self.past, goals, self.noes, stage, self.turn)

    def _step(self, who: int, level: int) -> KingMe:
        stage, players = self.stage, len(self.noes)
        castle, turn = moved(self.castle, who, level), (self.turn + 1) % players
        if level == THRONE:
            stage, turn = "voting", self.turn
        elif stage == "placing" and castle.count(WAITING) == left_over(players):
            stage, castle = "climbing", tuple(0 if at == WAITING else at for at in castle)
        story = (*self.story, Step(self.turn, who, level))
        return KingMe(
            self.deck, self.past, self.goals, self.noes, stage, turn, castle, self.opening, story
        )

    def _vote(self, yes: bool) -> KingMe:
        past, noes, stage, turn = self.past, self.noes, self.stage, self.turn
        castle, story, votes = self.castle, self.story, (*self.votes, yes)
        if len(votes) == (players := len(noes)):
            who = castle.index(THRONE)
            vetoes = tuple(seat for seat in range(players) if not votes[seat - turn])
            story, votes = (*story, Election(turn, who, vetoes)), ()
            if vetoes:
                noes = tuple(held - (seat in vetoes) for seat, held in enumerate(noes))
                stage, turn, castle = "climbing", (turn + 1) % players, moved(castle, who, OUT)
            else:
                last = self.is_last_round
                scores = tuple(score(castle, self.deck[g], last_round=last) for g in self.goals)
                stage, past = "over" if last else "crowned", (*past, Round(self.goals, scores))
        return KingMe(
            self.deck, past, self.goals, noes, stage, turn, castle, self.opening, story, votes
        )

    def view(self, seat: int) -> KingView:
        players = len(self.noes)
        seat = check_seat(seat, players)
        if self.has_king:
            return KingView(seat, self)
        place = (seat - self.turn) % players
        seen = KingMe(
            self.deck,
            self.past,
            tuple([goal if at == seat else HIDDEN for at, goal in enumerate(self.goals)]),
            self.noes,
            self.stage,
            self.turn,
            self.castle,
            self.opening,
            self.story,
            tuple([vote if at == place else None for at, vote in enumerate(self.votes)]),
        )
        return KingView(seat, seen)

    def to_text(self) -> str:
        from .codec import write

        return write(self)


@dataclass(frozen=True, slots=True)
class KingView(View):
    """A position with its rivals' goal cards ``HIDDEN`` and their face-down votes ``None``.

    The rivals' ``noes`` stay, since anyone who remembers the shown votes can count them.
    """

    seat: int
    table: KingMe

    @property
    def to_move(self) -> Mover:
        return self.table.to_move

    @property
    def card(self) -> Card:
        """This seat's goal card; it names nobody until it is dealt."""
        goals = self.table.goals
        return self.table.deck[goals[self.seat]] if self.seat < len(goals) else 0

    @property
    def rivals(self) -> list[int]:
        """The other seats, clockwise from this one."""
        return [*range(self.seat + 1, self.table.players), *range(self.seat)]

    def moves(self) -> list[Move]:
        return self.table.moves() if self.table.to_move == self.seat else []

    def redeal(self, rng: Random) -> KingMe:
        table = self.table
        cards = iter(rng.sample(table.undealt(), table.goals.count(HIDDEN)))
        noes = table.noes[table.turn :] + table.noes[: table.turn]
        return replace(
            table,
            goals=tuple(next(cards) if goal == HIDDEN else goal for goal in table.goals),
            votes=tuple(
                (not held or rng.random() < 0.5) if vote is None else vote
                for vote, held in zip(table.votes, noes, strict=False)
            ),
        )
