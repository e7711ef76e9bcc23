"""Search for the games with secrets: try each plan on many deals that fit the seat's view.

Every plan meets the same deals and the same later luck, so that their differences are much
steadier than their values. The weaker half is dropped, round by round. The coach then measures
the finalists on fresh deals, as the luck that chose them would flatter their figures.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from math import ceil, fsum, log2
from random import Random
from typing import Generic, NamedTuple

from ..core.protocol import Bot, Move, State, V, View
from ..core.words import Names
from ..core.work import Work
from .advice import Advice, Adviser, Appraisal, Option
from .probability import Mean

Plan = tuple[Move, ...]
"""Moves that one seat makes in a row, with no chance or news between them."""


class Effort(NamedTuple):
    """The play-outs spent on ``sifting`` all plans, and the ``trials`` of each of the finalists."""

    sifting: int
    trials: int = 60
    finalists: int = 4


class Playouts(ABC, Generic[V]):
    """What a game tells the search."""

    @abstractmethod
    def effort(self, view: V) -> Effort:
        """Say how much work a decision may take. It is a count, so that a seed replays."""

    @abstractmethod
    def plans(self, view: V) -> Sequence[Plan]:
        """List ways to make or finish this turn, the most promising first."""

    @abstractmethod
    def value(self, state: State, seat: int, rng: Random) -> float:
        """Play on from a state, which may be the last, and say what the seat makes of it.

        A value is a chance of winning, or else points divided by 100.
        """

    def redeal(self, view: V, rng: Random) -> State:
        """Guess at the whole position. A game with beliefs weights its guesses by them."""
        return view.redeal(rng)


def rng_for(purpose: str, view: View) -> Random:
    """Return randomness that is the same whenever the view is, in every release."""
    return Random(f"{purpose} {view.seat} {view.redeal(Random(0)).to_text()}")


def _follow(state: State, plan: Plan) -> State:
    for move in plan:
        state = state.play(move)
    return state


def measure(
    playouts: Playouts[V], view: V, plans: Sequence[Plan], trials: int, rng: Random
) -> Work[list[list[float]]]:
    """Give each plan's value on each of the same deals."""
    values: list[list[float]] = [[] for _ in plans]
    for _ in range(trials):
        seed = rng.getrandbits(32)
        deal = playouts.redeal(view, rng)
        for plan, found in zip(plans, values, strict=True):
            found.append(playouts.value(_follow(deal, plan), view.seat, Random(seed)))
            yield
    return values


def sift(
    playouts: Playouts[V], view: V, plans: Sequence[Plan], keep: int, rng: Random
) -> Work[list[Plan]]:
    """Narrow some plans down to the best few, by successive halving."""
    budget = playouts.effort(view).sifting
    totals = dict.fromkeys(plans[: max(keep, budget // 8)], 0.0)
    rounds = ceil(log2(max(1, len(totals) / keep)))
    for _ in range(rounds):
        alive = list(totals)
        values = yield from measure(playouts, view, alive, ceil(budget / rounds / len(alive)), rng)
        for plan, found in zip(alive, values, strict=True):
            totals[plan] += fsum(found)
        alive.sort(key=lambda plan: -totals[plan])
        totals = {plan: totals[plan] for plan in alive[: max(keep, ceil(len(alive) / 2))]}
    return list(totals)


class SearchBot(Bot[V]):
    """Makes the first move of the plan that does best."""

    def __init__(self, playouts: Playouts[V]) -> None:
        self._playouts = playouts

    def think(self, view: V, rng: Random) -> Work[Move]:
        plans = self._playouts.plans(view)
        if len({plan[0] for plan in plans}) > 1:
            plans = yield from sift(self._playouts, view, plans, 1, rng)
        return plans[0][0]


class SearchAdviser(Adviser[V]):
    """Advice as estimates. A view always gets the same advice.

    A game sets ``playouts``, ``points``, and the ``measure`` that values are, and finds the words.
    """

    playouts: Playouts[V]
    measure: str
    is_chance = True
    luck = "Luck and your rivals"

    @abstractmethod
    def words(self, view: V, plan: Plan, names: Names) -> str:
        """Tell a plan as an order, with no full stop."""

    @abstractmethod
    def because(self, view: V, best: Option, rival: Option, names: Names) -> str:
        """Say in the game's words what the better plan does that the other does not."""

    def ends_line(self, move: Move, after: V) -> bool:
        return after.to_move != after.seat

    def _options(self, view: V, plans: Sequence[Plan]) -> Work[list[Option]]:
        trials, rng = self.playouts.effort(view).trials, rng_for("trials", view)
        values = yield from measure(self.playouts, view, plans, trials, rng)
        return [
            Option(
                plan[0], Mean.of(found).value, plan, partial(self.words, view, plan), tuple(found)
            )
            for plan, found in zip(plans, values, strict=True)
        ]

    def advise(self, view: V, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        """Rank the few plans that the search likes best. ``appraise`` values any other."""
        plans, keep = self.playouts.plans(view), self.playouts.effort(view).finalists
        finalists = yield from sift(self.playouts, view, plans, keep, rng_for("sift", view))
        options = yield from self._options(view, finalists)
        options.sort(key=lambda option: -option.value)
        return Advice(tuple(options), self.measure, self.is_chance)

    def appraise(self, view: V, advice: Advice, made: Sequence[Move]) -> Work[Appraisal]:
        """Value the plan that was played; or, if it is only begun, its best ending."""
        if not advice.is_estimate:
            return (yield from super().appraise(view, advice, made))
        rng = rng_for("appraise", view)
        state, begun = view.redeal(rng), tuple(made)
        after: V = view
        for count, move in enumerate(made, start=1):
            state = state.play(move)
            after = state.view(view.seat)  # type: ignore[assignment]
            if ended := self.ends_line(move, after):
                begun = begun[:count]
                break
        played = next((o for o in advice.options if o.line[: len(begun)] == begun), None)
        if played is None:
            plans = [begun] if ended else [begun + rest for rest in self.playouts.plans(after)]
            plans = yield from sift(self.playouts, view, plans, 1, rng)
            (played,) = yield from self._options(view, plans)
        return Appraisal(advice, played, len(begun))

    def reason(self, view: V, advice: Advice, rival: Option, names: Names) -> Work[str]:
        yield
        best, other = advice.figures(advice.best.value, rival.value)
        told = rival.words(names)
        figures = f"It makes {advice.measure} {best}, against {other} for “{told}”."
        return f"{self.because(view, advice.best, rival, names)} {figures}".lstrip()

    def landing(self, before: V, later: Iterator[V]) -> Work[float | None]:
        """Value the seat's next decision, or else the end of the game."""
        view = next(view for view in later if view.to_move in (view.seat, None))
        if view.to_move is None:
            return self.playouts.value(view.redeal(Random(0)), view.seat, Random(0))
        return (yield from self.advise(view)).best.value
