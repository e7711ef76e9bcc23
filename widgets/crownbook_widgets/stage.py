"""What tables, lessons and practice turns share: a board to touch, refusals and live odds."""

import re
from collections.abc import Callable, Hashable, Sequence
from html import escape
from pathlib import Path

from crownbook_engine import IllegalMove
from crownbook_engine.protocol import Game

from .board import Outlook, Scene
from .markup import Content, Html, html, notice, states, tag
from .match import Match
from .surface import Job, Surface

_ANNOUNCED = 12


def _name_seats(words: str, names: Sequence[str]) -> str:
    """Put names where the engine's words call a seat by its number."""

    def name(found: re.Match[str]) -> str:
        seat = names[at] if (at := int(found[1]) - 1) < len(names) else found[0]
        return "yourself" if seat == "You" else seat

    return re.sub(r"\b[Pp]layer ([1-6])\b", name, words)


class Stage(Surface):
    """A surface with a match on it. ``folder`` leads from the page to the game's chapter."""

    def __init__(self, game: Game, style: Path, folder: str = "") -> None:
        super().__init__(style)
        self.game = game
        self.folder = folder
        self.match: Match
        self.outlook = Outlook()
        self.refusal: IllegalMove | None = None
        self.tempo = 1.0
        self._touches = 0
        self._outlook_is_stale = False
        self._once_told: Callable[[], None] | None = None

    @property
    def is_live(self) -> bool:
        """Whether the board takes moves now."""
        return self.match.awaits_person and self.match.curtain is None

    def scene(self) -> Hashable:
        now = self.match.now
        return self.match, now.draws, now.turns, self.is_live

    def outlasts_scene(self, verb: str) -> bool:
        return verb in {"keep", "coach", "pace", "seating", "seat", "hint", "skip"}

    def act(self, verb: str, detail: str) -> None:
        self.refusal = None
        self._touches += 1
        self._finish_telling()
        if verb != "skip" and not self.command(verb, detail) and self.is_live:
            self._touch_board(verb, detail)

    def command(self, verb: str, detail: str) -> bool:
        """Answer a button that is not the board's, and tell whether it was one."""
        return False

    def _touch_board(self, verb: str, detail: str) -> None:
        match, before = self.match, self.match.now
        try:
            board, moves = before.board.touch(match.view, verb, detail)
            match.arrange(board)
            match.play(moves)
        except IllegalMove as refusal:
            match.arrange(before.board)
            self.refusal = refusal
            self.announcement = f"{refusal.reason} Rule {refusal.rule}."
            return
        if moves:
            self.announce(before.log)
            self.tell(self.moved)
        elif board.aim != before.board.aim:
            self.moved()
        elif board.draft != before.board.draft:
            self._redo_odds(urgent=True)

    def tell(self, then: Callable[[], None]) -> None:
        """Show what a move set off, a step at a time, and ``then`` carry on. A touch skips it."""
        if not self.match.now.board.untold:
            then()
            return
        self.stop_all()
        self._once_told, self._outlook_is_stale = then, True
        self.start("tell", self._tell)

    def _tell(self) -> Job:
        while self.match.now.board.untold:
            board, seconds = self.match.now.board.tell_next()
            yield seconds * self.tempo
            self.match.arrange(board)
            self.changed()
        self._finish_telling()

    def _finish_telling(self) -> None:
        then, self._once_told = self._once_told, None
        if then:
            self.stop("tell")
            while self.match.now.board.untold:
                self.match.arrange(self.match.now.board.tell_next()[0])
            then()

    def named(self, content: Content) -> Html:
        """Give seats their names in some markup."""
        return Html(_name_seats(html(content), [escape(name) for name in self.match.names]))

    def say(self, words: str, after: str = "") -> None:
        """Tell screen readers something, with seats called by their names."""
        self.announcement = f"{after} {_name_seats(words, self.match.names)}".strip()

    def announce(self, known: tuple[str, ...]) -> None:
        """Tell screen readers the lines of the log that are new since ``known``."""
        recent = self.match.now.log[-_ANNOUNCED:]
        self.announcement = " ".join(
            line for line in recent if not any(line is old for old in known[-_ANNOUNCED:])
        )

    def moved(self) -> None:
        """Drop the work on the old position and begin on the new one."""
        self._redo_odds()

    def _redo_odds(self, *, urgent: bool = False) -> None:
        self._outlook_is_stale = True
        self.start("odds", self._find_odds, urgent=urgent)

    def _find_odds(self) -> Job:
        for outlook in self.match.now.board.outlook(self.match.view, self.match.names):
            if outlook is not None:
                self.outlook, self._outlook_is_stale = outlook, False
                self.changed()
            yield None

    def rule_link(self, rule: str) -> Html:
        """Link to a rule on the reference page, in a new tab so that the game stays."""
        text = f"{rule}: {self.game.rulebook[rule].title}"
        return tag("a", text, href=f"{self.folder}rules.ipynb#{rule.lower()}", target="_blank")

    def draw_board(self, message: Content = None, beneath: Content = None) -> Content:
        """Draw the board. The last refusal, or else a message, stays in sight at its foot."""
        if self.refusal:
            link = self.rule_link(self.refusal.rule)
            message = notice("bad", tag("b", self.refusal.reason), " ", link)
        pins = {} if self._outlook_is_stale else self.outlook.pins
        scene = Scene(self.match.names, self.is_live, pins)
        near, far = self.match.now.board.draw(self.match.view, scene)
        return tag(
            f"div.cb-main{states(live=self.is_live and not self.match.now.board.untold)}",
            tag("div.cb-felt.cb-near", near, data_key="near"),
            far and tag("div.cb-felt.cb-far", far, data_key="far"),
            beneath,
            message and tag("div.cb-message", self.named(message)),
            data_touches=self._touches,
        )

    def draw_odds(self) -> Content:
        """Draw the live odds."""
        return self.outlook.draw(stale=self._outlook_is_stale)

    def draw_columns(self, board: Content, *side: Content) -> Html:
        """Lay the board out beside some panels."""
        return tag("div.cb-columns", board, tag("div.cb-side", side))
