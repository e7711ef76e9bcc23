"""Which rule a wrong move breaks, and why."""

from ...core.reading import quote
from ...core.rulebook import IllegalMove, refuse
from . import moves
from .moves import well_formed
from .pieces import LOCKED
from .position import TablePosition
from .solo_position import SoloPosition

_NEEDS = {
    moves.Revenge: ("revenge", "DOC-13"),
    moves.TakeFate: ("fate_tokens", "DOC-14"),
    moves.SpendFate: ("fate_tokens", "DOC-15"),
    moves.TakeCrown: ("crown_defence", "DOC-17"),
    moves.PlaceDagger: ("dagger_passing", "DOC-20"),
}
_STAGE_RULES = {
    "opening": "DOC-4",
    "rolling": "DOC-3",
    "passing": "DOC-5",
    "rival": "DOC-5",
    "placing": "DOC-20",
    "choosing": "DOC-7",
    "cornered": "DOC-6",
    "revenge": "DOC-6",
    "reward": "DOC-8",
}
_SOLO_STAGE_RULES = {
    "opening": "DOC-21",
    "rolling": "DOC-22",
    "sorting": "DOC-22",
    "varrick": "DOC-23",
    "choosing": "DOC-28",
    "over": "DOC-31",
}


def stage_rule(state: TablePosition | SoloPosition) -> str:
    """Name the rule that says what happens next."""
    if isinstance(state, SoloPosition):
        return _SOLO_STAGE_RULES[state.stage]
    if state.stage != "over":
        return _STAGE_RULES[state.stage]
    return "DOC-18" if state.options.crown_defence else "DOC-12" if state.goal == 5 else "DOC-11"


def _not_now(state: TablePosition | SoloPosition) -> IllegalMove:
    alone = state.players == 1
    return refuse(stage_rule(state), "not_now", stage=state.stage, alone=alone)


def _misfit(state: TablePosition | SoloPosition, move: object) -> IllegalMove | None:
    """Find a fault that is the same in both games."""
    if state.stage == "over":
        return _not_now(state)
    if not well_formed(move):
        return refuse(stage_rule(state), "no_move", move=quote(move))
    if isinstance(move, moves.Rolled) and state.in_air:
        return refuse(stage_rule(state), "miscount", dice=move.faces.size, in_air=state.in_air)
    return None


def lift_objection(state: TablePosition | SoloPosition, face: str) -> IllegalMove | None:
    """Say why the dice of one face cannot be picked up to reroll, if they cannot."""
    if state.stage != "choosing":
        return _not_now(state)
    return refuse(stage_rule(state), "locked", face=face) if face in LOCKED else None


def objection(state: TablePosition, move: object) -> IllegalMove:
    """Make the error for a move that is not legal at a table of two to six."""
    if misfit := _misfit(state, move):
        return misfit
    for kind, (option, rule) in _NEEDS.items():
        if isinstance(move, kind) and not getattr(state.options, option):
            return refuse(rule, "option_off", option=option)
    stage = state.stage
    match move:
        case moves.GiveDaggers():
            return refuse("DOC-22", "solo_only")
        case moves.PassScroll() if stage == "passing":
            return refuse("DOC-5", "scroll_to_rival")
        case moves.PassScroll() if stage == "choosing":
            return refuse("DOC-5", "no_scroll")
        case moves.Reroll(group) if stage == "choosing":
            missing = group if group != "both" else "scrolls" if state.hand.skulls else "skulls"
            return refuse("DOC-7", "no_group", group=missing)
        case moves.Roll() if stage == "choosing":
            return refuse("DOC-7", "rolled_already")
        case moves.AcceptBetrayal() if stage == "choosing":
            return refuse("DOC-6", "not_betrayed")
        case moves.PlaceDagger(seat) if stage == "placing":
            is_active = seat == state.seat
            return refuse("DOC-10", "messenger") if is_active else refuse("DOC-20", "no_seat")
        case moves.PlaceDagger():
            return refuse("DOC-20", "no_dagger")
        case moves.Revenge():
            is_due = stage == "revenge"
            return refuse("DOC-13", "revenge_on_rival" if is_due else "no_revenge")
        case moves.SpendFate():
            return _fate_objection(state, move)
        case moves.TakeFate():
            return refuse("DOC-14", "no_fate")
        case moves.TakeCrown():
            return refuse("DOC-17", "no_crown")
        case moves.Claim() if stage == "reward":
            return refuse("DOC-8", "must_rob")
        case moves.Claim() if stage == "choosing":
            return refuse("DOC-8", "stop_first")
    return _not_now(state)


def _fate_objection(state: TablePosition, move: moves.SpendFate) -> IllegalMove:
    if state.stage not in {"choosing", "cornered"}:
        return refuse("DOC-15", "fate_not_now")
    if (fate := state.seats[state.seat].fate) < move.price:
        return refuse("DOC-15", "too_dear", price=move.price, fate=fate)
    return refuse("DOC-15", "not_in_hand" if move.seat is None else "not_held", face=move.face)


def solo_objection(state: SoloPosition, move: object) -> IllegalMove:
    """Make the error for a move that is not legal in the solo game."""
    if misfit := _misfit(state, move):
        return misfit
    match move:
        case moves.GiveDaggers() if state.stage != "opening":
            return refuse("DOC-22", "daggers_to_give", number=state.to_sort)
        case moves.Stop():
            return refuse("DOC-28", "no_stopping")
        case moves.PassScroll():
            return refuse("DOC-23", "his_scrolls")
    return _not_now(state)
