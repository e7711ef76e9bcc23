"""Advice at a real table, for every game."""

from collections.abc import Generator
from typing import Any, Protocol, TypeVar

from crownbook_engine.advice import Advice
from crownbook_engine.words import plural
from crownbook_engine.work import Work

from .board import Outlook
from .markup import Content, Html, notice, tag
from .pad import Editable, Pad
from .surface import Job


class Tapped(Editable, Protocol):
    """A position with dice, as the reader has entered it so far."""

    def missing_dice(self) -> int:
        """Count the dice still to be entered."""

    def position(self) -> Any:
        """Read the entry as a state, or raise a ``ValueError`` that says why it is impossible."""


E = TypeVar("E", bound=Tapped)


class Companion(Pad[E]):
    """A game supplies the entry, its advice and odds, and the panels."""

    advice: Advice | None
    outlook: Outlook
    problem: str

    def advise(self, state: Any) -> Work[Advice]:
        """Rank the moves of the entered position."""
        raise NotImplementedError

    def find_odds(self, state: Any) -> Generator[Outlook | None, None, None]:
        """Work out its odds."""
        raise NotImplementedError

    def ask_for_dice(self) -> str:
        """Ask for the dice that are missing."""
        return f"Tap in {plural(self.entry.missing_dice(), 'more die', 'more dice')}."

    def verdict(self, advice: Advice) -> str:
        """Say what to do."""
        if advice.exact and not advice.best.value:
            return f"No move can lift {advice.measure} above nothing."
        return advice.verdict()

    def entered(self) -> None:
        self.stop_all()
        self.advice, self.problem, self.outlook = None, "", Outlook()
        if self.entry.missing_dice():
            self.announcement = self.ask_for_dice() if len(self.entries) > 1 else ""
            return
        try:
            state = self.entry.position()
        except ValueError as problem:
            self.announcement = self.problem = str(problem)
        else:
            self.start("advice", lambda: self._answer(state))

    def _answer(self, state: Any) -> Job:
        self.advice = yield from self.advise(state)
        self.announcement = self.verdict(self.advice)
        self.changed()
        yield from self.follow_odds(state)

    def follow_odds(self, state: Any) -> Job:
        """Show a position's odds as they come."""
        for outlook in self.find_odds(state):
            if outlook:
                self.outlook = outlook
                self.changed()
            yield None

    def _draw_headline(self) -> Html:
        advice = self.advice
        if self.entry.missing_dice():
            return notice("hint", self.ask_for_dice())
        if self.problem:
            return notice("bad", self.problem)
        if advice is None:
            return notice("hint", "Solving…")
        return notice("good" if advice.best.value else "hint", self.verdict(advice))

    def lay_out(self, entering: Content, answers: Content) -> Html:
        """Set the panels side by side. The answer, or what is wrong, stays in sight."""
        return tag(
            "div.cb-companion",
            tag("div", entering),
            tag("div", answers, self.outlook.draw()),
            tag("div.cb-message", self._draw_headline()),
        )
