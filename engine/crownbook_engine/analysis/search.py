"""A bot and a coach for any game whose turn is a choice between plans that can be valued."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from ..core.protocol import Bot, Move, V, View
from ..core.words import Names
from ..core.work import Work
from .advice import WINNING, Advice, Adviser, Appraisal, Option
from .evaluator import Chances, Evaluator
from .probability import Mean

Plan = tuple[Move, ...]
"""Moves that one seat makes in a row, with no chance or news between them."""

_REMEMBERED = 8


class Line(NamedTuple):
    """A plan, and every seat's chance after it.

    If it was tried on guesses at the secrets, ``deals`` has the mover's chance on each. All plans
    meet the same deals, so their differences are much steadier than their values.
    """

    plan: Plan
    chances: Sequence[float]
    deals: Sequence[float] = ()


def rng_for(purpose: str, view: View) -> Random:
    """Return randomness that is the same whenever the view is, in every release."""
    return Random(f"{purpose} {view.seat} {view.redeal(Random(0)).to_text()}")


class Search(Evaluator[V]):
    """An evaluator that looks through the seat's own turn, so that it agrees with the coach."""

    def __init__(self) -> None:
        self._recent: dict[V, list[Line]] = {}

    @abstractmethod
    def weigh(self, view: V, begun: Plan = ()) -> Work[list[Line]]:
        """Value the ways to finish a turn after some moves. Of equal plans, the first leads."""

    @abstractmethod
    def standing(self, view: V) -> Work[Sequence[float]]:
        """Estimate the chances in a game that goes on, when the seat has no choice to make."""

    def orders(self, view: V, plan: Plan) -> Iterable[Plan]:
        """List the legal ways to say the same plan. Between them, plans open with every move."""
        return (plan,)

    def gist(self, view: V, plan: Plan) -> Hashable:
        """Give what a player would call the plan. Only the best with each gist is offered."""
        return plan

    def lines(self, view: V) -> Work[list[Line]]:
        """Rank the seat's plans, once for the bar, the coach and the review."""
        if view not in self._recent:
            found = sorted((yield from self.weigh(view)), key=lambda line: -line.chances[view.seat])
            self._recent = dict(list(self._recent.items())[-_REMEMBERED:]) | {view: found}
        return self._recent[view]

    def knows_hand(self, view: V) -> bool:
        """Tell whether a view is the seat's own, and not an onlooker's."""
        return True

    def chances(self, view: V) -> Work[Chances]:
        if view.to_move is None:
            return Chances.at_the_end(view.redeal(Random(0)))
        if view.to_move == view.seat and self.knows_hand(view):
            return Chances(tuple((yield from self.lines(view))[0].chances))
        return Chances(tuple(map(float, (yield from self.standing(view)))))


class SearchBot(Bot[V]):
    """Makes the first move of the best plan."""

    def __init__(self, search: Search[V]) -> None:
        self._search = search

    def think(self, view: V, rng: Random) -> Work[Move]:
        yield
        if len(moves := view.moves()) == 1:
            return moves[0]
        return (yield from self._search.lines(view))[0].plan[0]


class SearchAdviser(Adviser[V]):
    """Advice from a ``search``. A game finds the words."""

    search: Search[V]
    luck = "Luck and your rivals"

    @abstractmethod
    def words(self, view: V, plan: Plan, names: Names) -> str:
        """Tell a plan as an order, with no full stop."""

    @abstractmethod
    def because(self, view: V, best: Option, rival: Option, names: Names) -> str:
        """State the principle that sets the better plan apart, with a figure from the position."""

    def measure(self, view: V) -> str:
        """Name what the values are."""
        return WINNING

    def ends_line(self, move: Move, after: V) -> bool:
        return after.to_move != after.seat

    def _option(self, view: V, plan: Plan, line: Line, best: Line) -> Option:
        gaps = [a - b for a, b in zip(best.deals, line.deals, strict=False)]
        doubt = Mean.of(gaps).margin if gaps[1:] else None
        words, gist = partial(self.words, view, plan), self.search.gist(view, line.plan)
        return Option(plan[0], line.chances[view.seat], plan, words, gist, doubt or 0.0)

    def advise(self, view: V, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        ranked = yield from self.search.lines(view)
        firsts: dict[Move, Option] = {}
        gists: dict[Hashable, Option] = {}
        for line in ranked:
            if (gist := self.search.gist(view, line.plan)) not in gists:
                gists[gist] = self._option(view, line.plan, line, ranked[0])
            for plan in self.search.orders(view, line.plan):
                if plan[0] not in firsts:
                    firsts[plan[0]] = self._option(view, plan, line, ranked[0])
        return Advice((*firsts.values(),), self.measure(view), "estimate", (*gists.values(),))

    def appraise(self, view: V, advice: Advice, made: Sequence[Move]) -> Work[Appraisal]:
        """Value the plan that was played; or, if it is only begun, its best ending."""
        if not advice.is_estimate:
            return (yield from super().appraise(view, advice, made))
        state, begun = view.redeal(Random(0)), list[Move]()
        for move in made:
            state, begun = state.play(move), [*begun, move]
            if self.ends_line(move, state.view(view.seat)):  # type: ignore[arg-type]
                break
        best = (yield from self.search.lines(view))[0]
        endings = yield from self.search.weigh(view, tuple(begun))
        line = max(endings, key=lambda line: line.chances[view.seat])
        played = self._option(view, line.plan, line, best)
        return Appraisal(advice, played.at_most(advice.best.value), len(begun))

    def reason(self, view: V, advice: Advice, rival: Option, names: Names) -> Work[str]:
        yield
        return f"{self.because(view, advice.best, rival, names)} {advice.against(rival, names)}"
