"""Value turns by the network, on deals that fit what a seat has seen."""

from collections.abc import Sequence

from ...analysis.network import Array, Network
from ...analysis.weights import Weights
from ..model.position import Position
from .beliefs import Beliefs
from .features import Deals, Outlook, courts_after
from .plans import Turn


class Judge:
    """The learnt chances of winning between two turns, and the ``beliefs`` that feed them."""

    def __init__(self, weights: Weights) -> None:
        self.network, self.beliefs = Network(weights.get("value", {})), Beliefs(weights)

    def outlook(self, court: Position, turns: Sequence[Turn], deals: Deals, done: int) -> Outlook:
        """Lay out each turn on each deal. If ``done`` is 1, the present turn is over by then."""
        mover = (court.seat + done) % court.players
        return Outlook(court, courts_after(court, turns, deals), court.turns_left - done, mover)

    def chances(self, court: Position, turns: Sequence[Turn], deals: Deals, done: int = 1) -> Array:
        """Give the chances by turn, deal and seat. After the last turn they are the result."""
        outlook = self.outlook(court, turns, deals, done)
        if court.turns_left == done:
            leads = outlook.totals == outlook.totals.max(0)
            found: Array = (leads / leads.sum(0)).T
        else:
            found = self.network.chances(outlook.inputs())
        return found.reshape(len(turns), -1, court.players)
