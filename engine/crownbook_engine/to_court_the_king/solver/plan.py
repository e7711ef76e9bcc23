"""A solved way to play the rest of a turn, with all the cards or with some of them."""

from dataclasses import dataclass

from ...dice import FACES, holds, join, without
from ...protocol import Move
from ..cards import CARDS, Hand, add_cards
from ..goals import Goal
from ..turn import Turn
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
        narrowed = self._narrow(turn)
        return self.tables.value(narrowed) if narrowed else self.goal.sturdy().payoff(turn.kept)

    def rank(self, turn: Turn) -> list[tuple[Move, float]]:
        """Value every legal move, in the order of ``Turn.moves``."""
        return [(move, self.value(turn.after(move)).real) for move in turn.moves()]

    def _narrow(self, turn: Turn) -> Turn | None:
        """Return the solved position that stands in for a real one, if there is any."""
        ready = tuple(card for card in turn.ready if card in self.cards)
        room = self.tables.most - len(add_cards(ready)) - turn.dice
        spare = [card for card in add_cards(turn.ready) if card not in ready]
        dice = turn.active + turn.kept
        by_use = sorted(FACES, key=lambda face: (dice.count(face), face))
        active, cup = turn.active, turn.cup
        if room > len(spare) or -room > cup + len(active):
            return None
        if room < 0:
            if self.tables.goal != self.tables.goal.sturdy():
                return None
            ignored = sorted(active, key=by_use.index)[: max(0, -room - cup)]
            active, cup = without(active, tuple(ignored)), max(0, cup + room)
        elif turn.stage == "opening":
            cup += room
        else:
            faces = (max(CARDS[card].adds, key=by_use.index) for card in spare)
            active = join(active, sorted(faces, key=by_use.index, reverse=True)[:room])
        return Turn(turn.stage, ready, cup, active, turn.kept, turn.may_roll)
