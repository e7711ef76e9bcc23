"""The moves that are left to a player who ignores each tip."""

from ...analysis.tips import Lapse
from ...core.protocol import Move
from ..model.moves import Reroll, Stop, rerolls
from ..model.pieces import claim_of
from ..model.state import CrownsView


def _pushes_on(view: CrownsView, move: Move) -> bool:
    hand = view.state.hand
    return not (isinstance(move, Stop) and hand.daggers < 2)


def _fears_daggers(view: CrownsView, move: Move) -> bool:
    return view.state.hand.daggers < 2 or not isinstance(move, Reroll)


def _rolls_everything(view: CrownsView, move: Move) -> bool:
    hand = view.state.hand
    return (
        move == rerolls(hand)[-1]
        if isinstance(move, Reroll)
        else not isinstance(move, Stop) or bool(claim_of(hand))
    )


LAPSES: dict[str, Lapse] = {
    "bank": _pushes_on,
    "dare": _fears_daggers,
    "skulls": _rolls_everything,
}
