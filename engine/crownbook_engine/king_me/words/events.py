"""Each event as a line of the log. The table's prompt and the score pad share some sentences."""

from collections.abc import Sequence

from ...core.events import Event
from ...core.words import Names, listed, plural
from ..model.castle import THRONE
from ..model.moves import Election
from .names import cast


def verdict(election: Election, names: Names) -> str:
    """Tell how an election went."""
    name = cast(names)[election.who]
    if not election.vetoes:
        return f"Everyone voted Yes: {name} is King!"
    return f"{listed([names[seat] for seat in election.vetoes])} voted No, so {name} is out."


def winning(winners: Sequence[int], totals: Sequence[int], names: Names) -> str:
    """Name the winners."""
    shared = f"{listed([names[seat] for seat in winners])} share the win"
    who = shared if winners[1:] else names.does(winners[0], "wins")
    return f"{who} with {plural(max(totals), 'point')}!"


def tied(totals: Sequence[int], left: Sequence[int], names: Names) -> str:
    """Explain the tie-break, if there is one."""
    level = [f"{names[seat]} {left[seat]}" for seat, n in enumerate(totals) if n == max(totals)]
    words = f"The totals tie, so favourites still in the castle count: {', '.join(level)}."
    return words if len(level) > 1 else ""


def tell(event: Event, names: Names) -> str:
    """Tell an event as the whole table saw it, if it has a line."""
    facts, name = event.facts, names[event.seat or 0]
    match event.kind:
        case "round":
            return f"Round {facts['round']} begins with {name}."
        case "place":
            return f"{name} placed {cast(names)[event.pieces[0].face]} on floor {facts['level']}."
        case "servants":
            servants = listed([cast(names)[piece.face] for piece in event.pieces])
            return f"That leaves {servants} on floor 0. The climb begins."
        case "raise":
            level = facts["level"]
            goal = "the throne, and took the crown" if level == THRONE else f"floor {level}"
            return f"{name} raised {cast(names)[event.pieces[0].face]} to {goal}."
        case "election":
            return verdict(facts["election"], names)
        case "veto":
            return f"The climb goes on with {name}."
        case "score":
            parts = (
                f"{names[seat]} {points}{'' if points == facts['earned'][seat] else ' for zero'}"
                for seat, points in enumerate(facts["scores"])
            )
            return f"Round {facts['round']} scores: {', '.join(parts)}."
        case "win":
            tie = tied(facts["totals"], facts["left"], names)
            return f"{tie} {winning(facts['winners'], facts['totals'], names)}".strip()
    return ""
