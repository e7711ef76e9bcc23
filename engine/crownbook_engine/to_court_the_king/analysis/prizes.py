"""What each way to end a turn is worth in games won. The solver plays the turn for those."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

import numpy as np

from ...analysis.network import Array, Inputs, Network
from ...analysis.weights import Weights
from ...core.dice import Dice
from ...core.protocol import Move
from ..model.costs import WEAKEST_KING, Cost, Reaches, Strength, stronger_results
from ..model.moves import Finish, Pass, Take
from ..model.pieces import CARDS, most_dice
from ..model.position import NO_TURN, Position
from ..model.transition import after
from ..model.turn import Turn
from .features import position_inputs
from .goals import Goal
from .reach import Reach

Prize = str | Strength | None
"""A card, the King at some mark, or nothing."""

P = TypeVar("P", bound=Position)

_DIGITS = 6


class Prizes:
    """Every seat's ``chances`` after each prize of one turn, and the ``goal`` that they make."""

    def __init__(self, seat: int, chances: Mapping[Prize, Array]) -> None:
        self.seat, self.chances = seat, chances
        # Rounded, so that the solver knows the goal again.
        self.values = {prize: round(float(c[seat]), _DIGITS) for prize, c in chances.items()}
        costs: dict[Cost, float] = {}
        for prize, value in self.values.items():
            costs[_cost(prize)] = max(value, costs.get(_cost(prize), 0))
        floor = costs.pop(Cost())
        self.goal = Goal.best_of({cost: v for cost, v in costs.items() if v > floor}, floor)

    @property
    def are_final(self) -> bool:
        """Whether every prize settles the game, so that nothing here is learnt."""
        return all(chances.max() == 1 for chances in self.chances.values())

    def of(self, move: Move, result: Dice) -> float:
        """Value a purchase for the seat that makes it."""
        card = move.card if isinstance(move, Take) else None
        if card != "king":
            return self.values[card]
        marks = (prize for prize in self.values if isinstance(prize, Strength))
        return self.values[max(mark for mark in marks if Reaches(mark).met_by(result))]

    def shared_out(self, value: float) -> Array:
        """Give every seat's chance when the mover's is known, from the prizes on either side."""
        order = sorted(self.values, key=self.values.__getitem__)
        steps, rows = [self.values[prize] for prize in order], [self.chances[p] for p in order]
        found = np.array([np.interp(value, steps, column) for column in np.transpose(rows)])
        shares: Array = found / found.sum()
        return shares


def _cost(prize: Prize) -> Cost:
    if isinstance(prize, Strength):
        return Reaches(prize)
    return CARDS[prize].cost if prize else Cost()


def won(now: P, prize: Prize) -> P:
    """End a turn with a prize."""
    result = (prize.face,) * prize.size if isinstance(prize, Strength) else (1,)
    if now.final:
        return after(replace(now, turn=Turn("choosing", (), kept=result)), Finish())
    card = "king" if isinstance(prize, Strength) else prize
    return after(replace(now, turn=NO_TURN._replace(kept=result)), Take(card) if card else Pass())


class Judge:
    """The learnt chances of winning between two turns."""

    def __init__(self, weights: Weights) -> None:
        self.reach = Reach(Network(weights.get("reach", {})))
        self._network = Network(weights.get("value", {}))
        self._remembered = lru_cache(maxsize=64)(self._prizes)

    def inputs(self, positions: Sequence[Position]) -> Inputs:
        """Describe some positions to the network."""
        return position_inputs(positions, self.reach)

    def chances(self, positions: Sequence[Position]) -> Array:
        """Give each seat's chance in each. One who has had their last turn cannot come back."""
        found = self._network.chances(self.inputs(positions))
        for row, now in zip(found, positions, strict=True):
            if now.final:
                due = [] if now.over else [now.seat, *now.still_to_play()]
                able = {now.king, *(seat for seat in due if not now.is_skipped(seat))}
                row *= [seat in able for seat in range(now.players)]
                row /= row.sum()
        return found

    def prizes(self, now: Position) -> Prizes:
        """Value the prizes of the turn that is being played."""
        return self._remembered(replace(now, turn=NO_TURN))

    def _prizes(self, now: Position) -> Prizes:
        dice, offered = most_dice(now.hand), now.on_offer()
        cards = [card for card in offered if card != "king" and CARDS[card].tier <= dice - 2]
        marks: list[Strength] = []
        if now.final or "king" in offered:
            marks += stronger_results(now.needed() if now.final else WEAKEST_KING, dice)
        prizes: list[Prize] = [None, *cards, *marks]
        chances = dict(zip(prizes, self.chances([won(now, p) for p in prizes]), strict=True))
        # A card need never be used and a higher mark is never worse, whatever the network says.
        lesser: list[tuple[Prize, Prize]] = [(card, None) for card in cards]
        lesser += zip(marks, [None, *marks] if now.final else [*marks[:1], *marks], strict=False)
        for prize, least in lesser:
            if chances[prize][now.seat] < chances[least][now.seat]:
                chances[prize] = chances[least]
        return Prizes(now.seat, chances)
