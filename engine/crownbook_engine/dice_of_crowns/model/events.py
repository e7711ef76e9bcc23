"""What a move sets off, one step at a time. ``docs/dice-of-crowns.md`` lists kinds and places."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...core.events import Event, Piece
from .pieces import NAMES, NO_DICE, Faces
from .position import Position, TablePosition
from .solo_position import SoloPosition

_HOMES = {"die": "pool", "token": "supply", "fate": "supply", "crown": "centre"}
"""Where each piece lies while nobody has it."""

_Spot = tuple[str, str | None, str]
"""A piece's id, face and place."""


def _lay_out(
    position: Position, landed: Faces = NO_DICE, roller: int | None = None
) -> Counter[_Spot]:
    """Count the pieces that are away from home. The dice that ``landed`` are the ``roller``'s.

    Varrick has no seat, and his places have the number 1.
    """
    spots = Counter[_Spot]()
    if isinstance(position, SoloPosition):
        dice = {"pending:0": position.pending, "held:1": position.varrick}
    else:
        assert isinstance(position, TablePosition)
        giver = position.seat if position.placer is None else position.placer
        dice = {f"pending:{giver}": position.pending}
        spots["crown", None, f"crown:{position.crown}"] = int(position.crown is not None)
        for at, seat in enumerate(position.seats):
            dice[f"held:{at}"] = seat.held
            spots["fate", None, f"fate:{at}"] = seat.fate
            spots["die", None, f"cup:{at}"] = seat.scrolls
    dice[f"hand:{position.seat}"] = position.hand
    spots["die", None, f"cup:{position.seat}"] = position.cup
    for place, faces in dice.items():
        spots.update({("die", face, place): n for face, n in zip(NAMES, faces, strict=True)})
    place = f"pending:{1 if roller is None or position.players == 1 else roller}"
    spots.update({("die", face, place): n for face, n in zip(NAMES, landed, strict=True)})
    spots.update({("token", None, f"tokens:{at}"): n for at, n in enumerate(position.tokens)})
    return spots


def _moved(before: Counter[_Spot], after: Counter[_Spot]) -> Iterator[Piece]:
    """Pair the pieces that left with those that arrived. A die keeps its face unless it rolls."""
    left = list((before - after).elements())
    for piece, face, target in (after - before).elements():
        alike = [spot for spot in left if spot[0] == piece]
        if spot := next((spot for spot in alike if spot[1] == face), next(iter(alike), None)):
            left.remove(spot)
        _, was, source = spot or (piece, None, _HOMES[piece])
        yield Piece(piece, source, target, face or was)
    yield from (Piece(piece, source, _HOMES[piece], face) for piece, face, source in left)


def events(before: Position, steps: list[Event], after: Position) -> list[Event]:
    """Give the steps of a move their pieces and their ``cause``."""
    cause = "landing" if before.in_air else "throw" if after.in_air else "choice"
    told, then = [], _lay_out(before)
    for step in steps:
        now = _lay_out(step.position, step.facts["landed"], step.seat)
        pieces, facts = tuple(_moved(then, now)), {**step.facts, "cause": cause}
        told.append(replace(step, pieces=pieces, facts=facts, reveals=step.kind == "roll"))
        then = now
    return told
