"""What a move sets off, with every card and die that moves.

Cards of one type share the id ``card:<type>``, as their backs match, and a seat's dice share
``die:<seat>``. The places are ``deck``, ``row:<slot>``, ``discards``, and a seat's
``hoard:<seat>``, ``ready:<seat>`` and ``spent:<seat>``.
"""

from collections.abc import Iterator, Sequence

from ...core.events import Event, Piece
from ...core.protocol import Move
from .cards import SETUPS, Card
from .moves import Deal, Top
from .pieces import Slot
from .position import Position
from .transition import Flow, Note

_REVEALING = frozenset({"deal", "haunt", "roll", "reroll", "tie", "collect"})
"""These show something new. So does any step that turns a card where it lies."""


def _card(card: Card, source: str, target: str) -> Piece:
    seen_by = frozenset(seat for seat in range(max(SETUPS)) if card.seen >> seat & 1)
    return Piece(f"card:{card.kind}", source, target, card, seen_by if card.face_down else None)


def _dice(seat: int, count: int, source: str, target: str, face: int = 0) -> list[Piece]:
    return [Piece(f"die:{seat}", source, target, face)] * count


def _public(card: Card) -> Card:
    return card._replace(value=0) if card.face_down else card


def _slide(slot: Slot, old: int, new: int) -> list[Piece]:
    """Move a card along the row, with its dice."""
    way = f"row:{old}", f"row:{new}"
    pieces = [_card(slot.card, *way), *_dice(slot.seat, slot.dice, *way, slot.effort)]
    return pieces if old != new else []


def _dealt(before: Position, after: Position) -> Iterator[Piece]:
    """Lay a card in the row. A solo row, in which no two cards match, is sorted once it is full."""
    free = set(range(len(after.row)))
    for old, slot in enumerate(before.row):
        new = after.row.index(slot) if before.solo else old
        free.remove(new)
        yield from _slide(slot, old, new)
    (new,) = free
    yield _card(after.row[new].card, "deck", f"row:{new}")


def _taken(before: Position, note: Note, slots: Sequence[int]) -> Iterator[Piece]:
    """Take some cards from the row, send their dice home, and close the gaps."""
    failed = list(note.table.failed)
    for at, slot in enumerate(before.row):
        card, source = slot.card, f"row:{at}"
        if at not in slots:
            yield from _slide(slot, at, at - sum(gone < at for gone in slots))
            continue
        if note.seat is None:
            yield _card(card, source, "discards")
        else:
            owned = card._replace(seen=card.seen | 1 << note.seat)
            yield _card(owned, source, f"hoard:{note.seat}")
        for _ in range(slot.dice):
            if is_lost := slot.effort in failed:
                failed.remove(slot.effort)
            home = f"{'spent' if is_lost else 'ready'}:{slot.seat}"
            yield from _dice(slot.seat, 1, source, home, slot.effort)


def _at_home(before: Position, after: Position) -> Iterator[Piece]:
    """Turn cards up in the collections, and bring exhausted dice back."""
    for seat, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        for was, card in zip(old.cards, new.cards, strict=False):
            if was != card:
                yield _card(card, f"hoard:{seat}", f"hoard:{seat}")
        yield from _dice(seat, old.spent - new.spent, f"spent:{seat}", f"ready:{seat}")


def _slots(before: Position, note: Note) -> Sequence[int]:
    """Find the cards that a step concerns, in the row as it lay."""
    if note.kind in {"collect", "discard"}:
        holders = {slot.seat for slot in note.table.row}
        return [at for at, slot in enumerate(before.row) if slot.seat not in holders]
    if note.kind == "round":
        return range(len(before.row))
    return [] if note.slot is None else [note.slot]


def _event(before: Position, note: Note) -> Event:
    kind, seat, after, _, efforts, faces = note
    slots, pieces = tuple(_slots(before, note)), list(_at_home(before, after))
    cards = tuple(_public(before.row[at].card) for at in slots)
    facts = {"solo": after.solo, "slots": slots, "cards": cards, "efforts": efforts, "faces": faces}
    match kind, seat:
        case "deal", _:
            pieces += _dealt(before, after)
        case "top", _:
            pieces.append(Piece(f"card:{after.top}", "deck", "deck"))
        case "round", _:
            facts["round"] = after.round
        case "bid", int(seat):
            old, place = before.row[slots[0]], f"row:{slots[0]}"
            pieces += _dice(old.seat, old.dice, place, f"ready:{old.seat}", old.effort)
            pieces += _dice(seat, len(efforts), f"ready:{seat}", place, efforts[0])
            facts["pushed"] = old.seat if old.dice else None
        case "aside", int(seat):
            pieces += _dice(seat, len(efforts), f"ready:{seat}", f"spent:{seat}", efforts[0])
        case "haunt", _:
            facts["lights_out"] = after.lights_out
        case "peek", _:
            looks = (at for at, slot in enumerate(after.row) if slot != before.row[at])
            pieces += (_card(after.row[at].card, f"row:{at}", f"row:{at}") for at in looks)
        case "steal" | "collect" | "discard", _:
            pieces += _taken(before, note, slots)
        case "result", _:
            facts |= {"leaders": after.tied, "totals": tuple(s.total for s in after.scores())}
    is_new = kind in _REVEALING or any(piece.source == piece.target for piece in pieces)
    return Event(kind, seat, tuple(pieces), facts, after, is_new)


def result(end: Position) -> Event:
    """Give the event that ends a game."""
    return _event(end, Note("result", None, end))


def events(state: Position, move: Move) -> list[Event]:
    """List what a legal move sets off."""
    notes: list[Note] = []
    after = Flow(state, notes).after(move)
    if isinstance(move, Deal | Top):
        notes.append(Note(move.verb, None, after))
        if after.stage not in {"deal", "top"}:
            notes.append(Note("round", None, after))
    tables = [state, *(note.table for note in notes)]
    if any(_at_home(tables[-1], after)):
        notes.append(Note("settle", None, after))
    found = list(map(_event, tables, notes))
    return [*found, result(after)] if after.stage == "over" else found
