"""Why a move is illegal, and which rule says so."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.reading import quote
from ...core.rulebook import IllegalMove
from ..words.rules import RULES
from .castle import OUT, PLACING_FLOORS, WAITING
from .moves import Deal, Place, Raise, Vote
from .pieces import EVERYONE, NAMES

if TYPE_CHECKING:
    from .state import KingMe

_DEALING = "KM-2", "The goal cards must be dealt first."
_DUE = {
    "dealing": _DEALING,
    "crowned": _DEALING,
    "placing": ("KM-4", "Characters are still being placed."),
    "climbing": ("KM-8", "It is time to raise a character."),
    "voting": ("KM-10", "Everyone must vote on the candidate first."),
    "over": ("KM-17", "The game is over."),
}


def refuse(state: KingMe, move: object) -> IllegalMove:
    """Explain a move that ``state`` does not allow."""
    return RULES.refuse(*_cause(state, move))


def _cause(state: KingMe, move: object) -> tuple[str, str]:
    rule, due = _DUE[state.stage]
    if isinstance(move, Place | Raise) and not (type(move.who) is int and move.who in EVERYONE):
        return rule, f"There is no character {quote(move.who)}."
    match move, state.stage:
        case Place(who, floor), "placing":
            if state.castle[who] != WAITING:
                return rule, f"{NAMES[who]} is already in the castle."
            if type(floor) is not int or floor not in PLACING_FLOORS:
                return rule, "A character starts on floor 1, 2, 3 or 4."
            return "KM-5", f"Floor {floor} is full."
        case Place(), "climbing":
            return "KM-6", "Everyone has finished placing."
        case Raise(who), "climbing":
            if state.castle[who] == OUT:
                return "KM-12", f"{NAMES[who]} is out for this round."
            return "KM-5", f"{NAMES[who]} cannot climb: floor {state.castle[who] + 1} is full."
        case Vote(False), "voting":
            return rule, "Your No cards are all spent, so you must vote Yes."
        case Vote(), "voting":
            return rule, "A vote is Yes or No."
        case Vote(), "placing" | "climbing":
            return "KM-9", "There is no candidate on the throne to vote on."
        case Deal(), "dealing" | "crowned":
            return "KM-1", "That goal card is not in the deck."
    return rule, due if isinstance(move, Place | Raise | Vote | Deal) else f"That is no move. {due}"
