"""The puzzles under a table: the day's, as many more as one likes, and one's own mistakes."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import date
from functools import partial
from secrets import token_hex
from time import time
from typing import NamedTuple

from crownbook_engine.core.protocol import State
from crownbook_engine.core.registry import read_position
from crownbook_engine.core.words import Phrase, plural
from crownbook_engine.core.work import Work
from crownbook_engine.play.puzzles import find_puzzle

from ..kit.formats import fingerprint, need, write_link
from ..kit.frame import Panel, tool
from ..kit.links import Link
from ..kit.markup import Content, button, progress, tag
from ..kit.scheduler import Job
from ..play.coach import LINES, told
from ..play.edition import ChosenEdition
from ..play.equipment import Equipment
from ..play.record import MISTAKES_KEPT, KeptRecord, Mistake, Record, Solved
from ..play.seating import PERSON, Seating
from .lesson import BestPlay, Lesson
from .series import LessonSeries

_TODAY, _ANOTHER, _MISTAKE = "today", "another", "mistake"
_MAIN = "cb-button.is-main"


def todays_link(game: str) -> str:
    """Write the end of the play page's address that opens the puzzle of the reader's day."""
    return write_link(f"{game}-puzzle", {_TODAY: True})


class _Source(NamedTuple):
    """Where the puzzle on show came from: a day, a mistake, or neither."""

    day: date | None = None
    mistake: Mistake | None = None


class Puzzles(LessonSeries):
    """Shows one at a time. Unless it ``is_saved``, it is blank until a table offers a mistake."""

    def __init__(self, equipment: Equipment, *, is_saved: bool) -> None:
        self._equipment, self._is_saved, self._is_ready = equipment, is_saved, False
        super().__init__(equipment, ())
        self.record = KeptRecord(self, self.game.id, is_saved=is_saved)
        self._box = ChosenEdition(
            self, self.game.id, equipment.editions if is_saved else (), lambda: None
        )
        self._today: date | None = None
        self._source, self._is_given_away, self._awaits_date = _Source(), False, False
        self._progress = 0.0
        if is_saved:
            address = f"{self.game.id}-puzzle"
            self.links.answer_to(address, self._open_shared, self._link_choices, is_main=False)
        else:
            self.area.folder = None
        self._is_ready = True
        self.show()

    def take(self, record: Record) -> None:
        """Hear of a table's record. Unless a puzzle is under way, show the latest mistake."""
        with self.reacting():
            known = self.record.now.mistakes
            self.record.add(record)
            is_idle = not (self.series or self._is_searching) or self.done
            if is_idle and self.record.now.mistakes not in (known, ()):
                self._source = _Source()
                self._begin(_MISTAKE)

    def hear(self, message: object) -> None:
        match message:
            case {"today": str(text)}:
                with suppress(ValueError):
                    self._take_date(date.fromisoformat(text))
        super().hear(message)

    def _take_date(self, today: date) -> None:
        if today != self._today:
            with self.reacting():
                self._today = today
                if self._awaits_date:
                    self._begin(_TODAY)

    def _link_choices(self) -> list[Link]:
        if not self.series:
            return []
        data = {"position": self.lesson.start.to_text()}
        return [Link("Link to this puzzle", "The link opens this puzzle, unsolved.", lambda: data)]

    def _open_shared(self, data: object) -> None:
        if data == {_TODAY: True}:
            self._begin(_TODAY)
            return
        state = self._read(need(data, "position", str))
        self._search(_Source(), partial(self._pose, state))

    def _read(self, text: str) -> State:
        state = read_position(text, [self.game])
        if not state.moves():
            raise ValueError("Nobody has a move to make in its position.")
        return state

    @property
    def _is_searching(self) -> bool:
        return self._awaits_date or self.jobs.is_running("search")

    def _search(self, source: _Source, job: Callable[[], Job]) -> None:
        self.offer(())
        self._source, self._is_given_away, self._awaits_date = source, False, False
        self._progress = 0.0
        self.jobs.start("search", job)

    def _next_mistake(self) -> Mistake | None:
        """Go round the mistakes that are due, from the latest game's costliest."""
        due, last = self.record.now.mistakes[::-1], self._source.mistake
        return next((each for each in due if last and each < last), due[0] if due else None)

    def _begin(self, kind: str) -> None:
        if kind == _ANOTHER:
            self._search(_Source(), partial(self._find, token_hex(4)))
        elif kind == _TODAY and self._today:
            self._search(_Source(day=self._today), partial(self._find, self._today.isoformat()))
        elif kind == _TODAY:
            self.offer(())
            self._awaits_date = True
        elif kind == _MISTAKE and (mistake := self._next_mistake()):
            self._begin_mistake(mistake)
        elif kind == _MISTAKE:
            self.announcement = "No mistake is waiting. They come from the games that you finish."

    def _begin_mistake(self, mistake: Mistake) -> None:
        try:
            state = self._read(mistake.position)
        except ValueError as problem:
            self._source = _Source(mistake=mistake)
            self.warning = self.announcement = f"That mistake could not be opened. {problem}"
        else:
            self._search(_Source(mistake=mistake), partial(self._pose, state))

    def _show_progress(self, share: float) -> None:
        self._progress = share
        self.changed()

    def _find(self, seed: str) -> Job:
        players, options = len(self._equipment.seating().seats), self._box.options
        found = yield from find_puzzle(self.game, seed, players, options, self._show_progress)
        if found:
            yield from self._pose(found.state)
        else:
            self.warning = self.announcement = "No clear puzzle turned up. Try another."

    def _pose(self, state: State) -> Job:
        seat = state.to_move
        assert isinstance(seat, int)
        view, adviser = state.view(seat), self.game.adviser
        advice = yield from adviser.advise(view, None, LINES)
        task = yield from self._task(state)
        hints = partial(adviser.nudge, view, advice), lambda names: f"{advice.best.words(names)}."
        seats = tuple(PERSON if at == seat else "casual" for at in range(state.players))
        board, names = self._equipment.lay(view).for_puzzle(), Seating(seats).names
        self.offer([Lesson(task, state, board, BestPlay(), hints, "", (), names=names)])
        self.area.say(task)
        self.changed()

    def _task(self, state: State) -> Work[Phrase]:
        """Word the task. A mistake is judged afresh, as the coach may have learnt since."""
        assert isinstance(state.to_move, int)
        view, made, day = state.view(state.to_move), [], self._source.day
        with suppress(ValueError):
            for code in self._source.mistake.codes if self._source.mistake else ():
                made.append(state.move(code))
                state = state.play(made[-1])
        if made:
            advice = yield from self.game.adviser.advise(view)
            slip = yield from self.game.adviser.appraise(view, advice, made)
            if slip.cost:
                cost = f"cost {100 * slip.cost:.1f} points. Find the best play."
                return lambda names: f"Here “{told(slip, names)}” {cost}"
        lead = f"Puzzle of {day.day} {day:%B}. " if day else ""
        return f"{lead}Find the play with the best chance of winning."

    def note_solved(self) -> None:
        if self._is_given_away:
            return
        super().note_solved()
        day, mistake = self._source
        name = mistake.id if mistake else fingerprint(self.lesson.start.to_text())
        when = max(int(time()), mistake.when if mistake else 0)
        self.record.add(Record(solved=(Solved(when, name),), days=(day,) if day else ()))

    def scene(self) -> Hashable:
        return super().scene(), self._is_ready and self._is_searching

    def outlasts_scene(self, verb: str) -> bool:
        return super().outlasts_scene(verb) or (verb == "puzzle" and not self._is_searching)

    def act(self, verb: str, detail: str) -> None:
        if verb == "puzzle":
            self.warning = ""
            self._begin(detail)
            return
        super().act(verb, detail)
        if self.series and self._source.mistake:
            self._is_given_away |= self.hints_shown == len(self.lesson.hints) or verb == "solution"

    def _streak(self) -> str:
        days = self.record.now.streak(self._today) if self._today else 0
        return f"Your streak: {plural(days, 'day')}." if days else ""

    def draw_onward(self) -> Content:
        if self.is_watched:
            return super().draw_onward()
        said = self._streak() if self._source.day else ""
        said = "You saw the answer, so it will come back." if self._is_given_away else said
        others = set(self.record.now.mistakes) - {self._source.mistake}
        if self._source.mistake and others:
            return button("puzzle:mistake", "Next mistake", look=_MAIN, data_next=True), said
        return button("puzzle:another", "Another puzzle", look=_MAIN, data_next=True), said

    def draw_steps(self) -> Content:
        kind = _MISTAKE if self._source.mistake and self.record.now.mistakes[1:] else _ANOTHER
        label = "Skip" if kind == _MISTAKE else "Another"
        share = self.links.draw_tool() if self._is_saved else None
        return tool(f"puzzle:{kind}", label, "next", data_key="onward"), share

    def sheet_over(self) -> Panel | None:
        return self.links.panel if self.links.is_sharing else None

    def _draw_menu(self) -> Content:
        record, due = self.record.now, len(self.record.now.mistakes)
        is_done = self._today in record.days
        look = "cb-button" if is_done else _MAIN
        today = button("puzzle:today", "Today’s puzzle" + " ✓" * is_done, look=look)
        standing = self._streak() or "Solve the puzzle of the day to begin a streak."
        kept = f"Your mistakes come back until you solve them; the latest {MISTAKES_KEPT} are kept."
        return tag(
            "section.cb-panel",
            tag("div.cb-heading", tag("b", "Puzzles")),
            tag(
                "div.cb-row",
                today if self._is_saved else None,
                button("puzzle:another", "Another"),
                button("puzzle:mistake", f"Your mistakes: {due}", able=bool(due)),
            ),
            tag("p.cb-small", f"{standing} " * self._is_saved, kept),
        )

    def draw(self) -> Content:
        if not self._is_ready or not (self._is_saved or self.record.now != Record()):
            return None
        shown = super().draw()
        if self._is_searching and not self.series:
            working = progress("Looking for a puzzle…", self._progress)
            shown = tag("div.cb-frame.is-lesson.is-searching", working)
        return tag("div.cb-puzzles.cb-lasting", shown, self._draw_menu())
