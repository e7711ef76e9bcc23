"""After a game: luck told apart from skill, and the costliest decisions as puzzles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from crownbook_engine.analysis.advice import Advice, Appraisal
from crownbook_engine.core.protocol import State
from crownbook_engine.core.words import Names, plural
from crownbook_engine.core.work import Work
from crownbook_engine.play.grader import Grader

from ..charts.chart import Chart, lines
from ..kit.frame import opens
from ..kit.markup import Content, Html, button, choice, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from .area import PlayArea
from .board import Board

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


class Puzzle(NamedTuple):
    """A position in which a ``slip`` was made, and the ``advice`` there."""

    state: State
    board: Board[Any]
    names: Names
    slip: Appraisal
    advice: Advice


@dataclass(frozen=True)
class Review:
    """One seat's game, measured by the adviser's default aim. ``agent`` names its luck."""

    decisions: tuple[Decision, ...]
    puzzles: tuple[Puzzle, ...]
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


def review(area: PlayArea, grader: Grader, seat: int) -> Work[Review]:
    """Measure each of a seat's moves, and the luck that came between two of them."""
    steps, adviser = area.match.steps, grader.adviser
    decisions, appraisals, measured = [], {}, 0
    for at in area.match.decisions():
        if steps[at].state.to_move != seat or at < measured:
            continue
        appraisal = appraisals[at] = yield from grader.appraise(at, None)
        measured = at + appraisal.moves
        later = (step.state.view(seat) for step in steps[measured:])
        landed = yield from adviser.landing(steps[at].state.view(seat), later)
        luck = 0.0 if landed is None else landed - appraisal.played.value
        decisions.append(Decision(at, appraisal.cost, luck))
    slips = (decision for decision in decisions if decision.cost >= _LEAST_PUZZLE)
    puzzles = []
    for at, _, _ in sorted(slips, key=lambda slip: -slip.cost)[:_PUZZLES]:
        advice = yield from adviser.advise(steps[at].state.view(seat), None, lines=1)
        board = area.board_at(at).for_puzzle()
        puzzles.append(Puzzle(steps[at].state, board, area.names, appraisals[at], advice))
    return Review(tuple(decisions), tuple(puzzles), adviser.luck)


class Reviewer:
    """The part of a table that ends a game. It hands each review's puzzles to ``offer``."""

    def __init__(
        self, host: Surface, area: PlayArea, offer: Callable[[Sequence[Puzzle]], None]
    ) -> None:
        self._host, self._area, self._offer = host, area, offer
        self.seat: int | None = None
        self.review: Review | None = None

    def reset(self) -> None:
        """Drop the review, because the position has changed."""
        if self.review:
            self._offer(())
        self.seat = self.review = None

    def start(self, seat: int, grader: Grader) -> None:
        """Go over one seat's game."""

        def go_over() -> Job:
            self.review = yield from review(self._area, grader, seat)
            self._offer(self.review.puzzles)
            self._area.say(self.review.summary())

        self.seat = seat
        self._host.jobs.start("review", go_over)

    def draw_strip(self) -> Html:
        """Draw what takes the place of the odds once the game is over."""
        people = self._area.match.people
        action = f"review:{people[0]}" if len(people) == 1 else opens("review")
        return tag(
            "div.cb-ending",
            button("begin", "Play again", look="cb-button.is-main"),
            button(action, "Luck or skill?", data_key="review") if people else None,
        )

    def draw(self) -> Content:
        """Draw the review's sheet."""
        match, names = self._area.match, self._area.names
        seats = [(seat, f"Review {names.whose_within(seat, 'my')} game") for seat in match.people]
        shown: Content = None
        if self._host.jobs.is_running("review"):
            shown = tag("p.cb-working", "Going over every move…")
        elif self.review:
            more = " The costliest are under the table, as puzzles." * bool(self.review.puzzles)
            chart = self.review.chart(match.game.adviser.points)
            shown = tag("p", self.review.summary(), more), chart.draw()
        practice = "This was a practice game: a move was taken back after what followed was seen."
        return (
            tag("p", practice) if match.is_practice else None,
            choice("Was it luck or skill?", "review", seats, self.seat) if seats else None,
            shown,
        )
