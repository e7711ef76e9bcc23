"""Positions as text: each field is packed as a small number, and the deck is whatever is left."""

from collections.abc import Iterator, Sequence
from typing import get_args

from ...core.codec import Unpacker, pack
from .cards import DICE, IDOL, KINDS, OPEN, VALUES, Card
from .pieces import Seat, Slot, Stage
from .position import P, Position

TAG = "cry"
_STAGES: tuple[Stage, ...] = tuple(stage for stage in get_args(Stage) if stage != "idols")
_UNASKED, _ASKED, _ASKING = range(3)
"""Whether players choose Idol B's cards. This field is last, so a text without it reads as 0."""
_FACE_UP, _FLIPPED = 16, 17
_MOST_CARDS, _MOST_SLOTS = 48, 6
Fields = Iterator[tuple[int, int]]


def _card(card: Card) -> Fields:
    yield card.kind, len(KINDS)
    yield card.value - 1, len(VALUES)
    yield _FLIPPED if card.flipped else min(card.seen, _FACE_UP), _FLIPPED + 1


def _pile(cards: Sequence[Card]) -> Fields:
    yield len(cards), _MOST_CARDS + 1
    for card in cards:
        yield from _card(card)


def _run(numbers: Sequence[int], size: int) -> Fields:
    yield len(numbers), 5
    yield from ((number, size) for number in numbers)


def races_for_idols(sides: str, players: int) -> bool:
    """Tell whether it can matter which Idols are flipped for side B."""
    return sides[IDOL] == "B" and players > 1


def _fields(state: Position) -> Fields:
    stage: Stage = "mend" if state.stage == "idols" else state.stage
    yield state.players - 1, 4
    yield from (("AB".index(side), 2) for side in state.sides)
    yield from ((state.leader, 4), (state.round, 10), (state.turn, 4), (state.top + 1, 7))
    yield from ((_STAGES.index(stage), len(_STAGES)), (state.retry, 7))
    for seat in state.seats:
        yield from ((seat.ready, DICE + 1), (seat.spent, DICE + 1), *_pile(seat.cards))
    yield len(state.row), _MOST_SLOTS + 1
    for slot in state.row:
        yield from (*_card(slot.card), (slot.seat + 1, 5), (slot.dice, DICE + 1), (slot.effort, 7))
    yield from _pile(state.discards)
    yield from (*_run(state.failed, 7), *_run(state.tied, 4), *_run(state.totals, 19))
    if races_for_idols(state.sides, state.players) and not state.auto_idols:
        yield _ASKING if state.stage == "idols" else _ASKED, 3


def write(state: Position) -> str:
    """Write a position in the current format."""
    return f"{TAG}1.{pack(_fields(state))}"


def read(build: type[P], text: str) -> P:
    """Read the text after ``cry1.``, unchecked and with an empty deck."""
    fields = Unpacker(text)
    take = fields.take

    def card() -> Card:
        kind, value, seen = take(len(KINDS)), take(len(VALUES)) + 1, take(_FLIPPED + 1)
        return Card(kind, value, seen if seen < _FACE_UP else OPEN, seen == _FLIPPED)

    def pile() -> tuple[Card, ...]:
        return tuple(card() for _ in range(take(_MOST_CARDS + 1)))

    def run(size: int) -> tuple[int, ...]:
        return tuple(take(size) for _ in range(take(5)))

    players = take(4) + 1
    sides = "".join("AB"[take(2)] for _ in KINDS)
    leader, number, turn, top = take(4), take(10), take(4), take(7) - 1
    stage, retry = _STAGES[take(len(_STAGES))], take(7)
    seats = tuple(Seat(take(DICE + 1), take(DICE + 1), pile()) for _ in range(max(2, players)))
    row = tuple(
        Slot(card(), take(5) - 1, take(DICE + 1), take(7)) for _ in range(take(_MOST_SLOTS + 1))
    )
    discards, failed, tied, totals = pile(), run(7), run(4), run(19)
    idols = take(3) if races_for_idols(sides, players) else None
    fields.finish()
    if idols == _ASKING:
        if stage != "mend":
            raise ValueError("This position is damaged: it is at two stages at once.")
        stage = "idols"
    return build(
        sides, players == 1, seats, (), leader, number, stage, turn, top, row, discards, failed,
        retry, tied, totals, idols == _UNASKED,
    )  # fmt: skip
