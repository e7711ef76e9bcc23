"""The moves that are left to a player who ignores each tip."""

from ...analysis.tips import Lapse
from ...core.protocol import Move
from ..model.castle import TOP_FLOOR
from ..model.moves import NO, YES, Place, Raise
from ..model.view import KingMeView


def _never_vetoes(view: KingMeView, move: Move) -> bool:
    return move != NO


def _vetoes_strangers(view: KingMeView, move: Move) -> bool:
    who = view.table.candidate
    return who is None or (move == YES) == bool(view.card >> who & 1)


def _rushes_favourites(view: KingMeView, move: Move) -> bool:
    if isinstance(move, Place):
        return bool(view.card >> move.who & 1) and move.floor == TOP_FLOOR - 1
    mine = [level for who, level in enumerate(view.table.castle) if view.card >> who & 1]
    highest = max((level for level in mine if level <= TOP_FLOOR), default=0)
    if isinstance(move, Raise):
        return bool(view.card >> move.who & 1) and view.table.castle[move.who] == highest
    return True


LAPSES: dict[str, Lapse] = {
    "veto": _never_vetoes,
    "score": _vetoes_strangers,
    "bait": _rushes_favourites,
}
