"""What a position holds, with its legal moves and chances. ``state.py`` completes the class."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from random import Random
from typing import TypeVar

from ...core import dice
from ...core.protocol import CHANCE, Move, Mover, State
from . import flips
from .cards import SETUPS, Card, Face, Setup
from .ghost import GHOST
from .moves import DEALS, DECLINE, END_CLAIM, RECOVER, SHOW_IDOLS, Deal, Rolled, Top, bids_over
from .pieces import NOBODY, Action, Seat, Slot, Stage, actions, at_risk
from .scoring import RANK_SCORES, Score, scores

_DECISIONS = frozenset({"window", "claim", "placing", "mend", "idols"})


@dataclass(frozen=True, slots=True, repr=False)
class Position(State):
    """A position. ``sides`` has a letter for each collector. A solo table also seats the Ghost.

    The ``deck`` is sorted: chance picks each card as it is dealt, and only the kind of the
    ``top`` one is settled beforehand. ``turn`` counts seats from the Leader, in every phase.
    ``failed`` holds the efforts that the collecting seat has just missed, and ``retry`` the one
    being rerolled. ``tied`` lists the seats that can still win once the cards are scored, and
    ``totals`` what they have rolled so far. With ``auto_idols`` nobody is asked for Idol B's cards,
    and the usual two are flipped, so that moves stored without that decision replay.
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
    auto_idols: bool = False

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
        """List the collectors' actions open to the seat to move, each paid in the usual way."""
        if self.stage not in {"window", "claim", "mend"}:
            return [SHOW_IDOLS] if self.stage == "idols" else []
        seat = self.seat
        return actions(self.stage, self.sides, seat, self.seats[seat], self.row, self.failed)

    def has_choice(self, action: Action) -> bool:
        """Tell whether it matters which cards the seat to move flips. Alone, it never does."""
        cards = self.seats[self.seat].cards
        return not self.solo and flips.matters(cards, action.collector, action.price)

    def usual_flip(self, action: Action) -> flips.Places:
        """Give the places of the cards that an action flips if it names none."""
        return flips.usual(self.seats[self.seat].cards, action.collector, action.price)

    def paying(self, action: Action, places: Iterable[int]) -> Action:
        """Give the move that pays for an action with some cards, legal or not."""
        flip = tuple(sorted(places))
        return replace(action, flip=() if flip == self.usual_flip(action) else flip)

    def moves(self) -> list[Move]:
        return self._moves(self._payments)

    def plain_moves(self) -> list[Move]:
        """List the moves that name no cards to flip. The rest differ only in what they reveal."""
        return self._moves(self.actions)

    def _payments(self) -> list[Action]:
        found = self.actions()
        for action in tuple(found):
            if self.has_choice(action):
                ways = flips.others(self.seats[self.seat].cards, action.collector, action.price)
                found += [replace(action, flip=way) for way in ways]
        return found

    def _moves(self, offers: Callable[[], list[Action]]) -> list[Move]:
        stage = self.stage
        if stage not in _DECISIONS:
            return []
        if stage in {"window", "mend"}:
            return [*offers(), DECLINE]
        if stage == "idols":
            return [*offers()]
        seat = self.seat
        ready = self.seats[seat].ready
        found: list[Move] = [RECOVER, *offers()] if stage == "claim" else [END_CLAIM]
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
