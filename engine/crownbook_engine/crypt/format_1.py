"""Saves of format 1 hold each move in words. These wordings are frozen: never reword them."""

from dataclasses import asdict

from ..core.protocol import Move, State
from .model.moves import DECLINE, REVIVE, Place, Steal
from .model.position import Position

_WORDINGS = {
    "end": "Keep the other dice back",
    "recover": "Recover",
    "decline": "Carry on without flipping",
    "reroll": "Flip an Idol to reroll the die of effort {effort}",
    "peek": "Flip a Manuscript to peek",
    "revive": "Flip two Remains to ready a die",
}


def _wording(move: Move) -> str:
    if isinstance(move, Place):
        return f"Bid {'+'.join([str(move.effort)] * move.dice)} on card {move.slot + 1}"
    if isinstance(move, Steal):
        return f"Flip two Pottery to take card {move.slot + 1}"
    return _WORDINGS.get(move.verb, "").format(**asdict(move))


def moves_meant(state: State, words: str) -> list[Move]:
    """Find the move that a save names.

    Such a save holds no decision about an Idol's reroll once Remains have readied a die, so
    where that is all that is left to decide, it is declined.
    """
    assert isinstance(state, Position)
    found = [move for move in state.plain_moves() if _wording(move) == words]
    if found == [REVIVE] and state.stage == "mend":
        after = state.play(REVIVE)
        if (after.stage, after.turn) == ("mend", state.turn) and REVIVE not in after.actions():
            found.append(DECLINE)
    return found
