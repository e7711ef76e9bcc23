"""The coach, for every game: help on request, and the cost of a move once it is made."""

from typing import NamedTuple

from crownbook_engine.analysis.advice import EQUAL, Advice, Appraisal
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.core.work import Work
from crownbook_engine.play.grader import Grader

from ..kit.actions import pick, split
from ..kit.frame import message
from ..kit.markup import Content, Html, button, fold, notice, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from .area import PlayArea

LINES = 6
"""How many of the best moves are followed up to the next roll."""

_SLIGHT = 0.01
_TWO_LINES = 90
"""How many letters of a plan fit over a phone's prompt at the usual size."""


class Slip(NamedTuple):
    """A move, made at step ``at``, that was not among the best, and the adviser's reason."""

    at: int
    appraisal: Appraisal
    reason: str


def told(appraisal: Appraisal, names: Names) -> str:
    """Name what was played: a move, or the whole plan where that was what was tried."""
    played = appraisal.played
    return played.words(names) if appraisal.advice.is_estimate else played.move.words(names)


def why_not(appraisal: Appraisal, names: Names) -> str:
    """Say what a move cost, without saying what was better."""
    advice, move = appraisal.advice, told(appraisal, names)
    best, played = advice.figures(advice.best.value, appraisal.played.value)
    if advice.is_estimate:
        return f"“{move}” makes {advice.measure} {played}; the best I found, {best}."
    if best == played:
        return f"“{move}” falls short of the best move, though by too little to show."
    caveat = "" if advice.exact else " These are lower bounds: the hand is too large to solve."
    return f"“{move}” makes {advice.measure} {played}; the best move makes it {best}.{caveat}"


def ranking(
    advice: Advice, names: Names, action: str | None = None, shown: int | None = None
) -> Html:
    """Draw every move with its value. With an ``action``, touching a move sends its place.

    The one that is ``shown`` on the board has a button to play it.
    """
    rows, rank, listed = [], 0, advice.choices()
    for place, option in enumerate(listed):
        if listed[rank].value - option.value > EQUAL and advice.gap(option):
            rank = place
        share = max(0, option.value / advice.best.value) if advice.best.value > 0 else 0
        cells = (
            tag("span.cb-rank", f"{rank + 1}" if rank == place else "="),
            tag("span.cb-line", option.words(names)),
            tag("b", advice.figure(option.value)),
        )
        pressed = None if shown is None else place == shown
        row = (
            button(f"{action}:{place}", cells, look="cb-move", pressed=pressed)
            if action
            else tag("div.cb-move", cells)
        )
        play = button(f"line:{place}", "Play it") if pressed and place else None
        rows.append(tag(f"li{states(best=rank == 0)}", row, play, style=f"--share:{share:.0%}"))
    rest = rows[LINES:]
    return tag(
        "div.cb-ranking",
        tag("ol", rows[:LINES]),
        fold("Every other move", tag("ol", rest)) if rest else None,
        tag("p.cb-small", f"Each figure is {advice.measure}, {_standing(advice)}."),
    )


def _standing(advice: Advice) -> str:
    kinds = {
        "exact": "with best play after it: exact",
        "bound": "with best play after it: a lower bound, as the hand is too large to solve",
        "estimate": "estimated from what you know, if everyone plays strongly after it",
    }
    return f"{kinds[advice.kind]}. Plans marked = are as good as equal"


class Coach:
    """The part of a table that speaks up after a slip, and helps when it is asked."""

    grader: Grader

    def __init__(self, host: Surface, area: PlayArea) -> None:
        self._host, self._area = host, area
        self.is_on, self.has_graded = True, False
        self.slip: Slip | None = None
        self._asked, self._approval = 0, ""
        self._words = ""
        """The nudge, or the reason for the best move."""
        self._advice: Advice | None = None
        self._shown, self._is_listing = 0, False
        self.is_warning = False

    def watch(self) -> None:
        """Turn to the match that the area now presents."""
        self.grader = Grader(self._area.match)

    def reset(self) -> None:
        """Fall silent, because the position has changed."""
        self._host.jobs.stop("help")
        if self._advice:
            self._area.advised = ()
        self._asked, self._words, self._advice = 0, "", None

    def grade(self) -> None:
        """Drop the last verdict, and look for a slip in a person's latest run of moves."""
        self._host.jobs.stop("grade")
        self.slip, self._approval, self.has_graded = None, "", False
        if not self.is_on:
            self.reset()
        elif self._area.screen.curtain is None:
            self._host.jobs.start("grade", self._grade)

    def _grade(self) -> Job:
        area, steps, run = self._area, self._area.match.steps, self._area.match.decisions()
        if area.game.secrets:
            run = [at for at in run if steps[at].state.to_move == area.screen.watcher]
        start = len(run) - 1
        while start > 0 and run[start - 1] == run[start] - 1:
            start -= 1
        approval, graded = "", 0
        for at in run[start:]:
            if at >= graded and len(steps[at].state.moves()) > 1:
                appraisal = yield from self.grader.appraise(at, area.board_at(at).aim)
                if appraisal.cost:
                    reason = yield from self._reason_against(at, appraisal)
                    self.slip, approval = Slip(at, appraisal, reason), ""
                    # A network may be out by that much, so it is not worth covering the prompt.
                    self.is_warning = appraisal.cost >= _SLIGHT or not appraisal.advice.is_estimate
                    words = why_not(appraisal, area.names)
                    area.say(f"{self._host.announcement} Coach: {words}".strip())
                    break
                advice, graded = appraisal.advice, at + appraisal.moves
                if advice.is_estimate:
                    approval = "I found no move clearly better than your last one."
                elif advice.gap(advice.options[-1]):
                    approval = "No move was better than your last one."
        self._approval, self.has_graded = approval, True

    def _reason_against(self, at: int, appraisal: Appraisal) -> Work[str]:
        """Say why the best move was better, from what the seat knew when it moved."""
        state, (advice, played, _) = self._area.match.steps[at].state, appraisal
        assert isinstance(state.to_move, int)
        view = state.view(state.to_move)
        return self.grader.adviser.reason(view, advice, played, self._area.names)

    def ask(self, *, for_best: bool) -> None:
        """Give a nudge; or the best move, if that is asked for or a nudge was not enough."""
        self._asked = 2 if for_best or self._asked else 1
        self._host.jobs.start("help", self._find_help, urgent=True)

    def _find_help(self) -> Job:
        area, adviser = self._area, self.grader.adviser
        view, names = area.screen.view, area.names
        advice = yield from adviser.advise(view, area.board.aim, LINES)
        if self._asked == 1:
            self._words = adviser.nudge(view, advice, names)
            area.say(self._words)
            return
        worse = advice.runner_up()
        why = (yield from adviser.reason(view, advice, worse, names)) if worse else None
        if not why and advice.is_estimate:
            figure = advice.figure(advice.best.value)
            why = f"That makes {advice.measure} {figure}. {advice.sameness()}"
        self._advice, self._words = advice, why or advice.sameness()
        self._show(advice, 0)

    def _show(self, advice: Advice, place: int) -> None:
        """Point one of the plans out on the board."""
        self._shown, self._is_listing = place, False
        self._area.advised = advice.choices()[place].line
        self._area.say(" ".join(self._plan(advice, place)))

    def _plan(self, advice: Advice, place: int) -> tuple[str, str]:
        """Tell a plan, and how it stands."""
        option = advice.choices()[place]
        move = f"{option.words(self._area.names)}."
        if not place:
            return move, self._words
        best, this = advice.figures(advice.best.value, option.value)
        if advice.gap(option):
            return move, f"That makes {advice.measure} {this}; the best move makes it {best}."
        return move, f"That makes {advice.measure} {this}. I found no move clearly better."

    def line(self, detail: str) -> tuple[Move, ...]:
        """Answer a touch on the advice, and give the moves if it is to play a plan.

        A plan's place plays it, ``show:`` and its place marks it, and ``list`` opens the ranking.
        """
        if not (advice := self._advice):
            return ()
        choices, (verb, place) = advice.choices(), split(detail)
        if verb == "list":
            self._is_listing = not self._is_listing
        elif verb == "show" and (at := pick(place, range(len(choices)))) is not None:
            self._show(advice, at)
        at = pick(detail, range(len(choices)))
        return () if at is None else choices[at].line

    @property
    def _is_open(self) -> bool:
        return self._area.frame.sheet == "coach"

    def draw_warning(self) -> Content:
        """Draw what lies over a narrow screen's prompt: the plan on show, or a slip in brief."""
        if self._advice and self._is_open:
            move, _ = self._plan(self._advice, self._shown)
            look = f".is-plan{states(long=len(move) > _TWO_LINES)}"
            return message(notice("hint", tag("b", move)), look)
        if self.slip and self._is_open and self._area.match.is_over:  # The review has the sheet.
            return message(self._draw_slip(self.slip, button("keep:sheet:", "Close")))
        if not (self.slip and self.is_warning):
            return None
        advice, played, _ = appraisal = self.slip.appraisal
        best, got = advice.figures(advice.best.value, played.value)
        words = tag("b", "Coach: "), f"that move took you from {best} to {got}."
        why = button("keep:sheet:coach", "Why?", data_key="why")
        back = button("take-back", "Take back", data_key="warned")
        kind = "hint" if appraisal.cost < _SLIGHT else "bad"
        warning = notice(kind, tag("p", words), why, back)
        return message(warning, ".is-warning", data_key=f"slip-{self.slip.at}", data_part="coach")

    def _draw_advice(self, advice: Advice) -> Content:
        """Draw the advice in full, and the brief that a narrow screen shows under its board."""
        best, why = self._plan(advice, 0)
        play = button("line:0", "Play it for me", look="cb-button.is-main", data_key="best")
        full = (
            notice("hint", tag("p", tag("b", best), " ", why), play),
            ranking(advice, self._area.names, "line:show", self._shown),
        )
        others = "Back to the board" if self._is_listing else "Other plans"
        keys = (
            button(f"line:{self._shown}", "Play it", look="cb-button.is-main", data_key="shown"),
            button("line:list", others) if advice.choices()[1:] else None,
        )
        _, standing = self._plan(advice, self._shown)
        look = f"div.cb-brief{states(listing=self._is_listing)}"
        return tag("div.cb-plans", full), tag(
            look, tag("p", standing, tabindex=0), tag("div.cb-row", keys)
        )

    def _draw_slip(self, slip: Slip, *more: Content) -> Html:
        """Draw what a move cost. What was better is kept until the reader asks why."""
        names, slight = self._area.names, slip.appraisal.cost < _SLIGHT
        cost = tag("p", "Very close. " if slight else None, why_not(slip.appraisal, names))
        better = tag("b", f"Better: {slip.appraisal.advice.best.words(names)}."), " ", slip.reason
        why = None if self._is_open else button("keep:sheet:coach", "Why?")
        keys = tag("div.cb-row", button("take-back", "Take it back"), why, more)
        return notice("hint" if slight else "bad", cost, None if why else tag("p", better), keys)

    def draw(self, *, live: bool) -> Content:
        """Draw the coach's sheet."""
        if not self.is_on:
            return tag("p.cb-small", "The coach is off."), tag("div", button("coach", "Turn it on"))
        said: Content = tag("p.cb-small", "Ask whenever you like. I speak up if a move costs you.")
        if self._host.jobs.is_running("help"):
            said = tag("p.cb-working", "Thinking…")
        elif self._advice:
            said = self._draw_advice(self._advice)
        elif self._words:
            said = notice("hint", self._words)
        elif self.slip:
            said = self._draw_slip(self.slip)
        elif self._approval:
            said = tag("p.cb-approval", f"✓ {self._approval}")
        asks = (
            button("ask", "Nudge me", able=live and not self._asked),
            button("ask:best", "Show the best move", able=live and self._asked < 2),
        )
        return tag("div.cb-coach", said, tag("div.cb-row", asks) if self._asked < 2 else None)
