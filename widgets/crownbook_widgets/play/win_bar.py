"""The bar that shows who is winning, from what one seat knows."""

from crownbook_engine.analysis.evaluator import Chances
from crownbook_engine.core.protocol import View
from crownbook_engine.core.words import listed

from ..kit.markup import Content, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from .area import PlayArea

_ROOMY = 2


class WinBar:
    """It keeps its height while it has nothing to show, so that the board stays put."""

    def __init__(self, host: Surface, area: PlayArea) -> None:
        self._host, self._area = host, area
        self.is_on = True
        self.chances: Chances | None = None
        self._seat, self._has_answered = 0, False

    def clear(self) -> None:
        """Show nothing."""
        self._host.jobs.stop("bar")
        self._host.jobs.stop("exact bar")
        self.chances = None

    def follow(self, view: View) -> None:
        """Turn to a position. Another seat's figures go at once, as they rest on its secrets."""
        if not self.is_on or (view.seat != self._seat and self._area.game.secrets):
            self.clear()
        self._seat = view.seat
        if self.is_on:
            self._host.jobs.stop("exact bar")
            # The first answer may have to wait for NumPy, and must not hold the odds up.
            self._host.jobs.start("bar", lambda: self._estimate(view), urgent=self._has_answered)

    def _estimate(self, view: View) -> Job:
        self.chances = yield from self._area.game.evaluator.chances(view)
        self._has_answered = True
        if not self.chances.exact:
            self._host.jobs.start("exact bar", lambda: self._refine(view))

    def _refine(self, view: View) -> Job:
        self.chances = yield from self._area.game.evaluator.refined(view)

    def draw_note(self) -> Content:
        """Say what the figures are."""
        known = " It uses only what the seat on show knows." * bool(self._area.game.secrets)
        words = "The bar shows each seat’s chance of winning. "
        words += f"A figure marked ≈ is an estimate that assumes strong play all round.{known}"
        return tag("p.cb-small", words) if self.is_on else None

    def draw(self, *, is_covered: bool) -> Content:
        """Draw each seat's share of the bar, over its name and figure."""
        if not self.is_on:
            return None
        names, chances = self._area.names, self.chances
        is_crowded = self._area.match.now.state.players > _ROOMY
        look = f"div.cb-race{states(crowded=is_crowded)}"
        if is_covered or chances is None:
            words = "Who is winning" + (" is behind the curtain." if is_covered else "…")
            return tag(look, tag("div.cb-race-track"), tag("div.cb-race-names", words))
        seats = range(len(chances.seats))
        kind = "exact" if chances.exact else "an estimate that assumes strong play"
        told = listed([f"{names[seat]} {chances.short(seat)}" for seat in seats])
        label = f"Chance of winning, {kind}: {told}"
        shares = (
            tag(f"span.is-seat-{seat}", style=f"width:{chances.seats[seat]:.1%}") for seat in seats
        )
        cells = [
            tag(
                f"span.is-seat-{seat}{states(ahead=chances.seats[seat] == max(chances.seats))}",
                tag("span", names[seat].removesuffix(" bot" * is_crowded)),
                tag("b", chances.short(seat)),
            )
            for seat in seats
        ]
        brief = "to win, exact" if chances.exact else "to win, with strong play"
        cells.insert(len(seats) if is_crowded else 1, tag("i", brief))
        return tag(
            look,
            tag("div.cb-race-track", shares),
            tag("div.cb-race-names", cells),
            role="img",
            aria_label=label,
            title=label,
            data_part="chances",
        )
