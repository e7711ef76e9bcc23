"""Point a line of play out on a board: a ring and a tag on each piece that a step concerns."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..kit.markup import Content, Html, tag

_POINTER = "▼"


class Step(NamedTuple):
    """One thing to do, in ``words``, with a tag of a word or two for each spot that it concerns.

    A game names its spots as it likes. A tag is ``None`` where the piece speaks for itself.
    """

    words: str
    tags: Mapping[str, Content]


@dataclass(frozen=True)
class Marks:
    """The steps of a line. They are numbered if there are several, and take up no room."""

    steps: tuple[Step, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.steps)

    def __contains__(self, spot: str) -> bool:
        return any(spot in step.tags for step in self.steps)

    def _told(self, number: int, step: Step) -> str:
        place = f", step {number} of {len(self.steps)}" if self.steps[1:] else ""
        return f"Advice{place}: {step.words}."

    def _tag(self, number: int, label: Content) -> Html:
        lead = tag("b", str(number)) if self.steps[1:] else None
        return tag("span", lead, label or (None if lead else _POINTER), data_step=number)

    def on(self, spot: str, piece: Html) -> Html:
        """Add a spot's mark, if it has one, to a single element."""
        here = [(n, step) for n, step in enumerate(self.steps, 1) if spot in step.tags]
        if not here:
            return piece
        tags = (self._tag(number, step.tags[spot]) for number, step in here)
        told = escape(" ".join(self._told(*each) for each in here))
        opening, _, rest = piece.partition(">")
        inside, _, closing = rest.rpartition("</")
        mark = tag("span.cb-mark", tags, aria_hidden=True)
        advised = f'data-advised="{escape(spot)}" aria-description="{told}"'
        return Html(f"{opening} {advised}>{inside}{mark}</{closing}")

    def over(self, spot: str) -> Content:
        """Draw a spot's mark alone, to lie over the whole of a place."""
        return self.on(spot, tag("span.cb-marked-place")) if spot in self else None

    def stand_in(self, spot: str, label: str) -> Content:
        """Draw a picture of a marked button that cannot be pressed now."""
        return self.on(spot, tag("span.cb-stand-in", label)) if spot in self else None

    def spoken(self) -> Content:
        """Tell the whole line, for screen readers alone."""
        told = (self._told(*each) for each in enumerate(self.steps, 1))
        return tag("span.cb-unseen.cb-advised", " ".join(told)) if self else None


NO_MARKS = Marks()
