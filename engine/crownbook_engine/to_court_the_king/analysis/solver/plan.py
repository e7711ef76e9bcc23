"""A solved way to play the rest of a turn, with all the cards or with some of them."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

import numpy as np

from ....core.dice import holds
from ....core.protocol import Move
from ...model.abilities import REROLLS
from ...model.moves import Roll
from ...model.pieces import ANY_CARD, Hand, add_cards
from ...model.turn import Turn
from ..goals import Goal
from .handfuls import Index, key, within
from .tables import Tables


@dataclass(frozen=True)
class Plan:
    """Best play with the ``cards`` that were solved for.

    Of the other cards, add cards are spent at once while the tables have room for their dice,
    and the rest go unused. Dice beyond the tables are rolled along and ignored. All of that is
    legal play, so a plan's value is a lower bound, and exact where nothing is left out.
    """

    goal: Goal
    tables: Tables
    cards: Hand

    def reaches(self, turn: Turn) -> bool:
        """Tell whether a position has kept all the dice that the tables start from."""
        return holds(turn.kept, self.tables.root)

    def can_rank(self, turn: Turn) -> bool:
        """Tell whether the tables hold the values of a position and of its moves."""
        return self.reaches(turn) and len(turn.kept) - len(self.tables.root) < self.tables.depth

    def covers(self, turn: Turn) -> bool:
        """Tell whether the plan weighs every card and die of a position."""
        most = turn.dice + len(add_cards(turn.ready))
        whole = self.tables.goal == self.goal and most == self.tables.most
        return whole and self.reaches(turn) and turn.ready in self.tables.solved

    def value(self, turn: Turn) -> complex:
        """Return what the plan earns on average from a position that it reaches."""
        if turn.stage == "finished":
            return self.goal.payoff(turn.kept)
        if self.covers(turn):
            return self.tables.value(turn)
        return self._bound(turn.after(Roll()) if turn.must_roll else turn)

    def rank(self, turn: Turn) -> list[tuple[Move, float]]:
        """Value every legal move, in the order of ``Turn.moves``."""
        return [(move, self.value(turn.after(move)).real) for move in turn.moves()]

    def _bound(self, turn: Turn) -> complex:
        """Value a position by the best solved one that can stand in for it.

        Taking the best choice of dice to add or ignore, afresh at each move, means that some
        move always holds the value. So play that follows ``rank`` earns what was promised.
        """
        tables, (stage, _, cup, active, *_) = self.tables, turn
        ready = tuple(card for card in turn.ready if card in self.cards)
        spare = tuple(card for card in add_cards(turn.ready) if card not in ready)
        room = tables.most - len(add_cards(ready)) - turn.dice
        if not -cup - len(active) <= room <= len(spare) or (room < 0 and tables.is_fragile):
            return self.goal.sturdy().payoff(turn.kept)
        turn = turn._replace(ready=ready)
        if room == 0 or stage == "opening":
            return tables.value(turn._replace(cup=cup + room))
        size = cup + len(active) + room
        if room > 0:
            return tables.best_value(turn, size, key(active) + _additions(spare, room))
        fewest = max(0, cup + room)
        may_have_rerolled = REROLLS.intersection(self.cards).difference(ready)
        values = (
            tables.best_value(turn._replace(cup=n), size, within(active, size - n))
            for n in range(fewest, (min(cup, size) if may_have_rerolled else fewest) + 1)
        )
        return max(values, key=lambda value: value.real)


@cache
def _additions(cards: Hand, number: int) -> Index:
    """List the key of each handful that some number of these add cards can bring."""
    choices = combinations((ANY_CARD[card].adds for card in cards), number)
    return np.unique([key(dice) for faces in choices for dice in product(*faces)])
