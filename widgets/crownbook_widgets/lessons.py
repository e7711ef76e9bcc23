"""The lesson widget: one or more small positions, with hints, verdicts and a way back."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from crownbook_engine.protocol import Game

from .board import Outlook
from .formats import need_list
from .lesson import Lesson, Verdict
from .markup import Content, button, notice, states, tag
from .match import Match
from .stage import Stage
from .surface import Job


class Lessons(Stage):
    """Shows one lesson of a series at a time. A series with a ``name`` remembers what is solved."""

    def __init__(self, game: Game, style: Path, series: Sequence[Lesson], name: str = "") -> None:
        super().__init__(game, style)
        self.verdict: Verdict | None = None
        self.offer(series)
        if name:
            key = f"{game.id}-lessons-{name}"
            self.storage.keep(key, "Your progress", self._restore, self._save)
        self.show()

    def _save(self) -> object:
        return {"solved": sorted(self.solved)} if self.solved else None

    def _restore(self, data: object) -> None:
        is_fresh = not self.solved and not self.place and len(self.match.steps) == 1
        self.solved |= set(need_list({} if data is None else data, "solved", int))
        if is_fresh and self.solved:
            self.open_lesson(min(set(range(len(self.series))) - self.solved, default=0))

    def offer(self, series: Sequence[Lesson]) -> None:
        """Start on a series. An empty one draws nothing."""
        self.series, self.place, self._hints = series, 0, 0
        self.solved: set[int] = set()
        self.stop("judge")
        if series:
            self.open_lesson(0)

    def scene(self) -> Hashable:
        return super().scene() if self.series else None

    def act(self, verb: str, detail: str) -> None:
        if self.series:
            super().act(verb, detail)

    @property
    def lesson(self) -> Lesson:
        """The lesson on show."""
        return self.series[self.place]

    @property
    def is_live(self) -> bool:
        return self.verdict is None and self.match.awaits_person

    def open_lesson(self, place: int) -> None:
        """Set a lesson up afresh."""
        self._hints = self._hints if place == self.place else 0
        self.place, self.outlook = place, Outlook()
        lesson = self.lesson
        self.match = Match(
            lesson.start, lesson.board, lesson.names, people=[lesson.seat], script=lesson.script
        )
        self.moved()

    def moved(self) -> None:
        self.verdict = None
        self.stop("odds")
        self.stop("judge")
        if len(self.match.steps) > 1:
            self.start("judge", self._judge)
        if self.lesson.show_odds and self.match.awaits_person:
            super().moved()

    def _judge(self) -> Job:
        self.verdict = yield from self.lesson.test.judge(self.game, self.lesson, self.match)
        if self.verdict and self.verdict.solved:
            self.solved.add(self.place)
            self.say(f"Solved. {self.verdict.words} {self.lesson.explanation}")
        elif self.verdict:
            self.say(self.verdict.words)

    def command(self, verb: str, detail: str) -> bool:
        if verb == "lesson" and detail in map(str, range(len(self.series))):
            self.open_lesson(int(detail))
            self.say(self.lesson.task)
        elif verb == "hint":
            self._hints = min(self._hints + 1, len(self.lesson.hints))
            self.say(self.lesson.hints[self._hints - 1])
        elif verb == "undo":
            if self.verdict and not self.verdict.solved:
                self.match.back_to(self.verdict.at)
            else:
                self.match.undo()
            self.moved()
        else:
            return False
        return True

    def _draw_verdict(self) -> Content:
        lesson, verdict = self.lesson, self.verdict
        if verdict is None:
            return None
        links = [(self.rule_link(rule), " ") for rule in lesson.rules]
        if not verdict.solved:
            back = button("undo", "Take it back", look="cb-button.is-main", data_next=True)
            return notice("bad", tag("p", verdict.words, " ", links[:1]), back)
        onward = None
        if self.place + 1 < len(self.series):
            action = f"lesson:{self.place + 1}"
            onward = button(action, "Next", look="cb-button.is-main", data_next=True)
        words = tag("p", tag("b", "Solved. "), verdict.words, " ", lesson.explanation)
        return notice("good", words, tag("p.cb-links", links) if links else None, onward)

    def _draw_steps(self) -> Content:
        if len(self.series) == 1:
            return tag("b.cb-approval", "✓ Solved") if 0 in self.solved else None
        steps = (
            button(
                f"lesson:{at}",
                "✓" if at in self.solved else str(at + 1),
                look=f"cb-chip{states(done=at in self.solved)}",
                pressed=at == self.place,
                aria_label=f"Position {at + 1}{', solved' if at in self.solved else ''}",
            )
            for at in range(len(self.series))
        )
        return tag("div.cb-row", steps, role="group", aria_label="Positions")

    def draw(self) -> Content:
        if not self.series:
            return None
        lesson, begun = self.lesson, len(self.match.steps) > 1
        more = self._hints < len(lesson.hints)
        tools = tag(
            "div.cb-row",
            button("hint", "Another hint" if self._hints else "Hint", able=more),
            button("undo", "Undo", able=begun, data_key="undo-tool"),
            button(f"lesson:{self.place}", "Start again", able=begun, data_key="again"),
        )
        board = self.draw_board(self._draw_verdict())
        return tag(
            f"div.cb-lesson{states(solved=self.verdict and self.verdict.solved)}",
            tag("div.cb-task", tag("p", self.named(lesson.task)), tools, self._draw_steps()),
            (notice("hint", self.named(hint)) for hint in lesson.hints[: self._hints]),
            self.draw_columns(board, self.draw_odds()) if lesson.show_odds else board,
        )
