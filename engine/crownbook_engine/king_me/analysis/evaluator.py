"""Who is winning, by the networks, over the goal cards that a seat believes its rivals hold."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ...analysis.search import Line, Plan, Search, rng_for
from ...analysis.weights import Weights, weights_of
from ...core.work import Work
from ..model.moves import NO
from ..model.position import Position
from ..model.view import KingMeView
from .beliefs import Beliefs, beliefs_of
from .styles import Learnt
from .tempering import slope, tempered

if TYPE_CHECKING:
    from ...analysis.network import Array
    from .judge import Judge

_DEALS = {"placing": 40, "climbing": 128, "voting": 400}
"""The deals that are tried at each stage, times the seats."""


class KingMeEvaluator(Search[KingMeView]):
    """Judges by the book's weights; or, in training, by others and on a ``part`` of the deals.

    A climb in the last round can win or lose outright, so it may take ``care`` times as many.
    """

    def __init__(self, weights: Weights | None = None, part: float = 1, care: int = 1) -> None:
        super().__init__()
        self._weights, self._part, self._care = weights, part, care
        self._styles = None if weights is None else [Learnt(weights)]

    @cached_property
    def judge(self) -> "Judge":
        """The networks, which bring NumPy with them."""
        from .judge import Judge

        return Judge(weights_of("king_me") if self._weights is None else self._weights)

    def knows_hand(self, view: KingMeView) -> bool:
        return bool(view.card)

    def _outcomes(
        self, view: KingMeView, tables: Sequence[Position]
    ) -> Work[list[tuple["Array", "Array"]]]:
        judge, rng = self.judge, rng_for("deals", view)
        beliefs = Beliefs(view, self._styles) if self._styles else beliefs_of(view)
        count = max(2, round(self._part * _DEALS[view.table.stage] / view.table.players))
        if view.table.is_last_round and view.table.stage == "climbing":
            count *= self._care
        deals = [beliefs.sample(rng) for _ in range(count)]
        yield
        return judge.outcomes(tables, view.seat, beliefs, deals)

    def _voted(self, view: KingMeView, yes: "Array", no: "Array") -> "Array":
        """Pick the seat's better vote."""
        may_veto = view.table.noes[view.seat] and view.card
        return no if may_veto and no[:, view.seat].mean() > yes[:, view.seat].mean() else yes

    def standing(self, view: KingMeView) -> Work[Sequence[float]]:
        table = view.table
        if table.stage not in _DEALS:
            return list(self.judge.before_deal(table)[0])
        ((yes, no),) = yield from self._outcomes(view, [table])
        cast = [vote for vote in table.votes if vote is not None]
        return list((self._voted(view, yes, no) if not cast else yes if cast[0] else no).mean(0))

    def weigh(self, view: KingMeView, begun: Plan = ()) -> Work[list[Line]]:
        if begun:
            return [line for line in (yield from self.lines(view)) if line.plan == begun]
        table, moves = view.table, view.moves()
        if table.stage == "voting":
            (votes,) = yield from self._outcomes(view, [table])
            values = [votes[move == NO] for move in moves]
        else:
            outcomes = yield from self._outcomes(view, [table.play(move) for move in moves])
            values = [yes if yes is no else self._voted(view, yes, no) for yes, no in outcomes]
        return [
            Line((move,), value.mean(0).tolist(), value[:, view.seat].tolist())
            for move, value in zip(moves, values, strict=True)
        ]


class ShownEvaluator(KingMeEvaluator):
    """The same judgement, in the figures that a reader is shown."""

    def standing(self, view: KingMeView) -> Work[Sequence[float]]:
        return tempered((yield from super().standing(view)), view.seat)

    def weigh(self, view: KingMeView, begun: Plan = ()) -> Work[list[Line]]:
        lines = yield from super().weigh(view, begun)
        if begun:  # These come from the ranking, which is tempered already.
            return lines
        kept = slope(max(line.chances[view.seat] for line in lines), view.table.players - 1)
        return [
            Line(plan, tempered(chances, view.seat), [kept * own for own in deals])
            for plan, chances, deals in lines
        ]


EVALUATOR = ShownEvaluator(care=6)
