"""After a game: luck told apart from skill, and the costliest decisions as puzzles."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from crownbook_engine.protocol import Game
from crownbook_engine.work import Work

from .chart import Chart, lines
from .coach import Coach
from .lesson import BestPlay, Lesson
from .match import Match

_PUZZLES = 3


class Decision(NamedTuple):
    """A seat's move at step ``at``: what it ``cost``, and what the dice then gave or took."""

    at: int
    cost: float
    luck: float


@dataclass(frozen=True)
class Review:
    """One seat's game, measured by the adviser's default aim."""

    decisions: tuple[Decision, ...]
    puzzles: tuple[Lesson, ...]

    @property
    def luck(self) -> float:
        """What the dice gave beyond their average, in points."""
        return 100 * sum(decision.luck for decision in self.decisions)

    @property
    def cost(self) -> float:
        """What the seat's moves gave up against the best, in points."""
        return 100 * sum(decision.cost for decision in self.decisions)

    def summary(self) -> str:
        """Sum the game up in words."""
        slips = sum(decision.cost > 0 for decision in self.decisions)
        dice = f"The dice {'gave' if self.luck >= 0 else 'took'} {abs(self.luck):.0f} points."
        if not slips:
            return f"{dice} Every move was as good as the best."
        moves = f"{slips} of {len(self.decisions)} moves"
        return f"{dice} {moves} fell short of the best, and cost {self.cost:.0f} points in all."

    def chart(self, points: str) -> Chart:
        """Chart luck, skill and their sum, move by move."""
        luck = list(accumulate((100 * d.luck for d in self.decisions), initial=0.0))
        skill = list(accumulate((-100 * d.cost for d in self.decisions), initial=0.0))
        both = [sum(pair) for pair in zip(luck, skill, strict=True)]
        series = {"Together": both, "Luck": luck, "Your moves": skill}
        note = f"Luck is each roll against its average; moves are against the best. {points}"
        return lines("How the game went", "Move", "Points", series, note)


def review(game: Game, match: Match, coach: Coach, seat: int) -> Work[Review]:
    """Measure each of a seat's moves, and each roll that came between two of them."""
    steps = match.steps
    decisions = []
    for at in (at for at in match.decisions() if steps[at].state.to_move == seat):
        move = steps[at + 1].move
        assert move
        advice = yield from coach.advice(steps[at].state.view(seat), None)
        later = (step.state.view(seat) for step in steps[at + 1 :])
        landed = yield from game.adviser.landing(steps[at].state.view(seat), later)
        luck = 0.0 if landed is None else landed - advice.option(move).value
        decisions.append(Decision(at, advice.cost(move), luck))
    costliest = sorted((d for d in decisions if d.cost), key=lambda d: -d.cost)[:_PUZZLES]
    puzzles = []
    for at, cost, _ in costliest:
        view = steps[at].state.view(seat)
        advice = yield from game.adviser.advise(view, None, lines=1)
        task = f"Here “{steps[at + 1].move}” cost {100 * cost:.1f} points. Find the best play."
        hints = game.adviser.nudge(view, advice), f"{advice.best.words}."
        board = steps[at].board.for_puzzle()
        puzzles.append(
            Lesson(task, steps[at].state, board, BestPlay(), hints, "", (), names=match.names)
        )
    return Review(tuple(decisions), tuple(puzzles))
