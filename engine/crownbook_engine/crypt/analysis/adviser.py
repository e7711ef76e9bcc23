"""The coach's judgement: estimates from the search, or the exact last turn."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ...analysis.advice import Advice, Appraisal, Option
from ...analysis.probability import percent
from ...analysis.search import Plan, SearchAdviser
from ...core.protocol import Move
from ...core.words import Names
from ...core.work import Work
from ..model.claims import bids_of
from ..model.moves import Revive
from ..model.pieces import Action
from ..model.view import CryptView
from ..words import advice as words
from .bots import CryptPlayouts
from .endgame import is_last_turn, solve
from .odds import adds, exhaustion, keep_chances, mean, stakes

WIN = "win"
"""The aim of winning outright, which is solved exactly on a last turn."""

_REMEMBERED = 8


class CryptAdviser(SearchAdviser[CryptView]):
    """Values a turn in coins at the end of the game."""

    playouts = CryptPlayouts()
    measure = words.LEAD
    is_chance = False
    points = words.POINTS

    def __init__(self) -> None:
        self._solved: dict[CryptView, Advice] = {}

    def advise(self, view: CryptView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        if aim == WIN and is_last_turn(view):
            if view not in self._solved:
                solved = yield from self._solve(view)
                self._solved = dict(list(self._solved.items())[-_REMEMBERED:]) | {view: solved}
            return self._solved[view]
        advice = yield from super().advise(view, aim, lines)
        return replace(advice, measure=words.SCORE) if view.table.solo else advice

    def _solve(self, view: CryptView) -> Work[Advice]:
        chances = yield from solve(view)
        every = [
            Option(
                line[0],
                float(chances[line]),
                line,
                partial(self.words, view, line),
                plan=frozenset(line),
            )
            for line in sorted(chances, key=lambda line: -chances[line])
        ]
        firsts: dict[Move, Option] = {}
        for option in every:
            firsts.setdefault(option.move, option)
        measure = words.TOP_RANK if view.table.solo else words.WINNING
        return Advice((*firsts.values(),), measure, alternatives=tuple(every))

    def appraise(self, view: CryptView, advice: Advice, made: Sequence[Move]) -> Work[Appraisal]:
        """Value what was played. Which cards paid for it is not judged."""
        made = [replace(move, flip=()) if isinstance(move, Action) else move for move in made]
        for option in advice.alternatives:
            if option.line == tuple(made[: len(option.line)]):
                return Appraisal(advice, option, len(option.line))
        return (yield from super().appraise(view, advice, made))

    def ends_line(self, move: Move, after: CryptView) -> bool:
        stage = after.table.stage
        revived = isinstance(move, Revive) and stage == "claim" and after.to_move == after.seat
        return stage != "placing" and not revived

    def landing(self, before: CryptView, later: Iterator[CryptView]) -> Work[float | None]:
        """Value the seat's next decision after this whole turn."""
        return super().landing(before, (view for view in later if view.table.stage != "placing"))

    def words(self, view: CryptView, plan: Plan, names: Names) -> str:
        return words.plan_words(view.table, plan, names)

    def nudge(self, view: CryptView, advice: Advice, names: Names) -> str:
        return words.nudge(view.table, advice.best.line)

    def _account(self, view: CryptView, plan: Plan) -> str:
        """Give the exact facts of a plan."""
        table, bids = view.table, bids_of(plan)
        if not bids:
            return words.without_bids(plan[0], table.seats[view.seat].spent)
        coins = sum(mean(adds(view, table.row[bid.slot].card)) for bid in bids)
        lost = mean(exhaustion(*stakes(view, bids)))
        kept = keep_chances(view, bids) if table.solo and not table.lights_out else {}
        holds = [percent(float(kept[bid.slot]), 0) for bid in bids if kept]
        return words.with_bids(float(coins), float(lost), holds)

    def because(self, view: CryptView, best: Option, rival: Option, names: Names) -> str:
        trade = words.TRADES.get(type(best.move)) or words.TRADES.get(type(rival.move))
        return trade or words.contrast(*(self._account(view, o.line) for o in (best, rival)))
