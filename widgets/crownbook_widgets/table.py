"""The table shell, for every game: seats, bots, undo, log, coach and review."""

from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic
from typing import Any

import ipywidgets

from crownbook_engine import new_game
from crownbook_engine.protocol import Game, View

from .board import Board, Outlook
from .coach import Coach
from .lessons import Lessons
from .markup import Content, button, choice, notice, tag
from .match import Match
from .review import Review, review
from .seating import Seating, Variant
from .stage import Stage
from .surface import Job

_QUICK = 0.15


class Table(Stage):
    """A whole game. ``lay`` makes the game's board for a first view.

    ``replay`` is the lesson widget, shown below the table, that takes the review's puzzles.
    """

    def __init__(
        self,
        game: Game,
        style: Path,
        lay: Callable[[Any], Board[Any]],
        seed: int | None = None,
        variants: Sequence[Variant] = (),
    ) -> None:
        super().__init__(game, style)
        self._lay, self._seed = lay, seed
        self.replay = Lessons(game, style, ())
        self.seating = Seating(variants=tuple(variants))
        self.coaching = True
        self.review: Review | None = None
        self._reviewed = 0
        self._draft: Seating | None = None
        self._waiting = self._is_graded = False
        self.begin(self.seating)
        self.show()

    def with_replay(self) -> ipywidgets.VBox:
        """Stack the table above the review's puzzles."""
        return ipywidgets.VBox([self, self.replay], _dom_classes=["cb-stack"])

    def begin(self, seating: Seating) -> None:
        """Start a new game."""
        self.seating, self._draft, self.outlook = seating, None, Outlook()
        state = new_game(self.game.id, len(seating.seats), **seating.options)
        view: View = state.view(seating.people[0] if seating.people else 0)
        self.match = Match(
            state, self._lay(view), seating.names, people=seating.people, seed=self._seed
        )
        self.coach = Coach(self.game, self.match)
        self.moved()

    def moved(self, *, by_bot: bool = False) -> None:
        self.stop_all()
        self.coach.reset()
        self._set_review(None)
        self._waiting = False
        if self.match.now.state.to_move is not None and not self.match.awaits_person:
            self.start("bot", self._play_bot, urgent=True)
        super().moved()
        if by_bot and self._is_graded:
            return
        self._grade()

    def _grade(self) -> None:
        self.stop("grade")
        self.coach.slip, self._is_graded = None, False
        if self.coaching:
            self.start("grade", self._find_slip)

    def _find_slip(self) -> Job:
        yield from self.coach.grade()
        self._is_graded = True
        if self.coach.slip:
            self.say(f"{self.announcement} Coach: {self.coach.slip.words}")

    def _play_bot(self) -> Job:
        match, step, began = self.match, self.match.now, monotonic()
        seat = step.state.to_move
        assert isinstance(seat, int)
        player = self.game.bots[self.seating.seats[seat]]
        move = yield from player.think(step.state.view(seat), match.rng(f"bot {len(match.steps)}"))
        pause = step.board.pause(step.move) * self.tempo
        yield max(0.0, began + pause - monotonic())
        match.arrange(step.board.at_rest())
        match.play([move])
        self.announce(step.log)
        self.tell(lambda: self.moved(by_bot=True))

    def _help(self) -> Job:
        self.say((yield from self.coach.help()))

    def _review(self) -> Job:
        done = yield from review(self.game, self.match, self.coach, self._reviewed)
        self._set_review(done)
        self.announcement = done.summary()

    def _set_review(self, done: Review | None) -> None:
        if done is not self.review:
            self.review = done
            with self.replay.reacting():
                self.replay.offer(done.puzzles if done else ())

    def command(self, verb: str, detail: str) -> bool:
        match verb:
            case "seating":
                self._draft = None if self._draft else self.seating
            case "seat":
                self._draft = self._draft and self._draft.edit(self.game, detail)
            case "begin":
                self.begin(self._draft or self.seating)
                self.announcement = "A new game is ready."
            case "undo" | "take-back":
                self._go_back(to_slip=verb == "take-back")
            case "pace":
                self.tempo = _QUICK if self.tempo == 1 else 1
            case "coach":
                self.coaching = not self.coaching
                self._grade()
            case "ask":
                if self.coaching and self.is_live:
                    self.coach.asked = min(2, self.coach.asked + 1)
                    self.start("help", self._help, urgent=True)
            case "review":
                if self.match.now.state.to_move is None and detail in map(str, self.match.people):
                    self._reviewed = int(detail)
                    self.start("review", self._review)
            case _:
                self._waiting = self.is_running("bot")
                return False
        return True

    def _go_back(self, *, to_slip: bool) -> None:
        if not to_slip:
            self.match.undo()
        elif self.coach.slip:
            self.match.back_to(self.coach.slip.at)
        self.announcement = "Move taken back."
        self.moved()

    def _draw_tools(self) -> Content:
        return tag(
            "div.cb-row.cb-tools",
            button("seating", "New game", aria_expanded=str(bool(self._draft)).lower()),
            button("undo", "Undo", able=bool(self.match.decisions())),
            button("coach", "Coach", look="cb-chip.is-switch", pressed=self.coaching),
            button("pace", "Quick bots", look="cb-chip.is-switch", pressed=self.tempo != 1),
        )

    def _draw_ending(self) -> Content:
        match = self.match
        if match.now.state.to_move is not None or match.now.board.untold:
            return None
        whose = {seat: f"{match.names[seat]}’s".replace("You’s", "my") for seat in match.people}
        seats = [(seat, f"Review {name} game") for seat, name in whose.items()]
        chosen = self._reviewed if self.review or self.is_running("review") else None
        shown: Content = None
        if self.is_running("review"):
            shown = tag("p.cb-working", "Going over every move…")
        elif self.review:
            more = " The costliest are below, as puzzles." if self.review.puzzles else ""
            chart = self.review.chart(self.game.adviser.points)
            shown = tag("p", self.review.summary(), more), chart.draw()
        return tag(
            "section.cb-panel.cb-ending",
            button("begin", "Play again", look="cb-button.is-main"),
            choice("Was it luck or skill?", "review", seats, chosen) if seats else None,
            shown,
            data_key="ending",
        )

    def draw(self) -> Content:
        if self._draft:
            return self._draw_tools(), self._draft.draw(self.game)
        coach = None
        if self.coaching and self.match.people and self.match.now.state.to_move is not None:
            coach = self.named(self.coach.draw(live=self.is_live, thinking=self.is_running("help")))
        told = self.match.now.log[: len(self.match.now.log) - self.match.now.board.untold]
        log = tag(
            "section.cb-panel.cb-log",
            tag("div.cb-heading", tag("b", "The story so far")),
            tag(
                "ol",
                [tag("li", line) for line in reversed(told)] or tag("li", "Nobody has moved yet."),
                tabindex=0,
                aria_label="Moves, latest first",
            ),
            data_key="log",
        )
        waiting = notice("hint", "It is not your turn yet.") if self._waiting else None
        ending = self._draw_ending()
        board = self.draw_board(waiting, ending)
        odds = None if ending else self.draw_odds()
        return self._draw_tools(), self.draw_columns(board, coach, odds, log)
