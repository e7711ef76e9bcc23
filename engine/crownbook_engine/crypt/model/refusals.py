"""Whether a move is legal, and if not, which rule it breaks and how."""

from bisect import bisect_left
from dataclasses import replace

from ...core.rulebook import IllegalMove, refuse
from . import flips
from .cards import IDOL, MANUSCRIPT, POTTERY, REMAINS
from .moves import Deal, Decline, EndClaim, Place, Recover, Rolled, ShowIdols, Steal, Top
from .pieces import ACTION_SIDES, NOBODY, PRICES, Action
from .position import Position

_DUE = {
    "deal": "CRY-3",
    "top": "CRY-3",
    "window": "CRY-14",
    "claim": "CRY-4",
    "placing": "CRY-4",
    "ghost": "CRY-33",
    "roll": "CRY-11",
    "mend": "CRY-14",
    "reroll": "CRY-15",
    "idols": "CRY-16",
    "tie": "CRY-28",
    "over": "CRY-13",
}
_TIMES = {
    IDOL: ("mend",),
    MANUSCRIPT: ("window", "claim"),
    POTTERY: ("window",),
    REMAINS: ("window", "claim", "mend"),
}


def collector_rule(kind: int, side: str) -> str:
    """Give the id of the rule for one side of a collector."""
    return f"CRY-{15 + 2 * kind + (side == 'B')}"


def objection(state: Position, move: object) -> IllegalMove | None:
    """Return the refusal of a move, or ``None`` if it is legal."""
    stage = state.stage
    if type(move) is Place:
        if stage in {"claim", "placing"}:
            return _against_bid(state, move)
    elif type(move) is Deal:
        if stage == "deal":
            return _against_deal(state, move)
    elif type(move) is Rolled:
        if _fits(state, move.faces):
            return None
    elif type(move) is Top:
        if stage == "top" and type(move.kind) is int and _holds_kind(state, move.kind):
            return None
    elif type(move) is Recover:
        if stage == "claim":
            return None
    elif type(move) is EndClaim:
        if stage == "placing":
            return None
        if stage == "claim":
            return refuse("CRY-5", "empty_claim")
    elif type(move) is Decline:
        if stage in {"window", "mend"}:
            return None
    elif isinstance(move, Action) and isinstance(state.to_move, int):
        number = move.slot if isinstance(move, Steal) else getattr(move, "effort", 0)
        plain = move if move.flip == () else replace(move, flip=())
        if type(number) is int and plain in state.actions():
            return None if plain is move else _against_flip(state, move)
        if isinstance(move, ShowIdols):
            return refuse("CRY-16", "idols_not_due")
        if stage != "idols":
            return against_collector(state, move.collector)
    return refuse(_DUE[stage], "not_now", stage=stage)


def _holds_kind(state: Position, kind: int) -> bool:
    return bisect_left(state.deck, (kind, 0)) < bisect_left(state.deck, (kind + 1, 0))


def _fits(state: Position, faces: object) -> bool:
    if type(faces) is not tuple or not 0 < len(faces) == state.in_air:
        return False
    if not all(type(face) is int and 1 <= face <= 6 for face in faces):
        return False
    return state.stage == "roll" or list(faces) == sorted(faces)


def _against_deal(state: Position, move: Deal) -> IllegalMove | None:
    if not type(move.kind) is type(move.value) is int or (move.kind, move.value) not in state.deck:
        return refuse("CRY-3", "not_in_deck")
    if state.top not in {NOBODY, move.kind}:
        return refuse("CRY-29", "not_on_top", kind=state.top)
    return None


def _against_bid(state: Position, move: Place) -> IllegalMove | None:
    at, dice, effort, seat = move.slot, move.dice, move.effort, state.seat
    if not type(at) is type(dice) is type(effort) is int or not 0 <= at < len(state.row):
        return refuse("CRY-5", "no_such_card")
    if not 1 <= effort <= 6 or dice < 1:
        return refuse("CRY-5", "no_such_bid")
    slot, ready = state.row[at], state.seats[seat].ready
    if slot.seat == seat:
        return refuse("CRY-6", "own_card")
    if dice > ready:
        return refuse("CRY-5", "too_few_dice", ready=ready)
    if dice * effort <= slot.dice * slot.effort:
        return refuse("CRY-6", "too_low", bid=move.bid, standing=slot.bid)
    return None


def _against_flip(state: Position, move: Action) -> IllegalMove | None:
    kind, flip = move.collector, move.flip
    if type(flip) is not tuple or len(flip) != move.price:
        return wrong_number(move)
    able = flips.unflipped(state.seats[state.seat].cards, kind)
    if not all(type(at) is int and at in able for at in flip) or [*flip] != sorted({*flip}):
        return refuse("CRY-14", "cannot_flip", kind=kind)
    if not state.has_choice(move):
        return refuse("CRY-14", "no_choice", kind=kind)
    return refuse("CRY-14", "usual_flip") if flip == state.usual_flip(move) else None


def wrong_number(action: Action) -> IllegalMove:
    """Refuse to pay for an action with too few cards, or too many."""
    return refuse("CRY-14", "wrong_number", kind=action.collector, price=action.price)


def against_collector(state: Position, kind: int) -> IllegalMove:
    """Say why the seat to move cannot have what it asks of a collector with an action."""
    side = ACTION_SIDES[kind]
    rule = collector_rule(kind, side)
    if state.sides[kind] != side:
        return refuse("CRY-1", "other_side", kind=kind, side=side)
    if state.seats[state.seat].unflipped(kind) < PRICES[kind]:
        return refuse(rule, "cannot_pay", kind=kind, price=PRICES[kind])
    return refuse(rule, "pointless" if state.stage in _TIMES[kind] else "wrong_time", kind=kind)
