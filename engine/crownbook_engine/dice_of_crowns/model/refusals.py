"""Which rule a wrong move breaks, and why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.reading import quote
from ..words.rules import RULES
from .moves import (
    AcceptBetrayal,
    Claim,
    GiveDaggers,
    PassScroll,
    PlaceDagger,
    Reroll,
    Revenge,
    Roll,
    Rolled,
    SpendFate,
    Stop,
    TakeCrown,
    TakeFate,
    well_formed,
)
from .pieces import several

if TYPE_CHECKING:
    from ...core.rulebook import IllegalMove
    from .solo import Solo
    from .state import Crowns

Why = tuple[str, str]

_NEEDS = {
    Revenge: ("revenge", "DOC-13"),
    TakeFate: ("fate_tokens", "DOC-14"),
    SpendFate: ("fate_tokens", "DOC-15"),
    TakeCrown: ("crown_defence", "DOC-17"),
    PlaceDagger: ("dagger_passing", "DOC-20"),
}
_FIRST = {
    "opening": ("DOC-4", "The turn opens with a roll."),
    "rolling": ("DOC-3", "The dice are still in the air."),
    "passing": ("DOC-5", "Hand out your scrolls first."),
    "rival": ("DOC-5", "A rival is still rolling the scrolls."),
    "placing": ("DOC-20", "A rival has a dagger to give out first."),
    "choosing": ("DOC-7", "Stop, or choose what to reroll."),
    "cornered": ("DOC-6", "You have three daggers or more: spend fate, or accept the betrayal."),
    "revenge": ("DOC-6", "You are betrayed. Only your revenge is left."),
    "reward": ("DOC-8", "You have stopped. Choose your reward."),
}
_FIRST_ALONE = {
    "opening": ("DOC-21", "The turn opens with a roll."),
    "rolling": ("DOC-22", "The dice are still in the air."),
    "sorting": ("DOC-22", "First say how many of these daggers go to Varrick."),
    "varrick": ("DOC-23", "Varrick is still rolling the scrolls."),
    "choosing": ("DOC-28", "Choose what to reroll."),
}


def refuse(state: Crowns, move: object) -> IllegalMove:
    """Make the error for a move that is not legal at a table of two to six."""
    if state.stage == "over":
        rule = "DOC-18" if state.options.crown_defence else "DOC-11"
        return RULES.refuse(
            "DOC-12" if state.goal == 5 and rule == "DOC-11" else rule, "The game is over."
        )
    rule, reason = _FIRST[state.stage]
    if not well_formed(move):
        return RULES.refuse(rule, f"{quote(move)} is not a move in this game.")
    for kind, (option, its_rule) in _NEEDS.items():
        if isinstance(move, kind) and not getattr(state.options, option):
            return RULES.refuse(
                its_rule, f"This game is played without {option.replace('_', ' ')}."
            )
    return RULES.refuse(*(_why(state, move) or (rule, reason)))


def _miscount(faces: int, in_air: int) -> str:
    return f"That is {several(faces, 'die')}, with {several(in_air, 'die')} in the air."


def _why(state: Crowns, move: object) -> Why | None:
    """Find a fault in the move itself; ``None`` if something else just has to come first."""
    stage = state.stage
    match move:
        case Rolled(faces) if state.in_air:
            return _FIRST[stage][0], _miscount(faces.size, state.in_air)
        case GiveDaggers():
            return "DOC-22", "Uncle Varrick appears only in the solo game."
        case PassScroll() if stage == "passing":
            return "DOC-5", "A scroll must go to one of your rivals."
        case PassScroll() if stage == "choosing":
            return "DOC-5", "You have no freshly rolled scroll to hand out."
        case Reroll(group) if stage == "choosing":
            missing = group if group != "both" else "scrolls" if state.hand.skulls else "skulls"
            return "DOC-7", f"You have no {missing} to reroll."
        case Roll() if stage == "choosing":
            return "DOC-7", "The pool is rolled once a turn. Stop, or choose what to reroll."
        case AcceptBetrayal() if stage == "choosing":
            return "DOC-6", "You have fewer than three daggers."
        case PlaceDagger(seat) if stage == "placing" and seat == state.seat:
            return "DOC-10", "The Messenger protects that player for this turn."
        case PlaceDagger():
            return "DOC-20", "No such seat." if stage == "placing" else "No dagger is to be given."
        case Revenge() if stage == "revenge":
            return "DOC-13", "Revenge falls on one of your rivals."
        case Revenge():
            return "DOC-13", "Revenge follows a betrayal by four, five or six daggers."
        case SpendFate():
            return "DOC-15", _why_not_fate(state, move)
        case TakeFate():
            return "DOC-14", "Fate tokens need a stop on three skulls, and a token in the supply."
        case TakeCrown():
            return "DOC-17", "That needs a stop on seven crowns or skulls, and a rival's Crown."
        case Claim() if stage == "reward":
            return "DOC-8", "Seven skulls, and no other hand, must rob a rival who has a token."
        case Claim() if stage == "choosing":
            return "DOC-8", "Stop first: only the hand that you stop on pays."
    return None


def _why_not_fate(state: Crowns, move: SpendFate) -> str:
    if state.stage not in {"choosing", "cornered"}:
        return "Fate is spent after the scrolls are settled, and before the turn ends."
    if (fate := state.seats[state.seat].fate) < move.price:
        return f"That costs {several(move.price, 'fate token')}, and you have {fate}."
    if move.seat is None:
        return f"You have no {move.face} in your hand."
    return f"No rival in that seat holds a {move.face}."


def refuse_alone(state: Solo, move: object) -> IllegalMove:
    """Make the error for a move that is not legal in the solo game."""
    if state.stage == "over":
        return RULES.refuse("DOC-31", "The game is over.")
    rule, reason = _FIRST_ALONE[state.stage]
    if not well_formed(move):
        return RULES.refuse(rule, f"{quote(move)} is not a move in this game.")
    match move:
        case Rolled(faces) if state.in_air:
            reason = _miscount(faces.size, state.in_air)
        case GiveDaggers() if state.stage != "opening":
            rule = "DOC-22"
            reason = f"You have {several(state.to_sort, 'freshly rolled dagger')} to give."
        case Stop():
            rule, reason = "DOC-28", "Against Varrick you cannot choose to stop."
        case PassScroll():
            rule, reason = "DOC-23", "Varrick takes all your scrolls."
    return RULES.refuse(rule, reason)
