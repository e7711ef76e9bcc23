"""The lesson widget: one or more small positions, with hints, verdicts and a way back."""

from collections.abc import Hashable, Mapping, Sequence

from crownbook_engine.core.words import say
from crownbook_engine.play.match import Match
from crownbook_engine.play.screen import Screen

from ..kit.actions import pick
from ..kit.formats import need
from ..kit.frame import Panel, message, tool
from ..kit.markup import Content, button, notice, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from ..play.area import TOOLS, PlayArea
from ..play.equipment import Equipment
from .lesson import Lesson, Verdict
from .path import Stop, guided_game_button, lesson_address, progress_key, solved_in

_PAUSE = 1.0


class LessonSeries(Surface):
    """Shows one lesson of a series at a time. A series with a ``name`` remembers what is solved.

    Other ``editions`` may have their own form of the series, which shares its progress.
    ``path`` is the chapter's short path.
    """

    series: Sequence[Lesson]
    place: int

    def __init__(
        self,
        equipment: Equipment,
        series: Sequence[Lesson],
        name: str = "",
        editions: Mapping[str, Sequence[Lesson]] = {},
        path: Sequence[Stop] = (),
    ) -> None:
        super().__init__(equipment.style)
        equipment = equipment if editions else equipment._replace(editions=())
        self.game, self.area = equipment.game, PlayArea(self, equipment, "lesson", self.moved)
        self.area.on_copy_change = self._follow_copy
        self._name, self._usual, self._editions, self._path = name, series, editions, path
        self.verdict: Verdict | None = None
        self._solution: list[str] | None = None
        """While the solution is being played, or stands finished, the codes still to come."""
        self.offer(series)
        if name:
            key = progress_key(self.game.id, name)
            self.storage.keep(key, "Your progress", self._restore, self._save)
            self.links.answer_to(lesson_address(name), self._open_link, list, is_saved=True)
        self.show()

    def _follow_copy(self) -> None:
        wanted = self._editions.get(self.area.edition.key, self._usual)
        if self._editions and wanted is not self.series:
            self.series = wanted
            self.open_lesson(self.place)
        elif self.series:
            self.moved()

    def _open_link(self, data: object) -> None:
        if (place := need(data, "place", int)) not in range(len(self.series)):
            raise ValueError("It is for a lesson that is not on this page.")
        # Setting the same position up again would drop a tap that the reader has just made on it.
        if place != self.place or len(self.match.steps) > 1 or self._solution is not None:
            self.open_lesson(place)

    def _save(self) -> object:
        return {"solved": sorted(self.done)} if self.done else None

    def _restore(self, data: object) -> None:
        is_fresh = not self.done and not self.place and len(self.match.steps) == 1
        self.done |= solved_in(data)
        if is_fresh and self.done:
            self.open_lesson(min(set(range(len(self.series))) - self.done, default=0))

    def offer(self, series: Sequence[Lesson]) -> None:
        """Start on some lessons. With none, nothing is drawn."""
        self.series, self.place, self.hints_shown = series, 0, 0
        self.done: set[int] = set()
        self.jobs.stop_all()
        if series:
            self.open_lesson(0)

    def scene(self) -> Hashable:
        return (self.area.scene(), self.is_live) if self.series else None

    def outlasts_scene(self, verb: str) -> bool:
        return verb in TOOLS or verb in {"lesson", "solution"}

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
        return self.verdict is None and self._solution is None and self.area.screen.may_move

    def open_lesson(self, place: int) -> None:
        """Set a lesson up afresh."""
        self.hints_shown = self.hints_shown if place == self.place else 0
        self.place, self._solution, lesson = place, None, self.series[place]
        match = Match(self.game, lesson.start, people=[lesson.seat], script=lesson.script)
        self.area.present(Screen(match), lesson.board, lesson.names)
        self.moved()

    def moved(self) -> None:
        """Drop the work on the old position, and judge the new one."""
        self.verdict = None
        self.area.playback.stop()
        self.area.catch_up()
        self.jobs.stop_all()
        if self._solution:
            self.jobs.start("solution", self._play_solution)
        elif len(self.match.steps) > 1:
            self.jobs.start("judge", self._judge)
        if self.lesson.show_odds and self.area.screen.may_move:
            self.area.find_odds()

    def _find_solution(self) -> Job:
        codes = self.lesson.solution
        if not codes:
            codes = [
                move.code for move in (yield from self.lesson.test.solve(self.lesson, self.game))
            ]
        self._solution = list(codes) or None
        self.moved()
        if not codes:
            self.warning = self.announcement = "The solution is too long to be found here."

    def _play_solution(self) -> Job:
        yield _PAUSE
        assert self._solution
        self.area.play([self.match.now.state.move(self._solution.pop(0))], self.moved)

    def _judge(self) -> Job:
        lesson, names = self.lesson, self.area.names
        self.verdict = yield from lesson.test.judge(lesson, self.match, names)
        if self.verdict and self.verdict.solved:
            if self._solution is None:
                self.note_solved()
            self.area.say(f"{self._outcome} {self.verdict.words} {say(lesson.explanation, names)}")
        elif self.verdict:
            self.area.say(self.verdict.words)

    def note_solved(self) -> None:
        """Note that the reader has solved the lesson on show."""
        self.done.add(self.place)

    @property
    def is_watched(self) -> bool:
        """Whether the moves on the board are the solution's, and not the reader's."""
        return self._solution is not None

    @property
    def _outcome(self) -> str:
        return "Solved." if self._solution is None else "That is the solution."

    def act(self, verb: str, detail: str) -> None:
        if not self.series:
            return
        self.area.interrupt()
        if verb == "lesson" and (place := pick(detail, range(len(self.series)))) is not None:
            self.open_lesson(place)
            told = (
                say(words, self.area.names) for words in (self.lesson.teaches, self.lesson.task)
            )
            self.area.say(" ".join(told).strip())
        elif verb == "solution":
            self.open_lesson(self.place)
            self._solution = []
            self.jobs.start("solution", self._find_solution, urgent=True)
            self.area.say("Watch the board.")
        elif verb == "undo" and self._solution is not None:
            self.open_lesson(self.place)
        elif verb == "hint" and self.lesson.hints:
            self.hints_shown = min(self.hints_shown + 1, len(self.lesson.hints))
            self.area.say(self.lesson.hints[self.hints_shown - 1])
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
        explanation = say(lesson.explanation, self.area.names)
        words = tag("p", tag("b", f"{self._outcome} "), verdict.words, " ", explanation)
        onward = tag("div.cb-row", self.draw_onward())
        return notice("good", words, tag("p.cb-links", links) if links else None, onward)

    def draw_onward(self) -> Content:
        """Lead on along the short path from a lesson on it, and otherwise through the series."""
        main, here = "cb-button.is-main", Stop(self._name, self.place)
        if self._solution is not None:
            return button(f"lesson:{self.place}", "Now you try", look=main, data_next=True)
        more = f"lesson:{self.place + 1}" if self.place + 1 < len(self.series) else ""
        if here not in self._path:
            return more and button(more, "Next", look=main, data_next=True)
        extra = more and button(more, "More of this")
        if not (ahead := self._path[self._path.index(here) + 1 :]):
            return tag("b", "That is enough to play."), guided_game_button(self.game.id), extra
        if ahead[0].series == self._name:
            return button(f"lesson:{ahead[0].place}", "Next", look=main, data_next=True)
        return tag(f"a.{main}", "Next", href=ahead[0].link, data_next=True), extra

    def _draw_head(self) -> Content:
        lesson, names, here = self.lesson, self.area.names, Stop(self._name, self.place)
        lead = None
        if here in self._path:
            lead = tag(
                "span.cb-label", f"Short path {self._path.index(here) + 1}/{len(self._path)} "
            )
        teaches = say(lesson.teaches, names)
        verdict = self._draw_verdict()
        return (
            tag("p.cb-teaches", lead, teaches) if lead or teaches else None,
            tag("p.cb-task", say(lesson.task, names)),
            verdict and tag("div.cb-verdict", verdict),
        )

    def _draw_hints(self) -> Content:
        hints = self.lesson.hints
        shown = [notice("hint", say(each, self.area.names)) for each in hints[: self.hints_shown]]
        more = button("hint", "Next hint") if self.hints_shown < len(hints) else None
        return shown, tag("div", more or button("solution", "Watch the solution"))

    def sheet_over(self) -> Panel | None:
        """Give a sheet that is open, whatever the reader has chosen."""
        return None

    def draw_steps(self) -> Content:
        """Draw the way to the other lessons, at the end of the tools."""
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
        area, lesson, begun = self.area, self.lesson, len(self.match.steps) > 1
        hint = "Next hint" if 0 < self.hints_shown < len(lesson.hints) else "Hint"
        tools = (
            tool("hint", hint, "hint") if lesson.hints else None,
            tool("undo", "Undo", "undo", able=begun, data_key="undo-tool"),
            tool(f"lesson:{self.place}", "Again", "again", able=begun, data_key="again"),
            self.draw_steps(),
        )
        is_shown = self._solution is not None and not self.verdict
        watch = message(notice("hint", "Watch the solution…")) if is_shown and not begun else None
        board, panels = area.draw(watch, live=self.is_live)
        panels["hints"] = Panel("Hints", self._draw_hints)
        if lesson.show_odds:
            panels["odds"] = area.odds.sheet
        if over := self.sheet_over():
            panels["now"] = over
        frame = area.frame.draw(
            head=self._draw_head(),
            board=board,
            strip=area.odds.draw_strip() if lesson.show_odds else None,
            tools=tools,
            panels=panels,
            over="now" if over else "",
        )
        return tag(f"div.cb-lesson{states(solved=self.verdict and self.verdict.solved)}", frame)
