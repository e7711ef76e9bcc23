"""Lessons as data, and the judges that tell whether a reader has met one."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from crownbook_engine import CHANCE
from crownbook_engine.core.protocol import Move, State
from crownbook_engine.core.registry import Game
from crownbook_engine.core.words import YOU_AND_A_RIVAL, Names, Phrase, say
from crownbook_engine.core.work import Work
from crownbook_engine.play.grader import Grader
from crownbook_engine.play.match import Match, Script

from ..play.board import Board
from ..play.coach import why_not

_MOST_SEARCHED = 200_000
"""A goal that this many positions do not settle counts as still open."""


class Verdict(NamedTuple):
    """A lesson is ``solved``, or has gone wrong since step ``at``."""

    solved: bool
    words: str = ""
    at: int = 0


@dataclass(frozen=True)
class Reach:
    """Reach a state that meets ``goal``, by any route. ``miss`` explains a dead end."""

    goal: Callable[[Any], bool]
    miss: Phrase

    def judge(self, lesson: "Lesson", match: Match, names: Names) -> Work[Verdict | None]:
        """Say whether the goal is met or lost; ``None`` while it is still open."""
        if self.goal(match.now.state):
            return Verdict(solved=True)
        for at in match.decisions():
            step = match.steps[at + 1]
            if not (yield from self.is_open(step.state, step.draws, lesson)):
                assert step.move
                move, miss = step.move.words(names), say(self.miss, names)
                return Verdict(False, f"“{move}” does not get you there. {miss}", at)
        return None

    def is_open(self, state: State, draws: int, lesson: "Lesson") -> Work[bool]:
        """Search the reader's every line, under the scripted dice, for one that meets the goal."""
        seen: set[tuple[State, int]] = set()
        stack = [(state, draws)]
        while stack and len(seen) < _MOST_SEARCHED:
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
        return bool(stack)

    def solve(self, lesson: "Lesson", game: Game) -> Work[list[Move]]:
        """Find one of the shortest lines that meet the goal."""
        seen: set[tuple[State, int]] = set()
        queue = deque([(lesson.start, 0, list[Move]())])
        while queue and len(seen) < _MOST_SEARCHED:
            state, draws, line = queue.popleft()
            while state.to_move is CHANCE and (outcome := lesson.script(state, draws)):
                state, draws = state.play(outcome), draws + 1
            if self.goal(state):
                return line
            if state.to_move == lesson.seat and (state, draws) not in seen:
                seen.add((state, draws))
                queue += [(state.play(move), draws, [*line, move]) for move in state.moves()]
            yield
        return []


@dataclass(frozen=True)
class BestPlay:
    """Make only best moves for ``aim``, until chance or another seat takes over."""

    aim: Hashable = None

    def judge(self, lesson: "Lesson", match: Match, names: Names) -> Work[Verdict | None]:
        """Say whether a move fell short of the engine's best; ``None`` while play goes on."""
        seat, last = lesson.seat, match.now.move
        grader, adviser, graded = Grader(match), match.game.adviser, 0
        for at in match.decisions():
            if at >= graded:
                appraisal = yield from grader.appraise(at, self.aim)
                if appraisal.cost:
                    return Verdict(False, why_not(appraisal, names), at)
                graded = at + appraisal.moves
        if last is None or not adviser.ends_line(last, match.now.state.view(seat)):
            return None
        view = lesson.start.view(seat)
        advice = yield from adviser.advise(view, self.aim, lines=8)
        worse = advice.runner_up()
        words = (yield from adviser.reason(view, advice, worse, names)) if worse else ""
        return Verdict(True, f"{advice.best.words(names)}. {words}")

    def solve(self, lesson: "Lesson", game: Game) -> Work[list[Move]]:
        """Find the best moves, up to the end of the decision."""
        state, seat, line = lesson.start, lesson.seat, list[Move]()
        while state.to_move == seat:
            advice = yield from game.adviser.advise(state.view(seat), self.aim, lines=1)
            for move in advice.best.line:
                state, line = state.play(move), [*line, move]
                if game.adviser.ends_line(move, state.view(seat)):
                    return line
        return line


def no_dice(_state: State, _draw: int) -> None:
    """The script of a lesson in which nothing is rolled."""


@dataclass(frozen=True)
class Lesson:
    """A small position with a ``task``. A wrong move is pointed to the first of its ``rules``.

    What it ``teaches`` stands above the task. A stuck reader is shown its ``solution``, as the
    codes of their moves; with none, one is found.
    """

    task: Phrase
    start: State
    board: Board[Any]
    test: Reach | BestPlay
    hints: Sequence[Phrase]
    explanation: Phrase
    rules: Sequence[str]
    script: Script = no_dice
    names: Names = YOU_AND_A_RIVAL
    show_odds: bool = False
    teaches: Phrase = ""
    solution: Sequence[str] = ()

    @property
    def seat(self) -> int:
        """The reader's seat."""
        assert isinstance(self.start.to_move, int)
        return self.start.to_move
