"""The part that tables, lessons and practice turns share: a board to touch, with its odds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

from crownbook_engine import CHANCE, IllegalMove
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import NUMBERED, Names, Phrase, say
from crownbook_engine.play.log import log_lines
from crownbook_engine.play.match import Match, Step
from crownbook_engine.play.screen import Screen

from ..charts.odds_panel import LiveOdds
from ..kit.frame import Frame, Panel, felt, message
from ..kit.markup import Content, Html, fold, notice, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from .board import Board, Scene
from .edition import ChosenEdition
from .equipment import Equipment
from .playback import Playback

TOOLS = frozenset({"keep", "coach", "quick", "sound", "bar", "seating", "seat", "hint", "skip"})
"""The buttons around a board that mean the same in every scene."""

_ANNOUNCED = 12
_LOGGED_STEPS = 400
RECENT_STEPS = 24


class PlayArea:
    """Presents one screen of a match. It calls ``moved`` once a change has been shown.

    ``folder`` leads from the page to the game's chapter, if the page is in the book.
    """

    screen: Screen

    def __init__(
        self,
        host: Surface,
        equipment: Equipment,
        kind: str,
        moved: Callable[[], None],
        folder: str | None = "",
    ) -> None:
        self._host, self._moved, self.game, self.folder = host, moved, equipment.game, folder
        self.playback, self.odds = Playback(host), LiveOdds()
        self.frame = Frame(host, kind)
        self.refusal: IllegalMove | None = None
        self.own_copy = equipment.own_copy(host, lambda: self.on_copy_change())
        self.edition = ChosenEdition(
            host, self.game.id, equipment.editions, lambda: self.on_copy_change()
        )
        self.on_copy_change: Callable[[], None] = lambda: None
        self.advised: Sequence[Move] = ()
        """A line of play to point out on the board. Whoever sets it clears it."""
        self._names, self._touches = NUMBERED, 0
        self._log: tuple[object, list[str]] = None, []
        self._boards: list[tuple[Step, Board[Any]]] = []

    def present(self, screen: Screen, board: Board[Any], names: Names) -> None:
        """Show a match, given the board for its first position."""
        self.screen, self._names, self._boards = screen, names, [(screen.match.steps[0], board)]
        self.refusal, self.frame.sheet = None, ""
        self.odds.clear()
        self._log = None, []
        self.playback.stop()
        self.catch_up()

    @property
    def match(self) -> Match:
        """The game on show."""
        return self.screen.match

    @property
    def names(self) -> Names:
        """What this reader calls the seats and the characters."""
        return replace(self._names, cast=self.own_copy.cast, memory_aid=self.own_copy.memory_aid)

    @property
    def board(self) -> Board[Any]:
        """How the table lies now."""
        return self._boards[-1][1]

    def board_at(self, at: int) -> Board[Any]:
        """Say how it lay when the move at a step was made."""
        return self._boards[at][1]

    def arrange(self, board: Board[Any]) -> None:
        """Change how the table lies, without a move."""
        self._boards[-1] = self._boards[-1][0], board

    def catch_up(self) -> None:
        """Follow the moves that were made or taken back, on this screen or another."""
        steps, boards, seat = self.match.steps, self._boards, self.screen.watcher
        while (at := len(boards) - 1) and (at >= len(steps) or boards[at][0] is not steps[at]):
            boards.pop()
            self.arrange(self.board.at_rest())
        for at in range(len(boards), len(steps)):
            before, step = steps[at - 1].state, steps[at]
            assert step.move
            views = before.view(seat), step.state.view(seat)
            boards.append((step, self.board.after(before.shown(step.move), *views)))

    def scene(self) -> Hashable:
        """Name the situation, so that a tap made on it cannot act on the next."""
        return self.match, self.match.now.draws, self.match.now.turns

    def interrupt(self) -> None:
        """Follow any touch on the widget: it ends the playback and clears the last refusal."""
        self.refusal = None
        self._touches += 1
        self.playback.skip()

    def touch(self, verb: str, detail: str) -> None:
        """Answer a touch on the board."""
        before = self.board
        try:
            board, moves = before.touch(self.screen.view, verb, detail)
            self.arrange(board)
            if moves:
                self.play(moves, self._moved)
        except IllegalMove as refusal:
            self.arrange(before)
            self.refusal = refusal
            self.say(f"{refusal.words(self.names)} Rule {refusal.rule}.")
            return
        if moves or board != before:
            self.frame.sheet = "" if self.frame.sheet != "odds" else "odds"
        if not moves and board.aim != before.aim:
            self._moved()
        elif not moves and board.draft != before.draft:
            self.find_odds(urgent=True)

    def play(self, moves: Sequence[Move], then: Callable[[], None]) -> None:
        """Make some moves, show what they set off, and ``then`` carry on."""
        start, seat = len(self.match.steps), self.screen.watcher
        self.match.play(moves)
        self.catch_up()
        self.odds.expire()
        lines = log_lines(self.game, self.match.events(None, start), self.names)
        self.say(" ".join(lines[-_ANNOUNCED:]))
        self.playback.start(self.match.events(seat, start), self.board, then)

    def log(self, steps: int = _LOGGED_STEPS) -> list[str]:
        """List the latest lines of the public log, as far as the playback has come."""
        match, coming = self.match, len(self.playback.coming)
        asked = match.now, len(match.steps), match.taken_back, coming, self.names, steps
        if asked != self._log[0]:
            events = match.events(None, max(0, len(match.steps) - steps))
            self._log = asked, log_lines(self.game, events[: len(events) - coming], self.names)
        return self._log[1]

    def say(self, words: Phrase) -> None:
        """Tell screen readers something."""
        self._host.announcement = say(words, self.names)

    def find_odds(self, *, urgent: bool = False) -> None:
        """Start working out the odds of the position."""
        self.odds.expire()
        self._host.jobs.start("odds", self._find_odds, urgent=urgent)

    def _find_odds(self) -> Job:
        return self.odds.follow(self.board.odds(self.screen.view, self.names), self._host.changed)

    def rule_link(self, rule: str, *, brief: bool = False) -> Content:
        """Link to a rule on the reference page, in a new tab to keep the game; or quote it."""
        text = rule if brief else f"{rule}: {self.game.rulebook[rule].title}"
        if self.folder is None:
            return None if brief else fold(text, tag("p", self.game.rulebook[rule].text))
        return tag("a", text, href=f"{self.folder}rules.ipynb#{rule.lower()}", target="_blank")

    def _scene(self, seat: int | None, *, live: bool) -> Scene:
        match, coming = self.match, self.playback.coming
        last = own = len(match.steps) - 1
        if last:
            last = own = match.touch_of(last - 1)
            while own and match.steps[own].state.to_move != self.screen.watcher:
                own -= 1
            own = match.touch_of(own)
        latest = match.events(seat, last + 1, take_backs=False)
        return Scene(
            self.names,
            live,
            self.odds.pins,
            self.playback.event,
            match.events(seat, own + 1, last + 1, take_backs=False),
            latest[: len(latest) - len(coming)],
            coming,
            self.odds.changes,
            is_covered=seat is None,
            advised=self.advised if seat is not None and not self.playback.event else (),
        )

    def _sound(self) -> str:
        steps = self.match.steps
        if self.match.is_over and not self.playback.coming:
            return "end"
        return "roll" if steps[1:] and steps[-2].state.to_move is CHANCE else "move"

    def draw(
        self, *over: Content, live: bool, is_covered: bool = False
    ) -> tuple[Html, dict[str, Panel]]:
        """Draw the board, with what lies ``over`` it unless a refusal does; and give its sheets."""
        playback, event, seat = self.playback, self.playback.event, self.screen.watcher
        if self.refusal:
            why = tag("b", self.refusal.words(self.names)), " ", self.rule_link(self.refusal.rule)
            over = (message(notice("bad", why)),)
        view = self.match.now.state.onlooker(seat) if is_covered else event and event.position
        scene = self._scene(None if is_covered else seat, live=live)
        prompt, board, panels = self.board.draw(view or self.screen.view, scene)
        drawn = felt(
            prompt or self.log(RECENT_STEPS)[-1:],
            board,
            over,
            look=states(live=live and not event, covered=is_covered),
            data_touches=self._touches,
            data_beat=playback.beats,
            data_flights=playback.flights(),
            data_sound=self._sound() if playback.has_sound else None,
        )
        return drawn, dict(panels)
