"""The moves that are left to a player who ignores each tip."""

from ...analysis.tips import Lapse
from ...core.protocol import Move
from ..model.moves import Pass, Take, Use
from ..model.pieces import CARDS
from ..model.state import ToCourtView


def _shuns_dice(view: ToCourtView, move: Move) -> bool:
    if isinstance(move, Take):
        return move.card == "king" or not (CARDS[move.card].bonus or CARDS[move.card].adds)
    return not isinstance(move, Pass)


def _changes_at_once(view: ToCourtView, move: Move) -> bool:
    turn = view.state.turn
    return turn.stage != "choosing" or (isinstance(move, Use) and CARDS[move.card].changes)


def _adds_at_once(view: ToCourtView, move: Move) -> bool:
    return view.state.turn.stage != "opening" or isinstance(move, Use)


def _spurns_the_king(view: ToCourtView, move: Move) -> bool:
    return move != Take("king")


LAPSES: dict[str, Lapse] = {
    "dice": _shuns_dice,
    "patience": _changes_at_once,
    "adds": _adds_at_once,
    "king": _spurns_the_king,
}
