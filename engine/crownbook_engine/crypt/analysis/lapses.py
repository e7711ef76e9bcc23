"""The moves that are left to a player who ignores each tip."""

from ...analysis.tips import Lapse
from ...core.protocol import Move
from ..model.moves import RECOVER, Place
from ..model.view import CryptView


def _bids_low(view: CryptView, move: Move) -> bool:
    return not isinstance(move, Place) or move.effort <= 3


def _never_rests(view: CryptView, move: Move) -> bool:
    return move != RECOVER


def _never_outbids(view: CryptView, move: Move) -> bool:
    return not isinstance(move, Place) or not view.table.row[move.slot].dice


def _takes_one_card(view: CryptView, move: Move) -> bool:
    return not isinstance(move, Place) or view.table.stage == "claim"


LAPSES: dict[str, Lapse] = {
    "high": _bids_low,
    "rest": _never_rests,
    "outbid": _never_outbids,
    "spread": _takes_one_card,
}
