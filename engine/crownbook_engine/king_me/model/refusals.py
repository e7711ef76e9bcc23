"""Why a move is illegal, and which rule says so."""

from ...core.reading import quote
from ...core.rulebook import IllegalMove, refuse
from .castle import OUT, PLACING_FLOORS, WAITING
from .moves import Deal, KingMeMove, Place, Raise, Vote
from .pieces import EVERYONE
from .position import Position

_RULE = {
    "dealing": "KM-2",
    "crowned": "KM-2",
    "placing": "KM-4",
    "climbing": "KM-8",
    "voting": "KM-10",
    "over": "KM-17",
}


def not_now(position: Position) -> IllegalMove:
    """Refuse anything but what the stage of the round calls for."""
    return refuse(_RULE[position.stage], "not_now", stage=position.stage)


def objection(position: Position, move: object) -> IllegalMove:
    """Explain a move that a position does not allow."""
    rule, castle = _RULE[position.stage], position.castle
    if not isinstance(move, KingMeMove):
        return refuse(rule, "no_move", stage=position.stage)
    if isinstance(move, Place | Raise) and not (type(move.who) is int and move.who in EVERYONE):
        return refuse(rule, "no_character", who=quote(move.who))
    match move, position.stage:
        case Place(who, floor), "placing":
            if castle[who] != WAITING:
                return refuse(rule, "already_placed", who=who)
            if type(floor) is not int or floor not in PLACING_FLOORS:
                return refuse(rule, "wrong_floor")
            return refuse("KM-5", "floor_full", floor=floor)
        case Place(), "climbing":
            return refuse("KM-6", "placing_over")
        case Raise(who), "climbing":
            if castle[who] == OUT:
                return refuse("KM-12", "out", who=who)
            return refuse("KM-5", "no_room", who=who, floor=castle[who] + 1)
        case Vote(yes), "voting":
            return refuse(rule, "noes_spent" if yes is False else "no_vote")
        case Vote(), "placing" | "climbing":
            return refuse("KM-9", "no_candidate")
        case Deal(), "dealing" | "crowned":
            return refuse("KM-1", "not_in_deck")
    return not_now(position)
