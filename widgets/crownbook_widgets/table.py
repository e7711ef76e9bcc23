"""The table shell, for every game: seats, bots, the curtain, undo, log, coach and review."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any

import ipywidgets

from crownbook_engine import CHANCE
from crownbook_engine.protocol import Game, State

from .board import Board, Outlook
from .coach import Coach
from .curtain import Request, draw_curtain
from .formats import need
from .lessons import Lessons
from .links import Link
from .markup import Content, button, choice, notice, tag, whose
from .match import Match, deal
from .review import Review, review
from .saved_game import describe_game, game_data, position_data, read_game
from .saves import Saves
from .seating import PERSON, Seating, Variant
from .stage import Stage
from .surface import Job

_QUICK = 0.15


class Table(Stage):
    """A whole game. ``lay`` makes the game's board for a first view.

    ``replay`` is the lesson widget, shown below the table, that takes the review's puzzles.
    The first game has ``players`` seats, and by default the fewest with a rival.
    """

    def __init__(
        self,
        game: Game,
        style: Path,
        lay: Callable[[Any], Board[Any]],
        seed: int | None = None,
        variants: Sequence[Variant] = (),
        players: int | None = None,
        replay: Lessons | None = None,
    ) -> None:
        super().__init__(game, style)
        self._lay, self._seed = lay, seed
        self.replay = replay or Lessons(game, style, ())
        seats = (PERSON, *["casual"] * ((players or game.fewest) - 1))
        self.seating = Seating(seats, variants=tuple(variants))
        self.coaching = True
        self.review: Review | None = None
        self._reviewed: int | None = None
        self._request: Request | None = None
        self._draft: Seating | None = None
        self._waiting = self._is_graded = False
        self._is_begun = False
        self.storage.keep("settings", "Your settings", self._take_settings, self._settings)
        self.saves = Saves(self, self, f"{game.id}-game", "Your saved game")
        self.begin(self.seating, first_picture=True)
        self.show()

    def with_replay(self) -> ipywidgets.VBox:
        """Stack the table above the review's puzzles."""
        return ipywidgets.VBox([self, self.replay], _dom_classes=["cb-stack"])

    def new_state(self, seating: Seating) -> State:
        """Set a game up, before any deal."""
        return self.game.start(len(seating.seats), **seating.options)

    def names_at(self, seating: Seating) -> list[str]:
        """Say what the game calls each seat."""
        return seating.names

    @property
    def is_seating(self) -> bool:
        """Whether the panel for a new game is on show."""
        return self._draft is not None

    def begin(self, seating: Seating, *, first_picture: bool = False) -> None:
        """Start a new game. A page's first deal is fixed, and shuffled unseen at the first move."""
        state = self.new_state(seating)
        is_stacked = first_picture and self._seed is None and state.to_move is CHANCE
        match = self._seat(deal(state, Random(0)) if is_stacked else state, seating, self._seed)
        match.is_stacked, self._is_begun = is_stacked, not first_picture
        self._sit_down(seating, match)

    def _seat(self, state: State, seating: Seating, seed: int | None) -> Match:
        state = deal(state, Random(seed))
        board = self._lay(state.view(seating.people[0] if seating.people else 0))
        secret = bool(self.game.secrets)
        return Match(
            state, board, self.names_at(seating), people=seating.people, seed=seed, secret=secret
        )

    def _sit_down(self, seating: Seating, match: Match) -> None:
        self.seating, self.match, self._draft, self.outlook = seating, match, None, Outlook()
        self.coach, self.refusal, self._once_told = Coach(self.game, match), None, None
        self._request = None
        self.moved()

    @property
    def is_untouched(self) -> bool:
        """Whether the table still shows the game that the page opened with."""
        return not self._is_begun and len(self.match.steps) == 1

    @property
    def is_finished(self) -> bool:
        """Whether the game is over."""
        return self.match.now.state.to_move is None

    @property
    def is_live(self) -> bool:
        return super().is_live and not (self._draft or self._request)

    def scene(self) -> Hashable:
        return super().scene(), self._request and self._request.back

    def _settings(self) -> object:
        chosen = {"coach": self.coaching, "quick": self.tempo == _QUICK}
        return None if chosen == {"coach": True, "quick": False} else chosen

    def _take_settings(self, data: object) -> None:
        coaching, quick = (
            need(data or {}, "coach", bool, True),
            need(data or {}, "quick", bool, False),
        )
        self.tempo = _QUICK if quick else 1
        if coaching != self.coaching:
            self.coaching = coaching
            self._grade()

    def save(self) -> object:
        """Write the game, once it is the reader's own."""
        if self.is_untouched:
            return None
        self._is_begun = True
        review = {} if self._reviewed is None else {"review": self._reviewed}
        return game_data(self.match, self.seating) | review

    def restore(self, data: object) -> None:
        """Open a save or a link."""
        reviewed = need(data, "review", int, -1)
        self._sit_down(*read_game(self.game, data, self.seating, self._seat))
        self._is_begun = True
        self.command("review", str(reviewed))

    def describe(self, data: object) -> str:
        """Name a saved game."""
        return describe_game(data, self.seating)

    def link_choices(self) -> list[Link]:
        """List the links to this position. There are none while nobody has the table."""
        if self.match.curtain is not None or self._draft or self._request:
            return []
        match, seating = self.match, self.seating
        warning = "The link opens this position, with the same seats."
        whole = Link(
            "Link to the whole game", warning, lambda: position_data(match.now.state, seating)
        )
        if not self.game.secrets:
            return [whole]
        whole = whole._replace(warning=f"This link gives away {self.game.secrets}.")
        own = Link(
            "Link to my view",
            "This link gives away only what this seat knows. The rest is dealt afresh.",
            lambda: position_data(match.view.redeal(Random()), seating),
        )
        return [own, whole]

    def typed(self, action: str, text: str) -> None:
        verb, _, seat = action.partition(":")
        if self._draft and verb == "name" and seat in map(str, self._draft.people):
            self._draft = self._draft.renamed(int(seat), text)

    def moved(self, *, by_bot: bool = False) -> None:
        self.stop_all()
        self.coach.reset()
        self._set_review(None)
        self._waiting, self._reviewed = False, None
        if self.is_finished:
            self.match.drop_curtain()
        if (seat := self.match.curtain) is not None:
            self.match.drop_curtain()
            self.outlook = Outlook()
            self.coach.forget()
            self.announcement = f"Pass the table to {self.match.names[seat]}."
            return
        self._wake_bot()
        super().moved()
        if by_bot and self._is_graded:
            return
        self._grade()

    @property
    def _awaits_bot(self) -> bool:
        return not (self.is_finished or self.match.awaits_person) and self.match.curtain is None

    def _wake_bot(self) -> None:
        """Let a bot move, unless this tab only follows a game that another is playing."""
        is_paused = self.saves.is_following or self._request or self._draft
        if self._awaits_bot and not is_paused and not self.is_running("bot"):
            self.start("bot", self._play_bot, urgent=True)

    def touch(self, action: str) -> None:
        was_following = self.saves.is_following
        super().touch(action)
        if was_following:
            with self.reacting():
                self._wake_bot()

    def _grade(self) -> None:
        self.stop("grade")
        self.coach.forget()
        self._is_graded = False
        if self.coaching and self.match.curtain is None:
            self.start("grade", self._find_slip)

    def _find_slip(self) -> Job:
        yield from self.coach.grade()
        self._is_graded = True
        if self.coach.slip:
            self.say(f"Coach: {self.coach.slip.words}", after=self.announcement)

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
        assert self._reviewed is not None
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
                self._draft, self._request = None if self._draft else self.seating, None
                self._look_away()
            case "seat":
                self._draft = self._draft and self._draft.edit(self.game, detail)
            case "begin":
                self.saves.begin_anew(is_blank=len(self.match.steps) == 1)
                self.begin(self._draft or self.seating)
                self.announcement = "A new game is ready."
            case "lift":
                if (seat := self.match.curtain) is not None and not (self._request or self._draft):
                    self.match.lift_curtain()
                    self.announcement = f"{self.match.names[seat]} has the table."
                    self.moved()
            case "undo" | "take-back":
                self._go_back(to_slip=verb == "take-back")
            case "agree":
                if self._request:
                    self._request = self._request.agreed_by(detail)
                    self._settle_request()
            case "play-on":
                if self._request:
                    self._request, self.announcement = None, "The move stands."
                    self._look_away()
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
                if self.is_finished and detail in map(str, self.match.people):
                    self._reviewed = int(detail)
                    self.start("review", self._review)
            case _:
                self._waiting = self.is_running("bot")
                return False
        return True

    def _look_away(self) -> None:
        """Follow the opening or closing of a panel, during which the table may change hands."""
        self.stop("bot")
        self.match.drop_curtain()
        if self.match.curtain is not None:
            self.moved()
        self._wake_bot()

    def _go_back(self, *, to_slip: bool) -> None:
        decisions, slip = self.match.decisions(), self.coach.slip
        if self._request or self._draft:
            return
        if not decisions or (to_slip and not slip):
            self.announcement = "There is no move to take back."
            return
        self._request = Request(self.match.weigh(slip.at if to_slip and slip else decisions[-1]))
        self._settle_request()

    def _settle_request(self) -> None:
        assert self._request
        request = self._request
        if request.waiting:
            self._look_away()
            self.announcement = request.words(self.match.names)
            return
        self._request, known = None, self.match.now.log
        self.match.take_back(request.back)
        self.announce(known)
        told = self.announcement or "Move taken back."
        self.moved()
        self.announcement = (
            f"{told} {self.announcement}" if self.match.curtain is not None else told
        )

    def _draw_tools(self) -> Content:
        tools = tag(
            "div.cb-row.cb-tools",
            button("seating", "New game", aria_expanded=str(bool(self._draft)).lower()),
            button("undo", "Undo", able=bool(self.match.decisions())),
            button("coach", "Coach", look="cb-chip.is-switch", pressed=self.coaching),
            button(
                "pace",
                "Quick",
                tag("span.cb-if-room", " bots"),
                look="cb-chip.is-switch",
                pressed=self.tempo != 1,
            ),
            self.links.draw_button(),
        )
        return tools, self.links.draw_panel()

    def _draw_ending(self) -> Content:
        match = self.match
        if match.now.state.to_move is not None or match.now.board.untold:
            return None
        seats = [(seat, f"Review {whose(match.names[seat], 'my')} game") for seat in match.people]
        shown: Content = None
        if self.is_running("review"):
            shown = tag("p.cb-working", "Going over every move…")
        elif self.review:
            more = " The costliest are below, as puzzles." if self.review.puzzles else ""
            chart = self.review.chart(self.game.adviser.points)
            shown = tag("p", self.review.summary(), more), chart.draw()
        return tag(
            "section.cb-panel.cb-ending",
            tag(
                "p", "This was a practice game: a move was taken back after what followed was seen."
            )
            if match.is_practice
            else None,
            button("begin", "Play again", look="cb-button.is-main"),
            choice("Was it luck or skill?", "review", seats, self._reviewed) if seats else None,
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
            tag(
                "div.cb-heading",
                tag("b", "The story so far"),
                tag("span.cb-practice", "Practice game") if self.match.is_practice else None,
            ),
            tag(
                "ol",
                [tag("li", line) for line in reversed(told)] or tag("li", "Nobody has moved yet."),
                tabindex=0,
                aria_label="Moves, latest first",
            ),
            data_key="log",
        )
        if self._request:
            return self._draw_tools(), self.draw_columns(self._request.draw(self.match.names), log)
        if (seat := self.match.curtain) is not None and not self.match.now.board.untold:
            return self._draw_tools(), self.draw_columns(draw_curtain(self.match.names[seat]), log)
        waiting = notice("hint", "It is not your turn yet.") if self._waiting else None
        if self.saves.is_following and self._awaits_bot:
            here = button("skip", "Play here")
            waiting = notice("hint", tag("p", "This game is being played in another tab."), here)
        ending = self._draw_ending()
        board = self.draw_board(waiting, ending)
        odds = None if ending else self.draw_odds()
        return self._draw_tools(), self.draw_columns(board, coach, odds, log)
