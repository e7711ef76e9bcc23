"""Rank a player's moves."""

from collections.abc import Hashable

from ..advice import Advice, Adviser, Option
from ..protocol import Move, OpenView
from ..work import Work
from .solo import Solo
from .state import Crowns

CrownsView = OpenView[Crowns | Solo]


class CrownsAdviser(Adviser[CrownsView]):
    """Rates every move alike."""

    points = "A point is one percentage point."

    def advise(self, view: CrownsView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        yield
        options = tuple(Option(move, 0.5, (move,), str(move)) for move in view.moves())
        return Advice(options, "the book’s rating", is_chance=False)

    def nudge(self, view: CrownsView, advice: Advice) -> str:
        return "Count the daggers."

    def reason(self, view: CrownsView, advice: Advice, rival: Option) -> Work[str]:
        yield
        return ""

    def ends_line(self, move: Move, after: CrownsView) -> bool:
        return True
