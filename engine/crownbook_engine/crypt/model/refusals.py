"""Whether a move is legal, and if not, which rule it breaks and how."""

from __future__ import annotations

from bisect import bisect_left
from typing import TYPE_CHECKING

from ...core.rulebook import IllegalMove
from ...core.words import plural
from ..words.rules import RULES
from .cards import IDOL, MANUSCRIPT, NAMES, PLURALS, POTTERY, REMAINS
from .moves import Deal, Decline, EndClaim, Peek, Place, Recover, Reroll, Revive, Rolled, Steal, Top
from .pieces import ACTION_SIDES, NOBODY, PRICES

if TYPE_CHECKING:
    from .state import Crypt

refuse = RULES.refuse
_DUE = {
    "deal": ("CRY-3", "The Crypt is still being dealt."),
    "top": ("CRY-3", "The Crypt is still being dealt."),
    "window": ("CRY-14", "The turns have not begun: use a collector, or carry on."),
    "claim": ("CRY-4", "A turn is either a Claim or a Recover."),
    "placing": ("CRY-4", "You have begun a Claim: place more dice, or end it."),
    "ghost": ("CRY-33", "The Ghost is rolling."),
    "roll": ("CRY-11", "The placed dice are being rolled."),
    "mend": ("CRY-14", "The turns are over: use a collector, or carry on."),
    "reroll": ("CRY-15", "A die is being rerolled."),
    "tie": ("CRY-28", "The tied players are rolling."),
    "over": ("CRY-13", "The game is over."),
}
_COLLECTORS = {Reroll: IDOL, Peek: MANUSCRIPT, Steal: POTTERY, Revive: REMAINS}
_TIMES = {
    IDOL: (("mend",), "An Idol rerolls a die only just after you collect."),
    MANUSCRIPT: (("window", "claim"), "You can peek after the Reveal, or before you act."),
    POTTERY: (("window",), "Pottery takes a card only before the first turn of a round."),
    REMAINS: (("window", "claim", "mend"), "Remains cannot ready a die in the middle of a step."),
}
_POINTLESS = {
    IDOL: "No die of that effort has failed this round.",
    MANUSCRIPT: "There is no face-down card that you have not seen.",
    POTTERY: "Pottery takes only a face-down card.",
    REMAINS: "None of your dice is exhausted.",
}


def collector_rule(kind: int, side: str) -> str:
    """Give the id of the rule for one side of a collector."""
    return f"CRY-{15 + 2 * kind + (side == 'B')}"


def objection(state: Crypt, move: object) -> IllegalMove | None:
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
            return refuse("CRY-5", "A Claim needs at least one die. To pass, Recover.")
    elif type(move) is Decline:
        if stage in {"window", "mend"}:
            return None
    elif type(move) in _COLLECTORS and isinstance(state.to_move, int):
        return _against_action(state, move, _COLLECTORS[type(move)])
    return refuse(*_DUE[stage])


def _holds_kind(state: Crypt, kind: int) -> bool:
    return bisect_left(state.deck, (kind, 0)) < bisect_left(state.deck, (kind + 1, 0))


def _fits(state: Crypt, faces: object) -> bool:
    if type(faces) is not tuple or not 0 < len(faces) == state.in_air:
        return False
    if not all(type(face) is int and 1 <= face <= 6 for face in faces):
        return False
    return state.stage == "roll" or list(faces) == sorted(faces)


def _against_deal(state: Crypt, move: Deal) -> IllegalMove | None:
    if not type(move.kind) is type(move.value) is int or (move.kind, move.value) not in state.deck:
        return refuse("CRY-3", "That card is not in the deck.")
    if state.top not in {NOBODY, move.kind}:
        return refuse("CRY-29", f"The top card of the deck is of the type {NAMES[state.top]}.")
    return None


def _against_bid(state: Crypt, move: Place) -> IllegalMove | None:
    at, dice, effort, seat = move.slot, move.dice, move.effort, state.seat
    if not type(at) is type(dice) is type(effort) is int or not 0 <= at < len(state.row):
        return refuse("CRY-5", "Dice go on a card of the Crypt.")
    if not 1 <= effort <= 6 or dice < 1:
        return refuse("CRY-5", "A bid is one or more dice, showing from 1 to 6.")
    slot, ready = state.row[at], state.seats[seat].ready
    if slot.seat == seat:
        return refuse("CRY-6", "You already hold that card, and cannot add to your own bid.")
    if dice > ready:
        return refuse("CRY-5", f"You have {plural(ready, 'die')} ready.")
    if dice * effort <= slot.dice * slot.effort:
        return refuse("CRY-6", f"A bid of {dice * effort} does not beat {slot.bid}.")
    return None


def _against_action(state: Crypt, move: object, kind: int) -> IllegalMove | None:
    number = move.slot if isinstance(move, Steal) else getattr(move, "effort", 0)
    if type(number) is int and move in state.actions():
        return None
    side = ACTION_SIDES[kind]
    rule = collector_rule(kind, side)
    if state.sides[kind] != side:
        return refuse("CRY-1", f"In this game the {NAMES[kind]} collector is not on side {side}.")
    if state.seats[state.seat].unflipped(kind) < PRICES[kind]:
        price = plural(PRICES[kind], f"unflipped {NAMES[kind]}", f"unflipped {PLURALS[kind]}")
        return refuse(rule, f"That takes {price}.")
    stages, reason = _TIMES[kind]
    return refuse(rule, _POINTLESS[kind] if state.stage in stages else reason)
