"""Advice at a real table, for every game."""

from collections.abc import Generator
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from crownbook_engine.advice import Advice
from crownbook_engine.work import Work

from .board import Outlook
from .markup import Content, Html, button, notice, plural, tag
from .surface import Job, Surface


class Tapped(Protocol):
    """A position as the reader has entered it so far. It may not be a legal one."""

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap. One that means nothing changes nothing."""

    def missing_dice(self) -> int:
        """Count the dice still to be entered."""

    def position(self) -> Any:
        """Read the entry as a state, or raise a ``ValueError`` that says why it is impossible."""


E = TypeVar("E", bound=Tapped)


class Companion(Surface, Generic[E]):
    """A game supplies the entry, its advice and odds, and the panels."""

    def __init__(self, style: Path, entry: E) -> None:
        super().__init__(style)
        self.entries = [entry]
        self.advice: Advice | None = None
        self.outlook = Outlook()
        self.problem = ""
        self._think()
        self.show()

    @property
    def entry(self) -> E:
        """What is entered now."""
        return self.entries[-1]

    def advise(self, state: Any) -> Work[Advice]:
        """Rank the moves of the entered position."""
        raise NotImplementedError

    def find_odds(self, state: Any) -> Generator[Outlook | None, None, None]:
        """Work out its odds."""
        raise NotImplementedError

    def edited(self, verb: str, detail: str) -> E:
        """Return the entry after a tap."""
        return self.entry.edit(verb, detail)

    def act(self, verb: str, detail: str) -> None:
        if verb == "undo":
            self.entries = self.entries[:-1] or self.entries
        elif (entry := self.edited(verb, detail)) != self.entry:
            self.entries.append(entry)
        self._think()

    def _think(self) -> None:
        self.stop_all()
        self.advice, self.problem, self.outlook = None, "", Outlook()
        if self.entry.missing_dice():
            return
        try:
            state = self.entry.position()
        except ValueError as problem:
            self.announcement = self.problem = str(problem)
        else:
            self.start("advice", lambda: self._answer(state))

    def _answer(self, state: Any) -> Job:
        self.advice = yield from self.advise(state)
        self.announcement = self.advice.verdict()
        self.changed()
        for outlook in self.find_odds(state):
            if outlook:
                self.outlook = outlook
                self.changed()
            yield None

    def draw_undo(self) -> Html:
        """Draw the button that takes a tap back."""
        return button("undo", "Undo", able=len(self.entries) > 1)

    def _draw_headline(self) -> Html:
        advice = self.advice
        if missing := self.entry.missing_dice():
            return notice("hint", f"Tap in {plural(missing, 'more die', 'more dice')}.")
        if self.problem:
            return notice("bad", self.problem)
        if advice is None:
            return notice("hint", "Solving…")
        if advice.exact and not advice.best.value:
            return notice("hint", f"No move can lift {advice.measure} above nothing.")
        return notice("good", advice.verdict())

    def lay_out(self, entering: Content, answers: Content) -> Html:
        """Set the panels side by side. The answer, or what is wrong, stays in sight."""
        chart = self.outlook.chart
        odds = tag("section.cb-panel.cb-odds", chart.draw(), data_key="odds") if chart else None
        return tag(
            "div.cb-companion",
            tag("div", entering),
            tag("div", answers, odds),
            tag("div.cb-message", self._draw_headline()),
        )
