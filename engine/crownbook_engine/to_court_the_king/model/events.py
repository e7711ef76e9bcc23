"""What a move sets off. Dice share one id, and so do the copies of a card."""

from collections.abc import Iterable, Iterator

from ...core.events import Event, Piece
from ...core.protocol import Move
from .moves import Finish, Keep, Pass, Roll, Rolled, Take, Use
from .position import Position
from .transition import after


def _dice(faces: Iterable[int | None], source: str, target: str) -> tuple[Piece, ...]:
    return tuple(Piece("die", source, target, face) for face in faces)


def _card(card: str, source: str, target: str) -> Piece:
    return Piece(f"card:{'fool' if card == 'charlatan' else card}", source, target, card)


def events(before: Position, move: Move) -> list[Event]:
    """List the move's own event, and then what happens between two turns, if it ends one."""
    found = [_made(before, move)]
    if isinstance(move, Take | Pass) or (before.final and isinstance(move, Finish)):
        found += _between_turns(before, after(before, move))
    return found


def _made(before: Position, move: Move) -> Event:
    seat, turn, hand = before.seat, before.turn, f"hand:{before.seat}"
    result = {"result": turn.kept}
    match move:
        case Roll():
            return Event("roll", seat, _dice(turn.active or [None] * turn.cup, "active", "active"))
        case Rolled(dice):
            return Event("rolled", seat, _dice(sorted(dice), "active", "active"))
        case Keep(face):
            return Event("keep", seat, _dice([face], "active", "kept"), joins=True)
        case Use(card, old, new):
            moved = _dice(new or old or [None], "active" if old else "box", "active")
            return Event("use", seat, (_card(card, hand, hand), *moved), {"old": old, "new": new})
        case Take("charlatan"):
            return Event("flip", seat, (_card("charlatan", hand, hand),))
        case Take("king"):
            cards = _card("king", "display", hand), _card("queen", "display", hand)
            return Event("crown", seat, cards, result)
        case Take(card):
            return Event("take", seat, (_card(card, "display", hand),), result)
        case Finish() if before.final and after(before, move).king == seat:
            return Event("seize", seat, (_card("king", f"hand:{before.king}", hand),), result)
        case Finish() if before.final:
            return Event("fall_short", seat, facts={**result, "needed": before.needed()})
    return Event("pass" if isinstance(move, Pass) else "finish", seat, facts=result)


def _between_turns(before: Position, now: Position) -> Iterator[Event]:
    yield Event("clear", before.seat, _dice(before.turn.kept, "kept", "box"))
    if now.marker != before.marker:
        marker = Piece("marker", f"seat:{before.marker}", f"seat:{now.marker}")
        yield Event("round", now.marker, (marker,), {"final": now.final})
    if now.final:
        due = before.still_to_play() if before.final else now.order()
        passed = due if now.over else due[: due.index(now.seat)]
        yield from (Event("skip", seat) for seat in passed if seat != now.king)
    if now.over:
        yield Event("win", now.king)
    else:
        yield Event("turn", now.seat, _dice([None] * now.turn.cup, "box", "active"))
