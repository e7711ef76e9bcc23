"""The coach's judgement: learnt estimates, or the exact last turn."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from ...analysis.advice import WIN, WINNING, Advice, Appraisal, Option
from ...analysis.search import Plan, SearchAdviser
from ...core.protocol import Move
from ...core.words import Names
from ...core.work import Work
from ..model.claims import bids_of
from ..model.moves import Revive
from ..model.view import CryptView
from ..words import advice as words
from .endgame import is_last_turn, is_quick, solve
from .evaluator import EVALUATOR, plainly
from .reasons import because

_REMEMBERED = 8


def _cards(plan: Plan) -> Hashable:
    return frozenset(bid.slot for bid in bids_of(plan)) or plan[0]


class CryptAdviser(SearchAdviser[CryptView]):
    """Values a turn by the chance of winning; alone, by that of the top rank."""

    search = EVALUATOR

    def __init__(self) -> None:
        self._solved: dict[CryptView, Advice] = {}

    def advise(self, view: CryptView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        if is_last_turn(view) if aim == WIN else is_quick(view):
            if view not in self._solved:
                solved = yield from self._solve(view)
                self._solved = dict(list(self._solved.items())[-_REMEMBERED:]) | {view: solved}
            return self._solved[view]
        return (yield from super().advise(view, aim, lines))

    def measure(self, view: CryptView) -> str:
        return words.TOP_RANK if view.table.solo else WINNING

    def _solve(self, view: CryptView) -> Work[Advice]:
        chances = yield from solve(view)
        # Of lines that win alike, the cards that the network likes lead: it plays on for coins.
        ranked = yield from self.search.lines(view)
        liked = {_cards(line.plan): line.chances[view.seat] for line in reversed(ranked)}
        order = sorted(chances, key=lambda line: (-chances[line], -liked.get(_cards(line), 0)))
        every = [
            Option(
                line[0],
                float(chances[line]),
                line,
                partial(self.words, view, line),
                plan=self.search.gist(view, line),
            )
            for line in order
        ]
        firsts: dict[Move, Option] = {}
        for option in every:
            for line in self.search.orders(view, option.line):
                told = partial(self.words, view, line)
                firsts.setdefault(line[0], replace(option, move=line[0], line=line, words=told))
        return Advice((*firsts.values(),), self.measure(view), alternatives=tuple(every))

    def appraise(self, view: CryptView, advice: Advice, made: Sequence[Move]) -> Work[Appraisal]:
        """Value what was played. Which cards paid for it is not judged."""
        made = [*map(plainly, made)]
        for option in () if advice.is_estimate else advice.alternatives:
            if option.line == tuple(made[: len(option.line)]):
                return Appraisal(advice, option, len(option.line))
        return (yield from super().appraise(view, advice, made))

    def ends_line(self, move: Move, after: CryptView) -> bool:
        stage = after.table.stage
        revived = isinstance(move, Revive) and stage == "claim" and after.to_move == after.seat
        return stage != "placing" and not revived

    def words(self, view: CryptView, plan: Plan, names: Names) -> str:
        return words.plan_words(view.table, plan, names)

    def nudge(self, view: CryptView, advice: Advice, names: Names) -> str:
        return words.nudge(view.table, advice.best.line)

    def because(self, view: CryptView, best: Option, rival: Option, names: Names) -> str:
        return because(view, best.line, rival.line, names)


ADVISER = CryptAdviser()
