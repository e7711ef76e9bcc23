"""What follows from a legal move: purchases, the order of turns and the final round."""

from dataclasses import replace

from ...core.protocol import Move
from .costs import strength
from .moves import Pass, Take
from .pieces import with_card
from .position import NO_TURN, P
from .turn import Turn


def after(now: P, move: Move) -> P:
    """Return the position after a move that is known to be legal."""
    if isinstance(move, Take | Pass):
        return _pass_dice(_buy(now, move.card) if isinstance(move, Take) else now)
    turn = now.turn.after(move)
    if not (now.final and turn.stage == "finished"):
        return type(now)(
            now.hands, now.marker, now.seat, turn, now.king, now.mark, now.final, now.edition
        )
    if strength(turn.kept) >= now.needed():
        now = replace(now, king=now.seat, mark=strength(turn.kept))
    return _pass_dice(now)


def _buy(now: P, card: str) -> P:
    hands = (*now.hands[: now.seat], with_card(now.hand, card), *now.hands[now.seat + 1 :])
    if card == "king":
        return replace(now, hands=hands, king=now.seat, mark=strength(now.turn.kept))
    return replace(now, hands=hands)


def _pass_dice(now: P) -> P:
    """Start the next turn, the next round or the final round, or end the game."""
    waiting = now.still_to_play()
    if not waiting and not now.final:
        now = replace(now, marker=(now.marker - 1) % now.players, final=now.king is not None)
        waiting = now.order()
    for seat in waiting:
        if not now.is_skipped(seat):
            return replace(now, seat=seat, turn=Turn.start(now.hands[seat], now.edition))
    return replace(now, seat=now.order()[-1], turn=NO_TURN)
