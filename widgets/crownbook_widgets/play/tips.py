"""What a game gives the guide: a tip for each rule, and the moment at which it matters."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from crownbook_engine.core.events import Event
from crownbook_engine.core.words import Names


class Moment(NamedTuple):
    """The reader's view, and the ``events`` that they have seen since the guide last looked."""

    view: Any
    events: Sequence[Event]
    names: Names

    @property
    def is_my_turn(self) -> bool:
        """Whether the reader is to move."""
        return bool(self.view.to_move == self.view.seat)

    def saw(self, *kinds: str) -> Event | None:
        """Find the latest event of some kinds."""
        return next((event for event in reversed(self.events) if event.kind in kinds), None)


class Tip(NamedTuple):
    """``tell`` gives its words at a moment when it matters, and otherwise something false.

    Readers' browsers store the ``key`` of each that they have had. It links to its first rule.
    """

    key: str
    rules: tuple[str, ...]
    tell: Callable[[Moment], object]
