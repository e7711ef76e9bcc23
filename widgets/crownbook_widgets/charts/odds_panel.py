"""The panel of live odds, beside a board or an entry form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..kit.markup import Content, Html, tag
from .figure import Chart


@dataclass(frozen=True)
class OddsPanel:
    """The live odds: a chart, any ``more`` under it, and short figures to pin on the pieces."""

    chart: Chart | None = None
    pins: Mapping[str, str] = field(default_factory=dict)
    more: Sequence[Chart | Html] = ()

    def draw(self, *, stale: bool = False) -> Content:
        """Draw the panel, if there is anything to put in it."""
        parts = [*filter(None, [self.chart]), *self.more]
        drawn = [part.draw(stale=stale) if isinstance(part, Chart) else part for part in parts]
        return tag("section.cb-panel.cb-odds", drawn, data_key="odds") if drawn else None
