"""The live odds: a strip of figures that is always in view, and the charts that it opens."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from crownbook_engine.analysis.probability import Probability

from ..kit.art import icon
from ..kit.frame import Panel, opens
from ..kit.markup import Content, Html, button, spoken, states, tag
from ..kit.scheduler import Job
from .figure import Chart

_IN_THE_STRIP = 4


class Gauge(NamedTuple):
    """A chance, or with no ``is_chance`` an amount. It is compared with the last of its ``key``."""

    key: str
    label: str
    value: float | None
    text: str
    is_chance: bool = True

    @classmethod
    def of(cls, key: str, label: str, chance: Probability | None) -> Self:
        """Show a probability, or that it is still being worked out."""
        return (
            cls(key, label, chance.value, chance.short()) if chance else cls(key, label, None, "…")
        )


@dataclass(frozen=True)
class OddsPanel:
    """A chart, any ``more`` under it, short figures to pin on the pieces, and ``gauges``.

    The strip shows the first four gauges, under a ``caption`` that says what they measure.
    A panel that tells who is winning has a ``neutral`` one, for a reader who hides that.
    """

    chart: Chart | None = None
    pins: Mapping[str, str] = field(default_factory=dict)
    more: Sequence[Chart | Html] = ()
    gauges: Sequence[Gauge] = ()
    caption: str = ""
    neutral: "OddsPanel | None" = None


class LiveOdds:
    """The odds on show, and how they have changed since the position before."""

    def __init__(self) -> None:
        self.tells_who_wins = True
        self.clear()

    @property
    def panel(self) -> OddsPanel:
        """What is on show."""
        return self._taken if self.tells_who_wins else self._taken.neutral or self._taken

    def clear(self) -> None:
        """Show nothing, and remember nothing."""
        self._taken, self.is_stale = OddsPanel(), False
        self._before: dict[str, float | None] = {}

    def expire(self) -> None:
        """Note that the position has changed."""
        if not self.is_stale:
            self._before = {gauge.key: gauge.value for gauge in self.panel.gauges}
        self.is_stale = True

    def take(self, panel: OddsPanel) -> None:
        """Show the new position's odds."""
        self._taken, self.is_stale = panel, False

    def follow(
        self, work: Generator[OddsPanel | None, None, None], changed: Callable[[], None]
    ) -> Job:
        """Show the new position's odds as they come."""
        for panel in work:
            if panel is not None:
                self.take(panel)
                changed()
            yield None

    @property
    def pins(self) -> Mapping[str, str]:
        """The figures for the pieces."""
        return {} if self.is_stale else self.panel.pins

    @property
    def changes(self) -> dict[str, Html]:
        """By key, an arrow and an amount for each gauge that has moved enough to show."""
        found = {}
        for key, _, value, _, is_chance in () if self.is_stale else self.panel.gauges:
            if value is None or (before := self._before.get(key)) is None:
                continue
            step = round(100 * value) - round(100 * before) if is_chance else value - before
            if step := round(step, 1):
                arrow = tag("span", "▲" if step > 0 else "▼", aria_hidden=True)
                way = spoken(" up " if step > 0 else " down ")
                found[key] = tag(
                    f"span.cb-change{states(up=step > 0)}", arrow, way, f"{abs(step):g}"
                )
        return found

    def draw_strip(self, otherwise: str = "") -> Html:
        """Draw the figures, as a button that opens the charts."""
        changes, panel = self.changes, self.panel
        gauges = [
            tag(
                "span.cb-gauge",
                tag("span", label),
                tag("span", tag("b", text), changes.get(key)),
                style=f"--share:{value:.0%}" if is_chance and value is not None else None,
                data_key=key,
            )
            for key, label, value, text, is_chance in panel.gauges[:_IN_THE_STRIP]
        ]
        bare = "" if gauges else "Working out the odds…" if self.is_stale else "The odds"
        return button(
            opens("odds"),
            tag("span.cb-caption", panel.caption or otherwise or bare),
            tag("span.cb-gauges", gauges),
            icon("chart"),
            look=f"cb-strip{states(stale=self.is_stale)}",
            data_part="odds",
        )

    def _draw_charts(self) -> Content:
        parts = [*filter(None, [self.panel.chart]), *self.panel.more]
        drawn = [p.draw(stale=self.is_stale) if isinstance(p, Chart) else p for p in parts]
        return tag(
            "div.cb-odds", drawn or tag("p.cb-small", "There are no odds to chart just now.")
        )

    @property
    def sheet(self) -> Panel:
        """The charts."""
        return Panel("The odds", self._draw_charts, docked=True)
