"""Advice at a real table, for every game."""

from collections.abc import Callable, Generator, Mapping
from typing import Any

from crownbook_engine.analysis.advice import Advice
from crownbook_engine.core.words import Names
from crownbook_engine.core.work import Work

from ..charts.odds_panel import LiveOdds, OddsPanel
from ..kit.frame import Panel, message
from ..kit.markup import Content, notice
from ..kit.scheduler import Job
from ..kit.surface import Surface
from .form import Screenful


def verdict(advice: Advice, names: Names) -> str:
    """Say what to do."""
    if advice.exact and not advice.best.value:
        return f"No move can lift {advice.measure} above nothing."
    return advice.verdict(names)


class AdvicePanel:
    """The part of an entry form that ranks the moves of what is entered, and shows its odds."""

    def __init__(
        self,
        host: Surface,
        advise: Callable[[Any], Work[Advice]],
        find_odds: Callable[[Any], Generator[OddsPanel | None, None, None]],
        tell: Callable[[Advice], str],
    ) -> None:
        self._host, self._advise, self._find_odds, self._tell = host, advise, find_odds, tell
        self.odds = LiveOdds()
        self.show("hint", "")

    def show(self, kind: str, words: str) -> None:
        """Drop the advice, and put a ``hint`` or something ``bad`` in its place."""
        self._host.jobs.stop_all()
        self.advice: Advice | None = None
        self.headline = kind, words
        self.odds.expire()

    def consult(self, position: Callable[[], Any]) -> None:
        """Advise on a state. If it is impossible, ``position`` raises a ``ValueError``."""
        try:
            state = position()
        except ValueError as problem:
            self.show("bad", str(problem))
            self._host.announcement = str(problem)
        else:
            self.show("hint", "Solving…")
            self._host.jobs.start("advice", lambda: self._answer(state))

    def _answer(self, state: Any) -> Job:
        self.advice = yield from self._advise(state)
        self._host.announcement = words = self._tell(self.advice)
        self.headline = "good" if self.advice.best.value else "hint", words
        self._host.changed()
        yield from self.follow_odds(state)

    def follow_odds(self, state: Any) -> Job:
        """Show a position's odds as they come."""
        return self.odds.follow(self._find_odds(state), self._host.changed)

    def lay_out(
        self, keys: Content, panels: Mapping[str, Panel], tools: Content = None
    ) -> Screenful:
        """Set the keys under the answer, or what is wrong, with the odds in view."""
        kind, words = self.headline
        over = message(notice(kind, words)) if kind == "bad" else None
        panels = {**panels, "odds": self.odds.sheet}
        return Screenful(None if over else words, keys, self.odds.draw_strip(), panels, tools, over)
