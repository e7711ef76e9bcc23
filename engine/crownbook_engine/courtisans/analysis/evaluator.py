"""Who is winning, by the network, over likely guesses at rivals' Spies and missions."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, reduce
from typing import TYPE_CHECKING

from ...analysis.search import Line, Plan, Search, rng_for
from ...analysis.weights import Weights, weights_of
from ...core.work import Work
from ..model.missions import SECRET
from ..model.moves import Play
from ..model.pieces import HAND
from ..model.position import Position
from ..model.view import CourtisansView
from .plans import Turn, orders, turns

if TYPE_CHECKING:
    from .features import Deals
    from .judge import Judge

_SEAT_DEALS = 96
"""The deals that are tried, times the seats. After the last turn no network runs, so it is more."""
_FINALISTS = 12
_FIRST_LOOK = 4
"""The deals on which all plans are tried, to pick the finalists."""
_ROWS_PER_SLICE = 1200


class CourtisansEvaluator(Search[CourtisansView]):
    """Judges by the book's weights, or by others."""

    def __init__(self, weights: Weights | None = None) -> None:
        super().__init__()
        self._weights = weights

    @cached_property
    def judge(self) -> "Judge":
        """The networks, which bring NumPy with them."""
        from .judge import Judge

        return Judge(weights_of("courtisans") if self._weights is None else self._weights)

    def _deals(self, view: CourtisansView) -> "Deals":
        count = _SEAT_DEALS // view.court.players * (4 if view.court.turns_left == 1 else 1)
        return self.judge.beliefs.deals(view, count, rng_for("deals", view))

    def knows_hand(self, view: CourtisansView) -> bool:
        return SECRET not in view.missions

    def standing(self, view: CourtisansView) -> Work[Sequence[float]]:
        """Part-way through a turn, blend the chances as if it had not begun and had ended."""
        yield
        court, deals = view.court, self._deals(view)
        begun = court.done.bit_count() / HAND
        found = [
            share * self.judge.chances(court, [Turn(())], deals, done)[0].mean(0)
            for done, share in enumerate((1 - begun, begun))
            if share
        ]
        return [float(sum(shares)) for shares in zip(*found, strict=True)]

    def _try(self, court: Position, some: list[Turn], deals: "Deals") -> Work[list[Line]]:
        step = max(1, _ROWS_PER_SLICE // deals.missions.shape[-1] // court.players)
        found = []
        for part in (some[at : at + step] for at in range(0, len(some), step)):
            yield
            chances = self.judge.chances(court, part, deals)
            rows = zip(
                part, chances.mean(1).tolist(), chances[..., court.seat].tolist(), strict=True
            )
            found += [Line(turn.plan, means, own) for turn, means, own in rows]
        return found

    def weigh(self, view: CourtisansView, begun: Plan = ()) -> Work[list[Line]]:
        court, deals = view.court, self._deals(view)
        every = _going_on(court, begun) if begun else turns(court)
        if len(every) > 2 * _FINALISTS:
            few = deals.first(_FIRST_LOOK)
            every = _finalists(every, (yield from self._try(court, every, few)), view.seat)
        return (yield from self._try(court, every, deals))

    def orders(self, view: CourtisansView, plan: Plan) -> Iterable[Plan]:
        return orders(plan)

    def gist(self, view: CourtisansView, plan: Plan) -> Hashable:
        return frozenset(plan)


def _going_on(court: Position, begun: Plan) -> list[Turn]:
    """List the turns that open with some moves."""
    after = reduce(type(court).play, begun, court)
    rests = [Turn(())] if after.turn != court.turn else turns(after)
    gone = [at for at, was in enumerate(court.pieces) if after.pieces[at].gone and not was.gone]
    lays = tuple(move for move in begun if isinstance(move, Play))
    return [Turn(begun + rest.plan, lays + rest.lays, (*gone, *rest.victims)) for rest in rests]


def _finalists(every: list[Turn], lines: list[Line], seat: int) -> list[Turn]:
    """Keep the best few turns, and the best that opens with each move."""
    ranked = sorted(range(len(every)), key=lambda at: -lines[at].chances[seat])
    firsts = {plan[0]: at for at in reversed(ranked) for plan in orders(every[at].plan)}
    return [every[at] for at in sorted({*ranked[:_FINALISTS], *firsts.values()})]


EVALUATOR = CourtisansEvaluator()
