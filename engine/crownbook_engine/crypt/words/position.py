"""A position in a few lines."""

from ...core.words import Names, Sketch, plural, sketch
from ..model.cards import Card
from ..model.pieces import NOBODY, Slot
from ..model.position import Position
from ..model.view import CryptView
from .names import NAMES, bid_words, card_name, with_ghost

TITLE = "Crypt"


def _slot(slot: Slot, names: Names) -> str:
    words = card_name(slot.card) + " (face down)" * bool(slot.card.value and slot.card.face_down)
    if slot.seat == NOBODY:
        return words
    return f"{words} with {names.whose_within(slot.seat)} {bid_words(slot.dice, slot.effort)}"


def _held(card: Card) -> str:
    return card_name(card) + " (flipped)" * card.flipped


@sketch.register
def _position(now: Position, names: Names) -> Sketch:
    names = with_ghost(names, now.solo)
    top = f", {NAMES[now.top]} on top" if now.top != NOBODY else ""
    lines = [
        f"Round {now.round} of {now.setup.rounds}, led by {names.within(now.leader)}",
        f"Deck: {plural(now.undealt, 'card')}{top}",
        f"Crypt: {', '.join(_slot(slot, names) for slot in now.row) or 'empty'}",
    ]
    for at, seat in enumerate(now.seats):
        spent = f"{seat.spent} {'exhausted' if at < now.players else 'set aside'}"
        cards = ", ".join(map(_held, seat.cards)) or "no cards"
        lines.append(f"{names[at]}: {plural(seat.ready, 'die')} ready, {spent}; {cards}")
    sides = (f"{name} {side}" for name, side in zip(NAMES, now.sides, strict=True))
    return Sketch(TITLE, [*lines, f"Collectors: {', '.join(sides)}"])


@sketch.register
def _view(view: CryptView, names: Names) -> Sketch:
    return _position(view.table, names)
