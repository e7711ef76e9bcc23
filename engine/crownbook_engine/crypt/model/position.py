"""What a position holds, with its legal moves and chances. ``state.py`` completes the class."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from random import Random
from typing import TypeVar

from ...core import dice
from ...core.protocol import CHANCE, Move, Mover, State
from .cards import SETUPS, Card, Face, Setup
from .ghost import GHOST
from .moves import DEALS, DECLINE, END_CLAIM, RECOVER, Deal, Rolled, Top, bids_over
from .pieces import NOBODY, Action, Seat, Slot, Stage, actions, at_risk
from .scoring import RANK_SCORES, Score, scores

_DECISIONS = frozenset({"window", "claim", "placing", "mend"})


@dataclass(frozen=True, slots=True, repr=False)
class Position(State):
    """A position. ``sides`` has a letter for each collector. A solo table also seats the Ghost.

    The ``deck`` is sorted: chance picks each card as it is dealt, and only the kind of the
    ``top`` one is settled beforehand. ``turn`` counts seats from the Leader, in every phase.
    ``failed`` holds the efforts that the collecting seat has just missed, and ``retry`` the one
    being rerolled. ``tied`` lists the seats that can still win once the cards are scored, and
    ``totals`` what they have rolled so far.
    """

    sides: str
    solo: bool
    seats: tuple[Seat, ...]
    deck: tuple[Face, ...]
    leader: int = 0
    round: int = 1
    stage: Stage = "deal"
    turn: int = 0
    top: int = NOBODY
    row: tuple[Slot, ...] = ()
    discards: tuple[Card, ...] = ()
    failed: tuple[int, ...] = ()
    retry: int = 0
    tied: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()

    @property
    def players(self) -> int:
        return 1 if self.solo else len(self.seats)

    @property
    def setup(self) -> Setup:
        """The deck and the deal for this table."""
        return SETUPS[len(self.seats)]

    @property
    def seat(self) -> int:
        """The place at the table that is acting or rolling, which may be the Ghost's."""
        if self.stage == "tie":
            return self.tied[len(self.totals)]
        return (self.leader + self.turn) % len(self.seats)

    @property
    def turns(self) -> int:
        """The turns in a round."""
        return max(3, len(self.seats))

    @property
    def last_seat(self) -> int:
        """The holder of the Lights Out torch."""
        return (self.leader + self.turns - 1) % len(self.seats)

    @property
    def lights_out(self) -> bool:
        """Whether the round's last turn is being taken."""
        return self.stage in {"claim", "ghost"} and self.turn == self.turns - 1

    @property
    def undealt(self) -> int:
        """The number of cards in the deck."""
        setup = self.setup
        to_come = setup.row - len(self.row) if self.stage == "deal" else 0
        return (setup.rounds - self.round) * setup.row + to_come

    @property
    def to_move(self) -> Mover:
        if self.stage in _DECISIONS:
            return (self.leader + self.turn) % len(self.seats)
        return None if self.stage == "over" else CHANCE

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats. Alone, only the top rank counts as a win."""
        if self.stage != "over" or (self.solo and self.scores()[0].total < RANK_SCORES[-1]):
            return ()
        return self.tied

    def scores(self) -> list[Score]:
        """Score every player as if the game ended now, with placed dice unexhausted."""
        seats = self.seats[: self.players]
        return scores(self.sides, [s.cards for s in seats], [3 - s.spent for s in seats])

    def actions(self) -> list[Action]:
        """List the collectors' actions open to the seat to move."""
        if self.stage not in {"window", "claim", "mend"}:
            return []
        seat = self.seat
        return actions(self.stage, self.sides, seat, self.seats[seat], self.row, self.failed)

    def moves(self) -> list[Move]:
        stage = self.stage
        if stage not in _DECISIONS:
            return []
        if stage in {"window", "mend"}:
            return [*self.actions(), DECLINE]
        seat = self.seat
        ready = self.seats[seat].ready
        found: list[Move] = [RECOVER, *self.actions()] if stage == "claim" else [END_CLAIM]
        for at, slot in enumerate(self.row):
            if slot.seat != seat:
                found += bids_over(at, ready, slot.dice * slot.effort)
        return found

    @property
    def in_air(self) -> int:
        """The number of dice that chance is to roll."""
        if self.stage == "roll":
            return len(at_risk(self.row, self.seat))
        if self.stage == "ghost":
            return self.seats[GHOST].ready
        return self.seats[self.seat].ready if self.stage == "tie" else int(self.stage == "reroll")

    def _dealable(self) -> Sequence[Face]:
        deck, top = self.deck, self.top
        if top == NOBODY:
            return deck
        return deck[bisect_left(deck, (top, 0)) : bisect_left(deck, (top + 1, 0))]

    def chances(self) -> list[tuple[Move, Fraction]]:
        if self.stage in {"deal", "top"}:
            faces = self._dealable()
            drawn = Counter(Top(face[0]) if self.stage == "top" else Deal(*face) for face in faces)
            return [(move, Fraction(count, len(faces))) for move, count in drawn.items()]
        if not (number := self.in_air):
            return []
        if self.stage == "roll":
            each = Fraction(1, 6**number)
            return [(Rolled(roll), each) for roll in product(dice.FACES, repeat=number)]
        return [(Rolled(roll), chance) for roll, chance in dice.outcomes(number)]

    def sample(self, rng: Random) -> Move:
        if self.stage == "deal":
            return DEALS[rng.choice(self._dealable())]
        if self.stage == "top":
            return Top(rng.choice(self.deck)[0])
        if self.stage == "roll":
            return Rolled(tuple(rng.choices(dice.FACES, k=self.in_air)))
        if self.to_move is not CHANCE:
            raise ValueError("Nothing is being dealt or rolled now.")
        return Rolled(dice.roll(self.in_air, rng))


P = TypeVar("P", bound=Position)
