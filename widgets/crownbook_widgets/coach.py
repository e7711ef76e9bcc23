"""The coach, for every game: help on request, and the cost of a move once it is made."""

from collections.abc import Hashable
from typing import NamedTuple

from crownbook_engine.advice import EQUAL, Advice
from crownbook_engine.protocol import Game, Move, View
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


def why_not(advice: Advice, move: Move) -> str:
    """Say what a move cost, without saying what was better."""
    best, played = advice.figures(advice.best.value, advice.option(move).value)
    if best == played:
        return f"“{move}” falls short of the best move, though by too little to show."
    caveat = "" if advice.exact else " These are lower bounds: the hand is too large to solve."
    return f"“{move}” makes {advice.measure} {played}; the best move makes it {best}.{caveat}"


def ranking(advice: Advice, action: str | None = None) -> Html:
    """Draw every move with its value. With an ``action``, touching a move sends its place."""
    rows, rank, listed = [], 0, advice.choices()
    for place, option in enumerate(listed):
        if listed[rank].value - option.value > EQUAL:
            rank = place
        share = option.value / advice.best.value if advice.best.value else 0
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
    standing = "exact" if advice.exact else "a lower bound, as the hand is too large to solve"
    if not advice.is_chance:
        standing = "a judgement, not a chance" if advice.exact else standing
    return tag(
        "div.cb-ranking",
        tag("ol", rows[:LINES]),
        fold("Every other move", tag("ol", rest)) if rest else None,
        tag("p.cb-small", f"Each figure is {advice.measure}, with best play after it: {standing}."),
    )


class Coach:
    """Watches one match. Its methods return work for the table to run."""

    def __init__(self, game: Game, match: Match) -> None:
        self._adviser, self._match = game.adviser, match
        self._known: dict[tuple[View, Hashable], Advice] = {}
        self.asked = 0
        self.slip: Slip | None = None
        self._approved = False
        self._help: Content = None

    def advice(self, view: View, aim: Hashable) -> Work[Advice]:
        """Rank the moves of a position, once."""
        if (view, aim) not in self._known:
            self._known[view, aim] = yield from self._adviser.advise(view, aim)
        return self._known[view, aim]

    def reset(self) -> None:
        """Fall silent, because the position has changed."""
        self.asked, self._help = 0, None

    def grade(self) -> Work[None]:
        """Find the first slip among a person's latest unbroken run of moves."""
        steps, run = self._match.steps, self._match.decisions()
        start = len(run) - 1
        while start > 0 and run[start - 1] == run[start] - 1:
            start -= 1
        self.slip, self._approved = None, False
        mattered = False
        for at in run[start:]:
            step, move = steps[at], steps[at + 1].move
            assert isinstance(step.state.to_move, int)
            assert move
            if len(step.state.moves()) > 1:
                advice = yield from self.advice(step.state.view(step.state.to_move), step.board.aim)
                mattered |= bool(advice.cost(advice.options[-1].move))
                if advice.cost(move):
                    self.slip = Slip(at, advice.cost(move), why_not(advice, move))
                    return
        self._approved = mattered

    def help(self) -> Work[str]:
        """Prepare the nudge, or on a second request the best move. Return it in words."""
        view = self._match.view
        advice = yield from self._adviser.advise(view, self._match.now.board.aim, LINES)
        if self.asked == 1:
            words = self._adviser.nudge(view, advice)
            self._help = notice("hint", words)
            return words
        worse = advice.runner_up()
        reason = "Every move is as good as any other here."
        if worse:
            reason = yield from self._adviser.reason(view, advice, worse)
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
        elif self._approved:
            said = tag("p.cb-approval", "✓ No move was better than your last one.")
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
