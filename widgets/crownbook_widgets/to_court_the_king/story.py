"""Tell the game in words, for the log and for screen readers."""

from collections.abc import Sequence

from crownbook_engine.core.dice import show, without
from crownbook_engine.core.protocol import Move
from crownbook_engine.to_court_the_king.model.costs import strength
from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Pass, Rolled, Take, Use
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.model.state import Court

from ..kit.markup import says


def narrate(
    log: tuple[str, ...], move: Move, before: Court, after: Court, names: Sequence[str]
) -> tuple[str, ...]:
    """Add a move to the log. Dice kept one after another share a line."""
    name, result = names[before.seat], before.turn.kept
    lines: list[str] = []
    if isinstance(move, Rolled):
        lines = [f"{name} rolled {show(move.dice)}."]
    elif isinstance(move, Keep):
        opening = f"{name} kept "
        if log and log[-1].startswith(opening):
            return (*log[:-1], f"{log[-1][:-1]}-{move.face}.")
        lines = [f"{opening}{show(without(after.turn.kept, result))}."]
    elif isinstance(move, Use):
        lines = [f"{name} used{str(move).removeprefix('Use')}."]
    elif isinstance(move, Pass):
        lines = [f"{name} took no card with {show(result)}."]
    elif move == Take("charlatan"):
        lines = [f"{name} flipped the Fool to a Charlatan."]
    elif move == Take("king"):
        lines = [f"{name} took the King and the Queen. The mark is {after.mark}."]
    elif isinstance(move, Take):
        lines = [f"{name} took the {CARDS[move.card].name} with {show(result)}."]
    elif isinstance(move, Finish) and before.final:
        outcome = (
            "took the King" if after.king == before.seat else f"fell short of {before.needed()}"
        )
        lines = [f"{name} made {strength(result)} and {outcome}."]
    if isinstance(move, Take | Pass) or (isinstance(move, Finish) and before.final):
        lines += _handover(before, after, names)
    return (*log, *lines)


def _handover(before: Court, after: Court, names: Sequence[str]) -> list[str]:
    """Tell what happens between two turns."""
    lines = []
    if after.marker != before.marker:
        kind = "The final round" if after.final else "A new round"
        lines.append(f"{kind} begins. {says(names[after.marker], 'has', 'have')} the marker.")
    if after.final:
        due = before.still_to_play() if before.final else after.order()
        passed = due if after.over else due[: due.index(after.seat)]
        lines += [
            f"{says(names[seat], 'has', 'have')} too few dice to reach the mark."
            for seat in passed
            if seat != after.king
        ]
    if after.over:
        lines.append(
            f"{says(names[after.winners[0]], 'holds the King and wins', 'hold the King and win')}."
        )
    return lines
