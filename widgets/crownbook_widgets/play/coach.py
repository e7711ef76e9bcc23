"""The coach, for every game: help on request, and the cost of a move once it is made."""

from typing import NamedTuple

from crownbook_engine.analysis.advice import EQUAL, Advice, Appraisal
from crownbook_engine.analysis.probability import Mean
from crownbook_engine.core.words import Names
from crownbook_engine.play.grader import Grader

from ..kit.markup import Content, Html, button, fold, notice, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from .area import PlayArea

LINES = 6
"""How many of the best moves are followed up to the next roll."""

_SLIGHT = 0.01


class Slip(NamedTuple):
    """A move, made at step ``at``, that was not among the best."""

    at: int
    appraisal: Appraisal


def told(appraisal: Appraisal, names: Names) -> str:
    """Name what was played: a move, or the whole plan where that was what was tried."""
    played = appraisal.played
    return played.words(names) if appraisal.advice.is_estimate else played.move.words(names)


def why_not(appraisal: Appraisal, names: Names) -> str:
    """Say what a move cost, without saying what was better."""
    advice, move = appraisal.advice, told(appraisal, names)
    best, played = advice.figures(advice.best.value, appraisal.played.value)
    if advice.is_estimate:
        trials = f"over {len(advice.best.samples)} trials"
        return f"“{move}” makes {advice.measure} {played} {trials}; the best I found, {best}."
    if best == played:
        return f"“{move}” falls short of the best move, though by too little to show."
    caveat = "" if advice.exact else " These are lower bounds: the hand is too large to solve."
    return f"“{move}” makes {advice.measure} {played}; the best move makes it {best}.{caveat}"


def ranking(advice: Advice, names: Names, action: str | None = None) -> Html:
    """Draw every move with its value. With an ``action``, touching a move sends its place."""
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
        row = (
            button(f"{action}:{place}", cells, look="cb-move")
            if action
            else tag("div.cb-move", cells)
        )
        rows.append(tag(f"li{states(best=rank == 0)}", row, style=f"--share:{share:.0%}"))
    rest = rows[LINES:]
    return tag(
        "div.cb-ranking",
        tag("ol", rows[:LINES]),
        fold("Every other move", tag("ol", rest)) if rest else None,
        tag("p.cb-small", f"Each figure is {advice.measure}, {_standing(advice)}."),
    )


def _standing(advice: Advice) -> str:
    if advice.is_estimate:
        widest = max(Mean.of(option.samples).margin or 0 for option in advice.options)
        return (
            f"estimated from {len(advice.best.samples)} trials that fit what you know, with 95% "
            f"intervals of up to ±{100 * widest:.1f}. Moves marked = are too close to call"
        )
    kind = "exact" if advice.is_chance else "a judgement, not a chance"
    bound = "a lower bound, as the hand is too large to solve"
    return f"with best play after it: {kind if advice.exact else bound}"


class Coach:
    """The part of a table that speaks up after a slip, and helps when it is asked."""

    grader: Grader

    def __init__(self, host: Surface, area: PlayArea) -> None:
        self._host, self._area = host, area
        self.is_on, self.has_graded = True, False
        self.slip: Slip | None = None
        self._asked, self._approval = 0, ""
        self._help: Content = None

    def watch(self) -> None:
        """Turn to the match that the area now presents."""
        self.grader = Grader(self._area.match)

    def reset(self) -> None:
        """Fall silent, because the position has changed."""
        self._asked, self._help = 0, None

    def grade(self) -> None:
        """Drop the last verdict, and look for a slip in a person's latest run of moves."""
        self._host.jobs.stop("grade")
        self.slip, self._approval, self.has_graded = None, "", False
        if self.is_on and self._area.screen.curtain is None:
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
                    self.slip, approval = Slip(at, appraisal), ""
                    words = why_not(appraisal, area.names)
                    area.say(f"{self._host.announcement} Coach: {words}".strip())
                    break
                advice, graded = appraisal.advice, at + appraisal.moves
                if advice.is_estimate:
                    approval = "I found no move clearly better than your last one."
                elif advice.gap(advice.options[-1]):
                    approval = "No move was better than your last one."
        self._approval, self.has_graded = approval, True

    def ask(self) -> None:
        """Give a nudge, or on a second request the best move."""
        self._asked = min(2, self._asked + 1)
        self._host.jobs.start("help", self._find_help, urgent=True)

    def _find_help(self) -> Job:
        area, adviser = self._area, self.grader.adviser
        view, names = area.screen.view, area.names
        advice = yield from adviser.advise(view, area.board.aim, LINES)
        if self._asked == 1:
            words = adviser.nudge(view, advice, names)
            self._help = notice("hint", words)
        else:
            worse, best = advice.runner_up(), f"{advice.best.words(names)}. "
            why = (yield from adviser.reason(view, advice, worse, names)) if worse else None
            words = best + (why := why or advice.sameness())
            self._help = notice("hint", tag("b", best), why), ranking(advice, names)
        area.say(words)

    def draw(self, *, live: bool) -> Html:
        """Draw the coach's panel."""
        said: Content = tag("p.cb-small", "Ask whenever you like. I speak up if a move costs you.")
        if self.slip:
            back = button("take-back", "Take it back")
            slight = self.slip.appraisal.cost < _SLIGHT
            why = why_not(self.slip.appraisal, self._area.names)
            words = tag("p", "Very close. " if slight else None, why)
            said = notice("hint" if slight else "bad", words, back)
        elif self._approval:
            said = tag("p.cb-approval", f"✓ {self._approval}")
        thinking = self._host.jobs.is_running("help")
        ask = button(
            "ask",
            "Show the best move" if self._asked else "Nudge me",
            able=live and self._asked < 2,
        )
        return tag(
            "section.cb-panel.cb-coach",
            tag("div.cb-heading", tag("b", "Coach"), ask),
            tag("p.cb-working", "Thinking…") if thinking else self._help or said,
            data_key="coach",
            aria_label="Coach",
        )
