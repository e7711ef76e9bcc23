"""What one seat knows."""

from dataclasses import dataclass, replace
from random import Random

from ...core.protocol import Move, Mover, View, check_seat
from .pieces import Card
from .position import HIDDEN, Position


@dataclass(frozen=True, slots=True, repr=False)
class KingMeView(View):
    """A position with its rivals' goal cards ``HIDDEN`` and their face-down votes ``None``.

    The rivals' ``noes`` stay, since anyone who remembers the shown votes can count them.
    """

    seat: int
    table: Position

    @property
    def to_move(self) -> Mover:
        return self.table.to_move

    @property
    def card(self) -> Card:
        """This seat's goal card; it names nobody until it is dealt, or to an onlooker."""
        goals = self.table.goals
        goal = goals[self.seat] if self.seat < len(goals) else HIDDEN
        return 0 if goal == HIDDEN else self.table.deck[goal]

    @property
    def rivals(self) -> list[int]:
        """The other seats, clockwise from this one."""
        return [*range(self.seat + 1, self.table.players), *range(self.seat)]

    def moves(self) -> list[Move]:
        return self.table.moves() if self.table.to_move == self.seat else []

    def redeal(self, rng: Random) -> Position:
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


def view_of(now: Position, seat: int) -> KingMeView:
    """Hide what a seat may not know."""
    players = len(now.noes)
    seat = check_seat(seat, players)
    if now.has_king:
        return KingMeView(seat, now)
    place = (seat - now.turn) % players
    seen = type(now)(
        now.deck,
        now.past,
        tuple([goal if at == seat else HIDDEN for at, goal in enumerate(now.goals)]),
        now.noes,
        now.stage,
        now.turn,
        now.castle,
        now.opening,
        now.story,
        tuple([vote if at == place else None for at, vote in enumerate(now.votes)]),
    )
    return KingMeView(seat, seen)


def onlooker_of(now: Position, seat: int) -> KingMeView:
    """Hide every seat's goal card and face-down vote, the chair's own too."""
    if not now.has_king:
        now = replace(now, goals=(HIDDEN,) * len(now.goals), votes=(None,) * len(now.votes))
    return KingMeView(check_seat(seat, now.players), now)
