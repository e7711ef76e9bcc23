"""After a game: luck told apart from skill, and the costliest decisions as puzzles."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from crownbook_engine.protocol import Game
from crownbook_engine.words import plural
from crownbook_engine.work import Work

from .chart import Chart, lines
from .coach import Coach, told
from .lesson import BestPlay, Lesson
from .match import Match

_PUZZLES = 3
_LEAST_PUZZLE = 0.001
"""A slip of under a tenth of a point is too fine to set as a puzzle."""


def _points(points: float) -> str:
    return "less than a point" if 0 < points < 1 else plural(round(points), "point")


class Decision(NamedTuple):
    """A seat's move at step ``at``: what it ``cost``, and what luck then gave or took."""

    at: int
    cost: float
    luck: float
    words: str = ""


@dataclass(frozen=True)
class Review:
    """One seat's game, measured by the adviser's default aim. ``agent`` names its luck."""

    decisions: tuple[Decision, ...]
    puzzles: tuple[Lesson, ...]
    agent: str

    @property
    def luck(self) -> float:
        """What luck gave beyond its average, in points."""
        return 100 * sum(decision.luck for decision in self.decisions)

    @property
    def cost(self) -> float:
        """What the seat's moves gave up against the best, in points."""
        return 100 * sum(decision.cost for decision in self.decisions)

    def summary(self) -> str:
        """Sum the game up in words."""
        slips = sum(decision.cost > 0 for decision in self.decisions)
        dice = f"{self.agent} {'gave' if self.luck >= 0 else 'took'} {_points(abs(self.luck))}."
        if not slips:
            return f"{dice} No move fell short of the best."
        moves = f"{slips} of {plural(len(self.decisions), 'move')}"
        return f"{dice} {moves} fell short of the best, and cost {_points(self.cost)} in all."

    def chart(self, points: str) -> Chart:
        """Chart luck, skill and their sum, move by move."""
        luck = list(accumulate((100 * d.luck for d in self.decisions), initial=0.0))
        skill = list(accumulate((-100 * d.cost for d in self.decisions), initial=0.0))
        both = [sum(pair) for pair in zip(luck, skill, strict=True)]
        series = {"Together": both, "Luck": luck, "Your moves": skill}
        note = f"Luck is what happened against its average; moves are against the best. {points}"
        return lines("How the game went", "Move", "Points", series, note)


def review(game: Game, match: Match, coach: Coach, seat: int) -> Work[Review]:
    """Measure each of a seat's moves, and the luck that came between two of them."""
    steps = match.steps
    decisions, measured = [], 0
    for at in match.decisions():
        if steps[at].state.to_move != seat or at < measured:
            continue
        appraisal = yield from coach.appraise(at, None)
        measured = at + appraisal.moves
        later = (step.state.view(seat) for step in steps[measured:])
        landed = yield from game.adviser.landing(steps[at].state.view(seat), later)
        luck = 0.0 if landed is None else landed - appraisal.played.value
        decisions.append(Decision(at, appraisal.cost, luck, told(appraisal)))
    slips = (decision for decision in decisions if decision.cost >= _LEAST_PUZZLE)
    costliest = sorted(slips, key=lambda slip: -slip.cost)[:_PUZZLES]
    puzzles = []
    for at, cost, _, words in costliest:
        view = steps[at].state.view(seat)
        advice = yield from game.adviser.advise(view, None, lines=1)
        task = f"Here “{words}” cost {100 * cost:.1f} points. Find the best play."
        hints = game.adviser.nudge(view, advice), f"{advice.best.words}."
        board = steps[at].board.for_puzzle()
        puzzles.append(
            Lesson(task, steps[at].state, board, BestPlay(), hints, "", (), names=match.names)
        )
    return Review(tuple(decisions), tuple(puzzles), game.adviser.luck)
