"""The moves that are left to a player who ignores each tip."""

from ...analysis.tips import Lapse
from ...core.protocol import Move
from ..model.moves import Eliminate, EliminateSpy, Play
from ..model.pieces import BELOW, DOMAIN, NOBLE, ROLE
from ..model.view import CourtisansView


def _never_sinks(view: CourtisansView, move: Move) -> bool:
    return not isinstance(move, Play) or move.place != BELOW


def _always_spares(view: CourtisansView, move: Move) -> bool:
    return not isinstance(move, Eliminate | EliminateSpy)


def _hoards_nobles(view: CourtisansView, move: Move) -> bool:
    home = DOMAIN + view.seat
    if not isinstance(move, Play) or home not in view.court.open_places:
        return True
    has_noble = any(ROLE[card] == NOBLE for card in view.hand)
    return not has_noble or (ROLE[move.card], move.place) == (NOBLE, home)


LAPSES: dict[str, Lapse] = {
    "sink": _never_sinks,
    "strike": _always_spares,
    "nobles": _hoards_nobles,
}
