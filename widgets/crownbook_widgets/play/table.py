"""The table, for every game: it presents a match, with seating, bots, undo and the log."""

from collections.abc import Hashable
from random import Random
from time import monotonic

from crownbook_engine import CHANCE
from crownbook_engine.core.players import BotError
from crownbook_engine.core.protocol import State
from crownbook_engine.play.match import Match, deal
from crownbook_engine.play.review import branch
from crownbook_engine.play.screen import Screen

from ..kit.actions import pick, split
from ..kit.asking import Asking
from ..kit.formats import need
from ..kit.frame import Panel, message, tool
from ..kit.links import Link
from ..kit.markup import Content, button, html, notice, states, tag
from ..kit.saves import Saves
from ..kit.scheduler import Job
from ..kit.surface import Surface
from .area import RECENT_STEPS, TOOLS, PlayArea
from .coach import Coach
from .curtain import draw_curtain, request_panel, request_words
from .equipment import Equipment
from .guide import GUIDED, Guide
from .record import KeptRecord
from .replay import Replay
from .saved_game import describe_game, game_data, link_choices, read_game
from .seating import Seating
from .settings import SWITCHES, Settings
from .transfer import Transfer
from .win_bar import WinBar

_QUICK = 0.15


class TableShell(Surface):
    """A whole game, from its opening or from a ``start``.

    Only one that ``is_saved`` uses the browser's storage, or answers to links.
    """

    def __init__(
        self,
        equipment: Equipment,
        seating: Seating,
        seed: int | None = None,
        start: State | None = None,
        *,
        is_saved: bool,
    ) -> None:
        super().__init__(equipment.style)
        self.game, self._lay, self._seed = equipment.game, equipment.lay, seed
        self._is_saved, self._bot_error = is_saved, ""
        self._draft: Seating | None = None
        self._waiting = self._is_begun = False
        self._guided_players = len(equipment.seating().seats)
        equipment = equipment if is_saved else equipment._replace(editions=())
        self.area = PlayArea(self, equipment, "table", self.moved)
        self.area.on_copy_change = self._follow_copy
        self.coach, self.bar = Coach(self, self.area), WinBar(self, self.area)
        self.record = KeptRecord(self, self.game.id, is_saved=is_saved)
        self.replay = Replay(self, self.area, self.bar, self.record)
        self.guide = Guide(self, self.area, equipment.tips, is_saved=is_saved)
        self.asking = Asking(self, self.game.id, alone=not is_saved)
        self._lot = ""
        self.settings = Settings(self, self._follow_settings, is_saved=is_saved)
        self.transfer = Transfer(self)
        self.saves = Saves(self, self, f"{self.game.id}-game" * is_saved, "Your saved game")
        if start:
            self.open_at(seating, start)
        else:
            self.begin(seating, first_picture=is_saved)
        self.show()

    @property
    def match(self) -> Match:
        """The game on the table."""
        return self.area.match

    def _opening(self, seating: Seating) -> State:
        copy = self.area.own_copy.options if self._is_saved else {}
        options = seating.options(self.area.edition.options)
        return self.game.start(len(seating.seats), **{**options, **copy})

    def begin(self, seating: Seating, *, first_picture: bool = False, guided: bool = False) -> None:
        """Start a new game. A page's first deal is fixed, and shuffled unseen at the first move."""
        state = self._opening(seating)
        is_stacked = first_picture and self._seed is None and state.to_move is CHANCE
        state = deal(state, Random(0)) if is_stacked else state
        match = seating.match(self.game, state, self._seed)
        match.is_stacked, self._is_begun = is_stacked, not first_picture
        self._sit_down(seating, match, guided=guided)

    def open_at(self, seating: Seating, state: State) -> None:
        """Start a game from a position."""
        self._is_begun = True
        self._sit_down(seating, seating.match(self.game, state, self._seed))

    def _follow_copy(self) -> None:
        if self.is_untouched:
            draft = self._draft
            self.begin(self.seating, first_picture=True)
            self._draft = draft
        elif not self.replay.is_open:
            self.moved()

    def _sit_down(self, seating: Seating, match: Match, *, guided: bool = False) -> None:
        self.seating, self._draft, self._lot = seating, None, ""
        board = self._lay(match.steps[0].state.view(min(match.people, default=0)))
        self.area.present(Screen(match), board, seating.names)
        self.bar.clear()
        self.coach.watch()
        self.guide.watch(is_on=guided and len(match.people) == 1)
        self.moved()

    @property
    def is_untouched(self) -> bool:
        """Whether the table still shows the game that the page opened with."""
        return not self._is_begun and len(self.match.steps) == 1

    @property
    def is_finished(self) -> bool:
        """Whether the game is over."""
        return self.match.is_over

    @property
    def is_live(self) -> bool:
        """Whether the board takes moves now."""
        return self.area.screen.may_move and not self._draft

    @property
    def _is_paused(self) -> bool:
        return bool(self._draft or self.match.request)

    def scene(self) -> Hashable:
        stop = self.replay.at if self.replay.is_open else None
        return self.area.scene(), self.is_live, self.match.request, stop

    def outlasts_scene(self, verb: str) -> bool:
        return verb in TOOLS or verb == "guide" or (verb == "step" and self.replay.is_open)

    def _follow_settings(self) -> None:
        on, playback = self.settings.on, self.area.playback
        playback.tempo, playback.has_sound = _QUICK if on["quick"] else 1, on["sound"]
        if on["coach"] != self.coach.is_on:
            self.coach.is_on = on["coach"]
            self.coach.grade()
        if on["bar"] != self.bar.is_on:
            self.bar.is_on = self.area.odds.tells_who_wins = on["bar"]
            self._follow_bar()

    def _follow_bar(self) -> None:
        screen = self.area.screen
        if screen.curtain is None:
            self.bar.follow(self.replay.view if self.replay.is_open else screen.view)
        else:
            self.bar.clear()

    def save(self) -> object:
        """Write the game, once it is the reader's own."""
        if self.is_untouched:
            return None
        self._is_begun = True
        review = {"review": self.replay.seat} if self.replay.is_open else {}
        guided = {GUIDED: True} if self.guide.is_on else {}
        return game_data(self.match, self.seating) | review | guided

    def restore(self, data: object) -> None:
        """Open a save or a link."""
        if data == {GUIDED: True}:
            self._begin_guided()
            return
        reviewed, guided = need(data, "review", int, -1), need(data, GUIDED, bool, False)
        sheet = self.area.frame.sheet
        self._sit_down(*read_game(self.game, data, self.seating), guided=guided)
        if sheet == "settings":  # A file that is imported there may bring a game with it.
            self.area.frame.sheet = sheet
        self._is_begun = True
        self.replay.open(str(reviewed))

    def describe(self, data: object) -> str:
        """Name a saved game."""
        return describe_game(data, self.seating, self.record.now)

    def link_choices(self) -> list[Link]:
        """List the links to this position. There are none while nobody has the table."""
        screen = self.area.screen
        is_covered = screen.curtain is not None or self._is_paused
        return [] if is_covered else link_choices(screen, self.seating)

    def typed(self, action: str, text: str) -> None:
        verb, detail = split(action)
        if verb == "name" and self._draft and (at := pick(detail, self._draft.people)) is not None:
            self._draft = self._draft.renamed(at, text)
        elif verb == "step":
            self.replay.slide(text)

    def moved(self, *, by_bot: bool = False) -> None:
        """Drop the work on the old position and begin on the new one."""
        area, screen = self.area, self.area.screen
        area.playback.stop()
        area.catch_up()
        self.jobs.stop_all()
        self.coach.reset()
        self.replay.close()
        self._bot_error = ""
        self._waiting, seat = False, screen.curtain
        if self.is_finished or seat is not None:
            screen.drop_curtain()
        if seat is not None:
            area.odds.clear()
            area.frame.sheet = ""
            area.say(f"Pass the table to {area.names[seat]}.")
        else:
            self.guide.look()
            self._wake_bot()
            area.find_odds()
        self._follow_bar()
        if seat is not None or not (by_bot and self.coach.has_graded):
            self.coach.grade()
        self.replay.follow(self.coach.grader)

    @property
    def _awaits_bot(self) -> bool:
        return self.match.now.state.to_move in self.match.bots and self.area.screen.curtain is None

    def _wake_bot(self) -> None:
        """Let a bot move, unless this tab only follows a game that another is playing."""
        is_busy = self.jobs.is_running("bot") or self.area.playback.event or self.guide.tip
        if self._awaits_bot and not (self.saves.is_following or self._is_paused or is_busy):
            self.jobs.start("bot", self._play_bot, urgent=True)

    def _play_bot(self) -> Job:
        area, began = self.area, monotonic()
        self._bot_error = ""
        try:
            move = yield from self.match.think()
        except BotError as error:
            self._bot_error = self.announcement = f"{error} The game is as it was."
            return
        pause = area.board.pause(self.match.now.move) * area.playback.tempo
        yield max(0.0, began + pause - monotonic())
        area.arrange(area.board.at_rest())
        area.play([move], lambda: self.moved(by_bot=True))

    def act(self, verb: str, detail: str) -> None:
        area, match = self.area, self.match
        area.interrupt()
        self.coach.is_warning, self._lot, self.replay.is_refusing = False, "", False
        match verb:
            case "review":
                area.frame.sheet = "review"
                self.replay.open(detail)
            case "step" if self.is_finished and not self._is_paused:
                self.replay.step(detail)
            case "branch" if self.replay.is_open:
                self._branch_off()
            case "leave-review" if self.replay.is_open:
                area.frame.sheet = ""
                self.moved()
            case _ if verb in SWITCHES:
                self.settings.flip(verb)
            case "seating":
                self._draft = None if self._draft else self.seating
                area.frame.sheet = ""
                match.play_on()
                self._look_away()
            case "seat":
                self._draft = self._draft and self._draft.edit(self.game, detail)
            case "begin":
                self._begin_anew(self._draft or self.seating)
            case "guided":
                self.saves.begin_anew(is_blank=len(match.steps) == 1)
                self._begin_guided()
            case "guide":
                area.frame.sheet = ""
                self.guide.act(detail)
            case "lift" if (seat := area.screen.curtain) is not None and not self._is_paused:
                area.screen.lift_curtain()
                area.arrange(area.board.at_rest())
                area.say(f"{area.names[seat]} has the table.")
                self.moved()
            case "undo" | "take-back" if not self._is_paused:
                self._go_back(to_slip=verb == "take-back")
            case "agree" if match.request:
                match.agree(pick(detail, match.waiting))
                self._follow_request(is_logged=True)
            case "play-on" if match.request:
                match.play_on()
                area.say("The move stands.")
                self._look_away()
            case "ask":
                if self.coach.is_on and self.is_live:
                    self.coach.ask(for_best=detail == "best")
            case "line":
                if self.is_live and (moves := self.coach.line(detail)):
                    area.frame.sheet = ""
                    area.arrange(area.board.at_rest())
                    area.play(moves, self.moved)
            case _ if self.is_live and verb != "skip":
                area.touch(verb, detail)
            case _:
                self._waiting = verb != "skip" and self._awaits_bot
                self.replay.is_refusing = self.replay.is_open

    def acted(self) -> None:
        self._wake_bot()

    def _begin_anew(self, seating: Seating) -> None:
        try:
            self._opening(seating)
        except ValueError as problem:
            self.warning = self.announcement = f"{problem} The game is as it was."
            return
        self.saves.begin_anew(is_blank=len(self.match.steps) == 1)
        self.begin(seating.after_lots(Random(None if self._seed is None else f"{self._seed} lots")))
        if seating.lots and seating.seats[1:]:
            self._lot = (
                f"The lot is drawn: {self.area.names.within(self.seating.first)} will start."
            )
        self.area.say(f"A new game is ready. {self._lot}".strip())

    def _begin_guided(self) -> None:
        self.announcement = "A guided game is ready."
        self.begin(self.seating.for_a_first_game(self._guided_players), guided=True)

    def _branch_off(self) -> None:
        """Play on from the position that the review shows, and keep the finished game."""
        at, match = self.replay.at, self.match
        if not match.people or match.steps[at].state.to_move is None:
            self.area.say("There is no move for you to try here.")
            return
        self.saves.branch_off()
        self._sit_down(self.seating, branch(match, at))
        self.area.say(f"This is a practice game. The finished one is kept. {self.announcement}")

    def _look_away(self) -> None:
        """Follow the opening or closing of a panel, during which the table may change hands."""
        self.jobs.stop("bot")
        self.area.screen.drop_curtain()
        if self.area.screen.curtain is not None:
            self.moved()

    def _go_back(self, *, to_slip: bool) -> None:
        decisions, slip = self.match.decisions(), self.coach.slip
        if not decisions or (to_slip and not slip):
            self.area.say("There is no move to take back.")
            return
        if self.is_finished and len(self.match.people) == 1:
            self.saves.begin_anew()
        recorded = len(self.match.taken_back)
        self.area.screen.ask_back(slip.at if to_slip and slip else decisions[-1])
        self._follow_request(is_logged=len(self.match.taken_back) > recorded)

    def _follow_request(self, *, is_logged: bool) -> None:
        area = self.area
        if self.match.request:
            self._look_away()
            area.say(" ".join(request_words(self.match, area.names)))
            return
        self.moved()
        told = area.log()[-1] if is_logged else "Move taken back."
        area.say(told if area.screen.curtain is None else f"{told} {self.announcement}")

    def _draw_tools(self) -> Content:
        frame = self.area.frame
        return (
            tool("seating", "New game", "new", aria_expanded=str(bool(self._draft)).lower()),
            tool("undo", "Undo", "undo", able=bool(self.match.decisions())),
            frame.tool("coach", "Coach", "hint", states(docked=True, alert=self.coach.slip)),
            frame.tool("log", "Log", "log"),
            self.asking.draw_tool(),
            self.links.draw_tool() if self._is_saved else None,
            frame.tool("settings", "Settings", "more"),
        )

    def _draw_settings(self) -> Content:
        transfer = self.transfer.draw() if self._is_saved else None
        return self.settings.draw(), self.bar.draw_note(), self.guide.draw_settings(), transfer

    def _draw_guided(self) -> Content:
        offer = button("guided", "Play a guided first game")
        return tag("div.cb-row", "New to it?", offer) if self.guide.tips else None

    def _draw_log(self) -> Content:
        area = self.area
        lines = area.log() if area.frame.sheet == "log" else area.log(RECENT_STEPS)
        told = (tag("li", line) for line in reversed(lines or ["No move has been made here yet."]))
        return tag("div.cb-log", tag("ol", told, aria_label="Moves, latest first"))

    def _draw_over(self) -> Content:
        if self.saves.is_following and self._awaits_bot:
            words = tag("p", "This game is being played in another tab.")
            return message(notice("hint", words, button("skip", "Play here")))
        if self._bot_error:
            return message(notice("bad", tag("p", self._bot_error), button("skip", "Try again")))
        if self._waiting:
            return message(notice("hint", "It is not your turn yet."))
        if self._lot and len(self.match.steps) == 1:
            return message(notice("hint", self._lot), ".is-brief")
        return self.coach.draw_warning()

    def _draw_replay(self) -> Content:
        replay = self.replay
        board, panels = replay.draw_board()
        return self.area.frame.draw(
            head=(self.bar.draw(is_covered=False), replay.draw_timeline()),
            board=board,
            strip=replay.draw_verdict(),
            tools=replay.draw_tools(),
            panels=panels | {"review": Panel("The review", replay.draw_sheet, docked=True)},
        )

    def draw(self) -> Content:
        area, match, draft = self.area, self.match, self._draft
        if self.replay.is_open and not self._is_paused:
            return self._draw_replay()
        seat = None if area.playback.event else area.screen.curtain
        over = self._draw_over() if seat is None else None
        if seat is not None:
            over = draw_curtain(area.names[seat])
        board, panels = area.draw(over, live=self.is_live, is_covered=seat is not None)
        if has_ended := match.is_over and not area.playback.event:
            panels["review"] = Panel("The review", self.replay.draw_sheet, docked=True)
        else:
            panels["odds"] = area.odds.sheet
            panels["coach"] = Panel("Coach", lambda: self.coach.draw(live=self.is_live), True)
        story = "The story so far" + " · Practice game" * match.is_practice
        panels["log"] = Panel(story, self._draw_log, docked=True)
        panels["settings"] = Panel("Settings", self._draw_settings)
        if draft:
            choices = self._draw_guided(), draft.draw(self.game, area.edition)
            panels["now"] = Panel("New game", lambda: choices, close="seating")
        elif match.request:
            panels["now"] = request_panel(match, area.names)
        elif self.links.is_sharing:
            panels["now"] = self.links.panel
        hidden = "The odds are behind the curtain." if seat is not None else ""
        frame = area.frame.draw(
            head=html(self.bar.draw(is_covered=seat is not None), self.guide.draw()),
            board=board,
            strip=self.replay.draw_ending() if has_ended else area.odds.draw_strip(hidden),
            tools=self._draw_tools(),
            panels=panels,
            over="now" if "now" in panels else "",
        )
        offer = self._is_saved and self.is_untouched and not draft and self._draw_guided()
        remark = area.own_copy.remark(match.now.state), area.edition.remark(match.now.state)
        return frame, remark, tag("div.cb-afterword", offer) if offer else None
