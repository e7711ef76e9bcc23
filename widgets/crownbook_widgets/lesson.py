"""Lessons as data, and the judges that tell whether a reader has met one."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from crownbook_engine import CHANCE
from crownbook_engine.protocol import Game, State
from crownbook_engine.work import Work

from .board import Board
from .coach import Coach, why_not
from .match import Match, Script


class Verdict(NamedTuple):
    """A lesson is ``solved``, or has gone wrong since step ``at``."""

    solved: bool
    words: str = ""
    at: int = 0


@dataclass(frozen=True)
class Reach:
    """Reach a state that meets ``goal``, by any route. ``miss`` explains a dead end."""

    goal: Callable[[Any], bool]
    miss: str

    def judge(self, game: Game, lesson: "Lesson", match: Match) -> Work[Verdict | None]:
        """Say whether the goal is met or lost; ``None`` while it is still open."""
        if self.goal(match.now.state):
            return Verdict(solved=True)
        for at in match.decisions():
            step = match.steps[at + 1]
            if not (yield from self.is_open(step.state, step.draws, lesson)):
                return Verdict(False, f"“{step.move}” does not get you there. {self.miss}", at)
        return None

    def is_open(self, state: State, draws: int, lesson: "Lesson") -> Work[bool]:
        """Search the reader's every line, under the scripted dice, for one that meets the goal."""
        seen, stack = set(), [(state, draws)]
        while stack:
            state, draws = node = stack.pop()
            if node in seen:
                continue
            seen.add(node)
            if self.goal(state):
                return True
            if state.to_move == lesson.seat:
                stack += [(state.play(move), draws) for move in reversed(state.moves())]
            elif state.to_move is CHANCE and (outcome := lesson.script(state, draws)):
                stack.append((state.play(outcome), draws + 1))
            yield
        return False


@dataclass(frozen=True)
class BestPlay:
    """Make only best moves for ``aim``, until chance or another seat takes over."""

    aim: Hashable = None

    def judge(self, game: Game, lesson: "Lesson", match: Match) -> Work[Verdict | None]:
        """Say whether a move fell short of the engine's best; ``None`` while play goes on."""
        seat, last = lesson.seat, match.now.move
        coach, graded = Coach(game, match), 0
        for at in match.decisions():
            if at >= graded:
                appraisal = yield from coach.appraise(at, self.aim)
                if appraisal.cost:
                    return Verdict(False, why_not(appraisal), at)
                graded = at + appraisal.moves
        if last is None or not game.adviser.ends_line(last, match.now.state.view(seat)):
            return None
        view = lesson.start.view(seat)
        advice = yield from game.adviser.advise(view, self.aim, lines=8)
        worse = advice.runner_up()
        words = (yield from game.adviser.reason(view, advice, worse)) if worse else ""
        return Verdict(True, f"{advice.best.words}. {words}")


def no_dice(_state: State, _draw: int) -> None:
    """The script of a lesson in which nothing is rolled."""


@dataclass(frozen=True)
class Lesson:
    """A small position with a ``task``. A wrong move is pointed to the first of its ``rules``."""

    task: str
    start: State
    board: Board[Any]
    test: Reach | BestPlay
    hints: Sequence[str]
    explanation: str
    rules: Sequence[str]
    script: Script = no_dice
    names: Sequence[str] = ("You", "Your rival")
    show_odds: bool = False

    @property
    def seat(self) -> int:
        """The reader's seat."""
        assert isinstance(self.start.to_move, int)
        return self.start.to_move
