"""The part of a table that steps through a finished game, with the verdict on each move."""

from bisect import bisect_left

from crownbook_engine.analysis.advice import Option
from crownbook_engine.core.protocol import View
from crownbook_engine.play.grader import Grader
from crownbook_engine.play.log import log_lines
from crownbook_engine.play.review import Decision, Review

from ..kit.actions import pick
from ..kit.art import icon
from ..kit.frame import Panel, felt, message, opens, tool
from ..kit.markup import Content, Html, button, choice, notice, progress, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from . import report
from .area import PlayArea
from .board import Scene
from .coach import told
from .record import KeptRecord
from .review import MISTAKES_A_GAME, Reviewer, id_of
from .win_bar import WinBar

_LONG = 90
"""How many letters fit in a phone's prompt at the usual size."""


class Replay:
    """While it is open, it shows the position before the move ``at`` a step, as ``seat`` saw it."""

    def __init__(self, host: Surface, area: PlayArea, bar: WinBar, record: KeptRecord) -> None:
        self._host, self._area, self._bar = host, area, bar
        self.reviewer = Reviewer(host, record, self._take_review)
        self.seat: int | None = None
        self.at, self.is_refusing = 0, False
        self._game = self._left = ""
        self._stops: list[int] = []
        self._better: tuple[Option, str] | None = None

    @property
    def is_open(self) -> bool:
        """Whether the table is stepping through its game."""
        return self.seat is not None

    @property
    def _seats(self) -> list[int]:
        match = self._area.match
        return list(match.people or range(match.now.state.players))

    @property
    def _subject(self) -> int | None:
        """The seat whose review is on show."""
        return self._seats[0] if self.seat is None and not self._seats[1:] else self.seat

    @property
    def review(self) -> Review | None:
        """That review, once it is ready."""
        return None if self._subject is None else self.reviewer.found(self._game, self._subject)

    @property
    def view(self) -> View:
        """The position on show."""
        assert self.seat is not None
        return self._area.match.steps[self.at].state.view(self.seat)

    @property
    def _decision(self) -> Decision | None:
        decisions = self.review.decisions if self.review and self.is_open else ()
        return next((decision for decision in decisions if decision.at == self.at), None)

    def close(self) -> None:
        """Go back to the game as it stands."""
        self.seat = self._better = None
        self._host.jobs.stop("better")

    def follow(self, grader: Grader) -> None:
        """Turn to the position on the table. If it ends one person's game, go over that."""
        match, self._grader = self._area.match, grader
        self._game = id_of(match) if match.is_over else ""
        self.close()
        if match.is_over and self._subject is not None:
            self.reviewer.ask(match, grader, self._subject)
        self.reviewer.carry_on()

    def open(self, detail: str) -> None:
        """Begin to step through a seat's game, from wherever it was left."""
        match = self._area.match
        if match.is_over and (seat := pick(detail, self._seats)) is not None:
            self.seat, self.at = seat, self.at if self._left == self._game else 0
            self._left = self._game
            self.reviewer.ask(match, self._grader, seat)
            self._go(self.at)

    def _take_review(self) -> None:
        if self.is_open and self.review:
            self._go(self.at)
            self._area.say(report.summary(self.review, self._grader.adviser.luck))

    def _find_stops(self) -> list[int]:
        """List the steps at which a touch or a choice began, and the end."""
        steps, decisions = self._area.match.steps, self.review.decisions if self.review else ()
        touches = {at for at, step in enumerate(steps[1:]) if not step.follows}
        within = {at for d in decisions for at in range(d.at, d.at + d.appraisal.moves)}
        return sorted(touches - within | {d.at for d in decisions} | {len(steps) - 1})

    def _go(self, at: int) -> None:
        self._stops = stops = self._find_stops()
        self.at, self._better = stops[min(bisect_left(stops, at), len(stops) - 1)], None
        self._bar.follow(self.view)
        self._host.jobs.stop("better")
        if (decision := self._decision) and decision.cost:
            self._host.jobs.start("better", lambda: self._find_better(decision), urgent=True)

    def _find_better(self, decision: Decision) -> Job:
        adviser, view, names = self._grader.adviser, self.view, self._area.names
        advice = yield from adviser.advise(view, None, lines=1)
        self._better = advice.best, ""
        self._host.changed()
        why = yield from adviser.reason(view, advice, decision.appraisal.played, names)
        self._better = advice.best, why
        self._area.say(f"{self._spoken()} Better: {advice.best.words(names)}.")

    def _targets(self) -> dict[str, int | None]:
        """Say where each of the buttons leads."""
        slips = [slip.at for slip in self.review.slips] if self.review else []
        return {
            "last-slip": max((at for at in slips if at < self.at), default=None),
            "back": max((at for at in self._stops if at < self.at), default=None),
            "next": min((at for at in self._stops if at > self.at), default=None),
            "next-slip": min((at for at in slips if at > self.at), default=None),
        }

    def step(self, detail: str) -> None:
        """Go where a button leads, or to a step by its number."""
        if not self.is_open and self._subject is not None:
            self.open(str(self._subject))
        if not self.is_open:
            return
        if (at := self._targets().get(detail, pick(detail, self._stops))) is None:
            self._area.say("There is no more that way.")
            return
        self._area.frame.sheet = ""
        self._go(at)
        self._area.say(self._spoken())

    def slide(self, text: str) -> None:
        """Go where the timeline's slider was left."""
        if self.is_open and (place := pick(text, range(len(self._stops)))) is not None:
            self.step(str(self._stops[place]))

    def _told(self) -> list[str]:
        """Tell what was played from the position on show, and what came of it."""
        area, steps, onward = self._area, self._area.match.steps, self._targets()["next"]
        if decision := self._decision:
            return [f"{area.names[self.view.seat]} chose: {told(decision.appraisal, area.names)}."]
        if onward is None:
            return area.log()[-1:] or ["The game is over."]
        events = area.match.events(None, self.at + 1, onward + 1, take_backs=False)
        if lines := log_lines(area.game, events, area.names):
            return [f"Next: {lines[0]}", *lines[1:]]
        move, is_own = steps[self.at + 1].move, steps[self.at].state.to_move == self.seat
        is_known = is_own or not area.game.secrets
        return [f"Next: {move.words(area.names) if move and is_known else 'a secret choice'}."]

    def _draw_prompt(self) -> Html:
        first, *rest = self._told()
        more = (
            line for at, line in enumerate(rest) if len(first + "".join(rest[: at + 1])) < _LONG
        )
        words = " ".join([first, *more])
        return tag(f"span.cb-told{states(long=len(words) > _LONG)}", words)

    def _verdict(self) -> str:
        if decision := self._decision:
            return f"{report.grade(decision)[1]}: {report.swing(decision)} to win"
        if self.at == self._stops[-1]:
            return "The end"
        mover = self._area.match.steps[self.at].state.to_move
        assert isinstance(mover, int)
        return "The only move" if mover == self.seat else f"{self._area.names.whose(mover)} move"

    def _count(self) -> str:
        return f"{self._stops.index(self.at) + 1} of {len(self._stops)}"

    def _spoken(self) -> str:
        return f"{self._count()}. {' '.join(self._told())} {self._verdict()}."

    def draw_timeline(self) -> Html:
        """Draw the chance of winning over the game, with the place on show."""
        return report.draw_timeline(self.review, self._stops, self.at)

    def draw_board(self) -> tuple[Html, dict[str, Panel]]:
        """Draw the position on show, with any better line pointed out; and give its sheets."""
        area, match = self._area, self._area.match
        since = match.touch_of(self.at - 1) + 1 if self.at else 1
        scene = Scene(
            area.names,
            live=False,
            pins={},
            latest=match.events(self.seat, since, self.at + 1, take_backs=False),
            advised=self._better[0].line if self._better else (),
        )
        _, board, panels = area.board_at(self.at).for_puzzle().draw(self.view, scene)
        hint = notice("hint", "This game is over. Press “Try” to play on from here.")
        over = message(hint, ".is-brief") if self.is_refusing else None
        return felt(self._draw_prompt(), board, over), dict(panels)

    def _draw_progress(self) -> Html:
        return progress("Going over every move…", self.reviewer.progress)

    def draw_verdict(self) -> Html:
        """Draw what takes the place of the odds, as a button that opens the whole review."""
        decision, names = self._decision, self._area.names
        words: Content = self._draw_progress()
        if self.review:
            sign = f"{report.grade(decision)[0]} " if decision else ""
            more = f"{self._count()} · accuracy {report.accuracy(self.review)}"
            more = f"Better: {self._better[0].words(names)}." if self._better else more
            words = tag("b", sign, self._verdict()), tag("span", more)
        is_slip = self.review and decision in self.review.slips
        return button(
            opens("review"),
            tag("span.cb-judged", words),
            icon("chart"),
            look=f"cb-strip{states(slip=is_slip)}",
            data_part="verdict",
        )

    def draw_tools(self) -> Content:
        """Draw the ways through the game, and out of it."""
        leads = self._targets()

        def step(to: str, label: str, key: str | None = None) -> Html:
            able = leads[to] is not None
            return tool(
                f"step:{to}", label, to, able=able, data_repeats=True, aria_keyshortcuts=key
            )

        may_try = leads["next"] is not None and bool(self._area.match.people)
        return (
            step("last-slip", "Last slip"),
            step("back", "Back", "ArrowLeft"),
            step("next", "Next", "ArrowRight"),
            step("next-slip", "Next slip"),
            tool("branch", "Try", "branch", able=may_try, aria_label="Try from here"),
            tool("leave-review", "Done", "close"),
        )

    def draw_ending(self) -> Html:
        """Draw what takes the place of the odds once the game is over."""
        seat = self._subject
        return tag(
            "div.cb-ending",
            button("begin", "Play again", look="cb-button.is-main"),
            button(
                opens("review") if seat is None else f"review:{seat}",
                "Review the game",
                data_key="review",
            ),
        )

    def _draw_review(self, review: Review) -> Content:
        area, record = self._area, self.reviewer.record.now
        if not review.decisions:
            return tag("p", "This seat had no choice to make in the moves that were played here.")
        kept = f"The costliest, up to {MISTAKES_A_GAME}, come back as puzzles under the table."
        return (
            report.draw_figures(review),
            tag("p", report.summary(review, self._grader.adviser.luck)),
            report.draw_slips(review, area.names) if review.slips else None,
            tag("p.cb-small", kept) if review.slips and self.reviewer.offer else None,
            report.chart(review).draw(),
            tag("p.cb-small", record.standing()) if record.standing() else None,
        )

    def draw_sheet(self) -> Content:
        """Draw the reason for the verdict on show, and the whole review."""
        match, names = self._area.match, self._area.names
        seats = [(seat, names[seat]) for seat in self._seats]
        why = shown = None
        if self._better:
            best, reason = self._better
            why = notice("hint", tag("p", tag("b", f"Better: {best.words(names)}. "), reason))
        if self._subject is not None:
            shown = self._draw_review(self.review) if self.review else self._draw_progress()
        practice = "This was a practice game: a move was taken back after what followed was seen."
        return (
            choice("Whose game?", "review", seats, self.seat) if seats[1:] else None,
            why,
            shown,
            tag("p.cb-small", practice) if match.is_practice else None,
        )
