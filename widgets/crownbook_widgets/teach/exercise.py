"""A page's exercises: each checks a typed answer, and those solved are remembered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from ..kit.formats import need
from ..kit.markup import Content, Html, button, field, fold, notice, states, tag
from ..kit.surface import Surface
from .answers import Kind, Mark, judge
from .notation import passage

LABELS: dict[Kind, str] = {"chance": "The chance", "mean": "The average", "count": "How many"}
NOTICES = {"right": "good", "nearly": "hint", "unread": "hint", "wrong": "bad"}


@dataclass(frozen=True)
class Question:
    """A question. Its ``name`` is in readers' saves, so it stays. ``working`` is a ``passage``."""

    name: str
    question: str
    answer: Fraction
    slips: Mapping[Fraction, str]
    working: Sequence[str]
    kind: Kind = "chance"
    label: str = ""

    def mark(self, typed: str) -> Mark:
        """Judge what a reader typed."""
        return judge(typed, self.kind, self.answer, self.slips)


class Exercises(Surface):
    """What is typed stays in its field, and a solved exercise stays solved."""

    def __init__(self, page: str, exercises: Sequence[Question], *styles: Path) -> None:
        super().__init__(*styles)
        self.exercises = {exercise.name: exercise for exercise in exercises}
        self._solved: dict[str, str] = {}
        self._typed: dict[str, str] = {}
        self._cleared: dict[str, str] = {}
        self.storage.keep(f"course-{page}", "Your solved exercises", self._restore, self._save)
        self.show()

    def _save(self) -> object:
        return {"solved": dict(self._solved)} if self._solved else None

    def _restore(self, data: object) -> None:
        saved = {} if data is None else need(data, "solved", dict)
        solved = {name: need(saved, name, str) for name in saved}
        # An answer given before the browser's copy arrived is not lost to it.
        here = {name: text for name, text in self._typed.items() if self._is_right(name, text)}
        self._solved = solved | here

    def _is_right(self, name: str, typed: str | None) -> bool:
        return typed is not None and self.exercises[name].mark(typed).result == "right"

    def typed(self, action: str, text: str) -> None:
        name = action.removeprefix("answer:")
        if name not in self.exercises:
            return
        mark = self.exercises[name].mark(text)
        self._typed[name], self._cleared, self.announcement = text, {}, mark.words
        if mark.result == "right":
            self._solved[name] = text

    def act(self, verb: str, detail: str) -> None:
        if verb == "clear" and self._solved:
            self._cleared, self._solved, self._typed = self._solved, {}, {}
            self.announcement = "Your answers are cleared."
        elif verb == "restore":
            self._solved, self._cleared = self._cleared | self._solved, {}
            self.announcement = "Your answers are back."

    def _draw_one(self, number: int, exercise: Question) -> Html:
        name = exercise.name
        solved = self._is_right(name, self._solved.get(name))
        text = self._typed.get(name, self._solved[name] if solved else None)
        mark = None if text is None else exercise.mark(text)
        return tag(
            f"div.crs-exercise{states(solved=solved)}",
            tag("p.cb-label", f"Exercise {number}", tag("span", " ✓ Solved") if solved else None),
            tag("p.crs-question", exercise.question, id=f"exercise-{name}"),
            field(
                f"answer:{name}",
                exercise.label or LABELS[exercise.kind],
                text or "",
                send="Check",
                aria_describedby=f"exercise-{name}",
                aria_invalid=bool(mark and mark.result == "unread"),
            ),
            notice(NOTICES[mark.result], mark.words) if mark else None,
            fold("Show a worked solution", tag("div.crs-working", passage(*exercise.working))),
            data_key=name,
        )

    def draw(self) -> Content:
        done = sum(self._is_right(name, self._solved.get(name)) for name in self.exercises)
        action = ("restore", "Bring them back") if self._cleared else ("clear", "Clear my answers")
        return tag(
            "div.crs-exercises",
            (self._draw_one(*each) for each in enumerate(self.exercises.values(), start=1)),
            tag(
                "div.cb-heading",
                tag("b", f"{done} of {len(self.exercises)} solved"),
                button(*action, data_key="clear") if done or self._cleared else None,
            ),
        )
