"""The lesson widget: one or more small positions, with hints, verdicts and a way back."""

from collections.abc import Hashable, Sequence
from functools import partial

from crownbook_engine.core.words import Names, say
from crownbook_engine.play.match import Match
from crownbook_engine.play.screen import Screen

from ..kit.actions import pick
from ..kit.formats import need_list
from ..kit.frame import Panel, tool
from ..kit.markup import Content, button, notice, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from ..play.area import TOOLS, PlayArea
from ..play.coach import told
from ..play.equipment import Equipment
from ..play.review import Puzzle
from .lesson import BestPlay, Lesson, Verdict


class LessonSeries(Surface):
    """Shows one lesson of a series at a time. A series with a ``name`` remembers what is solved."""

    def __init__(self, equipment: Equipment, series: Sequence[Lesson], name: str = "") -> None:
        super().__init__(equipment.style)
        self.game, self.area = equipment.game, PlayArea(self, equipment, "lesson", self.moved)
        self.area.on_copy_change = lambda: self.moved() if self.series else None
        self.verdict: Verdict | None = None
        self._offer(series)
        if name:
            key = f"{self.game.id}-lessons-{name}"
            self.storage.keep(key, "Your progress", self._restore, self._save)
        self.show()

    def _save(self) -> object:
        return {"solved": sorted(self.done)} if self.done else None

    def _restore(self, data: object) -> None:
        is_fresh = not self.done and not self.place and len(self.match.steps) == 1
        self.done |= set(need_list({} if data is None else data, "solved", int))
        if is_fresh and self.done:
            self.open_lesson(min(set(range(len(self.series))) - self.done, default=0))

    def _offer(self, series: Sequence[Lesson]) -> None:
        self.series, self.place, self._hints = series, 0, 0
        self.done: set[int] = set()
        self.jobs.stop_all()
        if series:
            self.open_lesson(0)

    def offer_puzzles(self, puzzles: Sequence[Puzzle]) -> None:
        """Start on the puzzles of a review. With none, nothing is drawn."""
        with self.reacting():
            self._offer([self._as_lesson(puzzle) for puzzle in puzzles])

    def _as_lesson(self, puzzle: Puzzle) -> Lesson:
        state, board, names, slip, advice = puzzle
        assert isinstance(state.to_move, int)

        def task(names: Names) -> str:
            cost = f"{100 * slip.cost:.1f} points"
            return f"Here “{told(slip, names)}” cost {cost}. Find the best play."

        nudge = partial(self.game.adviser.nudge, state.view(state.to_move), advice)
        hints = nudge, lambda names: f"{advice.best.words(names)}."
        return Lesson(task, state, board, BestPlay(), hints, "", (), names=names)

    def scene(self) -> Hashable:
        return (self.area.scene(), self.is_live) if self.series else None

    def outlasts_scene(self, verb: str) -> bool:
        return verb in TOOLS or verb == "lesson"

    @property
    def match(self) -> Match:
        """The lesson's game."""
        return self.area.match

    @property
    def lesson(self) -> Lesson:
        """The lesson on show."""
        return self.series[self.place]

    @property
    def is_live(self) -> bool:
        """Whether the board takes moves now."""
        return self.verdict is None and self.area.screen.may_move

    def open_lesson(self, place: int) -> None:
        """Set a lesson up afresh."""
        self._hints = self._hints if place == self.place else 0
        self.place, lesson = place, self.series[place]
        match = Match(self.game, lesson.start, people=[lesson.seat], script=lesson.script)
        self.area.present(Screen(match), lesson.board, lesson.names)
        self.moved()

    def moved(self) -> None:
        """Drop the work on the old position, and judge the new one."""
        self.verdict = None
        self.area.playback.stop()
        self.area.catch_up()
        self.jobs.stop_all()
        if len(self.match.steps) > 1:
            self.jobs.start("judge", self._judge)
        if self.lesson.show_odds and self.area.screen.may_move:
            self.area.find_odds()

    def _judge(self) -> Job:
        lesson, names = self.lesson, self.area.names
        self.verdict = yield from lesson.test.judge(lesson, self.match, names)
        if self.verdict and self.verdict.solved:
            self.done.add(self.place)
            self.area.say(f"Solved. {self.verdict.words} {say(lesson.explanation, names)}")
        elif self.verdict:
            self.area.say(self.verdict.words)

    def act(self, verb: str, detail: str) -> None:
        if not self.series:
            return
        self.area.interrupt()
        if verb == "lesson" and (place := pick(detail, range(len(self.series)))) is not None:
            self.open_lesson(place)
            self.area.say(self.lesson.task)
        elif verb == "hint" and self.lesson.hints:
            self._hints = min(self._hints + 1, len(self.lesson.hints))
            self.area.say(self.lesson.hints[self._hints - 1])
            self.area.frame.sheet = "hints"
        elif verb == "undo":
            if self.verdict and not self.verdict.solved:
                self.match.back_to(self.verdict.at)
            else:
                self.match.undo()
            self.moved()
        elif verb != "skip" and self.is_live:
            self.area.touch(verb, detail)

    def _draw_verdict(self) -> Content:
        lesson, verdict = self.lesson, self.verdict
        if verdict is None:
            return None
        links = [(self.area.rule_link(rule), " ") for rule in lesson.rules]
        if not verdict.solved:
            back = button("undo", "Take it back", look="cb-button.is-main", data_next=True)
            return notice("bad", tag("p", verdict.words, " ", links[:1]), back)
        onward = None
        if self.place + 1 < len(self.series):
            action = f"lesson:{self.place + 1}"
            onward = button(action, "Next", look="cb-button.is-main", data_next=True)
        explanation = say(lesson.explanation, self.area.names)
        words = tag("p", tag("b", "Solved. "), verdict.words, " ", explanation)
        return notice("good", words, tag("p.cb-links", links) if links else None, onward)

    def _draw_steps(self) -> Content:
        steps = (
            button(
                f"lesson:{at}",
                "✓" if at in self.done else str(at + 1),
                look=f"cb-chip{states(done=at in self.done)}",
                pressed=at == self.place,
                aria_label=f"Position {at + 1}{', solved' if at in self.done else ''}",
            )
            for at in range(len(self.series))
        )
        if len(self.series) == 1:
            return tag("b.cb-approval.cb-steps", "✓ Solved" if 0 in self.done else None)
        return tag("div.cb-steps", steps, role="group", aria_label="Positions")

    def draw(self) -> Content:
        if not self.series:
            return None
        area, lesson, names = self.area, self.lesson, self.area.names
        begun, verdict = len(self.match.steps) > 1, self._draw_verdict()
        hint = "Next hint" if 0 < self._hints < len(lesson.hints) else "Hint"
        tools = (
            tool("hint", hint, "hint") if lesson.hints else None,
            tool("undo", "Undo", "undo", able=begun, data_key="undo-tool"),
            tool(f"lesson:{self.place}", "Again", "again", able=begun, data_key="again"),
            self._draw_steps(),
        )
        board, panels = area.draw(live=self.is_live)
        hints = [notice("hint", say(each, names)) for each in lesson.hints[: self._hints]]
        panels["hints"] = Panel("Hints", lambda: hints)
        if lesson.show_odds:
            panels["odds"] = area.odds.sheet
        frame = area.frame.draw(
            head=(
                tag("p.cb-task", say(lesson.task, names)),
                verdict and tag("div.cb-verdict", verdict),
            ),
            board=board,
            strip=area.odds.draw_strip() if lesson.show_odds else None,
            tools=tools,
            panels=panels,
        )
        return tag(f"div.cb-lesson{states(solved=self.verdict and self.verdict.solved)}", frame)
