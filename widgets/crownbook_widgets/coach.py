"""The coach, for every game: help on request, and the cost of a move once it is made."""

from collections.abc import Hashable
from typing import NamedTuple

from crownbook_engine.advice import EQUAL, Advice, Appraisal
from crownbook_engine.probability import Mean
from crownbook_engine.protocol import Game, View
from crownbook_engine.work import Work

from .markup import Content, Html, button, fold, notice, states, tag
from .match import Match

LINES = 6
"""How many of the best moves are followed up to the next roll."""

_SLIGHT = 0.01


class Slip(NamedTuple):
    """A move, made at step ``at``, that was not among the best."""

    at: int
    cost: float
    words: str


def told(appraisal: Appraisal) -> str:
    """Name what was played: a move, or the whole plan where that was what was tried."""
    return appraisal.played.words if appraisal.advice.is_estimate else str(appraisal.played.move)


def why_not(appraisal: Appraisal) -> str:
    """Say what a move cost, without saying what was better."""
    advice, move = appraisal.advice, told(appraisal)
    best, played = advice.figures(advice.best.value, appraisal.played.value)
    if advice.is_estimate:
        trials = f"over {len(advice.best.samples)} trials"
        return f"“{move}” makes {advice.measure} {played} {trials}; the best I found, {best}."
    if best == played:
        return f"“{move}” falls short of the best move, though by too little to show."
    caveat = "" if advice.exact else " These are lower bounds: the hand is too large to solve."
    return f"“{move}” makes {advice.measure} {played}; the best move makes it {best}.{caveat}"


def ranking(advice: Advice, action: str | None = None) -> Html:
    """Draw every move with its value. With an ``action``, touching a move sends its place."""
    rows, rank, listed = [], 0, advice.choices()
    for place, option in enumerate(listed):
        if listed[rank].value - option.value > EQUAL and advice.gap(option):
            rank = place
        share = max(0, option.value / advice.best.value) if advice.best.value > 0 else 0
        cells = (
            tag("span.cb-rank", f"{rank + 1}" if rank == place else "="),
            tag("span.cb-line", option.words),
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
    """Watches one match. Its methods return work for the table to run."""

    def __init__(self, game: Game, match: Match) -> None:
        self._adviser, self._match, self._secret = game.adviser, match, bool(game.secrets)
        self._known: dict[tuple[View, Hashable], Advice] = {}
        self.asked = 0
        self.slip: Slip | None = None
        self._approval = ""
        self._help: Content = None

    def advice(self, view: View, aim: Hashable) -> Work[Advice]:
        """Rank the moves of a position, once."""
        if (view, aim) not in self._known:
            self._known[view, aim] = yield from self._adviser.advise(view, aim)
        return self._known[view, aim]

    def appraise(self, at: int, aim: Hashable) -> Work[Appraisal]:
        """Value what was played from a step."""
        state = self._match.steps[at].state
        assert isinstance(state.to_move, int)
        view = state.view(state.to_move)
        advice = yield from self.advice(view, aim)
        return (yield from self._adviser.appraise(view, advice, self._match.made_from(at)))

    def forget(self) -> None:
        """Drop the verdict on the last move."""
        self.slip, self._approval = None, ""

    def reset(self) -> None:
        """Fall silent, because the position has changed."""
        self.asked, self._help = 0, None

    def grade(self) -> Work[None]:
        """Find the first slip among a person's latest unbroken run of moves."""
        steps, run = self._match.steps, self._match.decisions()
        if self._secret:
            run = [at for at in run if steps[at].state.to_move == self._match.watcher]
        start = len(run) - 1
        while start > 0 and run[start - 1] == run[start] - 1:
            start -= 1
        self.forget()
        approval, graded = "", 0
        for at in run[start:]:
            if at >= graded and len(steps[at].state.moves()) > 1:
                appraisal = yield from self.appraise(at, steps[at].board.aim)
                if appraisal.cost:
                    self.slip = Slip(at, appraisal.cost, why_not(appraisal))
                    return
                advice, graded = appraisal.advice, at + appraisal.moves
                if advice.is_estimate:
                    approval = "I found no move clearly better than your last one."
                elif advice.gap(advice.options[-1]):
                    approval = "No move was better than your last one."
        self._approval = approval

    def help(self) -> Work[str]:
        """Prepare the nudge, or on a second request the best move. Return it in words."""
        view = self._match.view
        advice = yield from self._adviser.advise(view, self._match.now.board.aim, LINES)
        if self.asked == 1:
            words = self._adviser.nudge(view, advice)
            self._help = notice("hint", words)
            return words
        worse = advice.runner_up()
        reason = (
            (yield from self._adviser.reason(view, advice, worse)) if worse else advice.sameness()
        )
        self._help = notice("hint", tag("b", f"{advice.best.words}. "), reason), ranking(advice)
        return f"{advice.best.words}. {reason}"

    def draw(self, *, live: bool, thinking: bool) -> Html:
        """Draw the coach's panel."""
        said: Content = tag("p.cb-small", "Ask whenever you like. I speak up if a move costs you.")
        if self.slip:
            back = button("take-back", "Take it back")
            slight = self.slip.cost < _SLIGHT
            words = tag("p", "Very close. " if slight else None, self.slip.words)
            said = notice("hint" if slight else "bad", words, back)
        elif self._approval:
            said = tag("p.cb-approval", f"✓ {self._approval}")
        ask = button(
            "ask", "Show the best move" if self.asked else "Nudge me", able=live and self.asked < 2
        )
        return tag(
            "section.cb-panel.cb-coach",
            tag("div.cb-heading", tag("b", "Coach"), ask),
            tag("p.cb-working", "Thinking…") if thinking else self._help or said,
            data_key="coach",
            aria_label="Coach",
        )
