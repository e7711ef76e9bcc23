"""Each event as a line of the log."""

from ...core.dice import show
from ...core.events import Event
from ...core.words import Names
from ..model.costs import strength
from .moves import effect
from .names import NAMES


def tell(event: Event, names: Names) -> str:
    """Tell an event, or return nothing for one that goes without saying."""
    assert event.seat is not None
    seat, name, facts = event.seat, names[event.seat], event.facts
    faces, result = tuple(piece.face for piece in event.pieces), facts.get("result", ())
    match event.kind:
        case "rolled":
            return f"{name} rolled {show(faces)}."
        case "keep":
            return f"{name} kept {show(faces[::-1])}."
        case "use":
            return f"{name} used the {NAMES[faces[0]]} to {effect(**facts)}."
        case "pass":
            return f"{name} took no card with {show(result)}."
        case "flip":
            return f"{name} flipped the Fool to a Charlatan."
        case "take":
            return f"{name} took the {NAMES[faces[0]]} with {show(result)}."
        case "crown":
            return f"{name} took the King and the Queen. The mark is {strength(result)}."
        case "seize":
            return f"{name} made {strength(result)} and took the King."
        case "fall_short":
            return f"{name} made {strength(result)} and fell short of {facts['needed']}."
        case "round":
            kind = "The final round" if facts["final"] else "A new round"
            return f"{kind} begins. {names.does(seat, 'has', 'have')} the marker."
        case "skip":
            return f"{names.does(seat, 'has', 'have')} too few dice to reach the mark."
        case "win":
            return f"{names.does(seat, 'holds the King and wins', 'hold the King and win')}."
    return ""
