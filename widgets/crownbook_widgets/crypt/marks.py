"""Which cards, efforts, collectors and buttons a line of play points at."""

from collections.abc import Sequence
from dataclasses import replace

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.crypt.model.claims import bids_of, closed
from crownbook_engine.crypt.model.flips import of_kind
from crownbook_engine.crypt.model.moves import END_CLAIM, Decline, Place, Recover, Steal
from crownbook_engine.crypt.model.pieces import FLIPPING, Action
from crownbook_engine.crypt.model.position import Position

from ..kit.art import symbols
from ..kit.markup import Content, html
from ..play.marks import Marks, Step


def mark(line: Sequence[Move], table: Position, names: Names) -> Marks:
    """Mark a line. A whole Claim ends with its confirmation, whether or not that is a move."""
    steps, slots = [], list(range(len(table.row)))
    for move in line:
        steps.append(Step(move.words(names), _tags(move, table, slots)))
        if isinstance(move, Steal):
            del slots[move.slot]
    if line and isinstance(line[-1], Place) and END_CLAIM not in closed(table, (*bids_of(line),)):
        steps.append(Step("Confirm the bid", _tags(END_CLAIM, table, slots)))
    return Marks(tuple(steps))


def _tags(move: Move, table: Position, slots: Sequence[int]) -> dict[str, Content]:
    """``slots`` says where each card that is still in the row lies on show."""
    if isinstance(move, Place):
        bid = html("bid", symbols([move.effort] * move.dice))
        return {f"card:{slots[move.slot]}": bid, f"face:{move.slot}:{move.effort}": None}
    if isinstance(move, Action):
        kind, places = move.collector, move.flip or table.usual_flip(move)
        held = of_kind(table.seats[table.seat].cards, kind)
        values = ", ".join(str(held[at].value or "?") for at in places)
        return {
            f"stall:{kind}": f"flip {values}",
            replace(move, flip=()).code: None,
            **{f"flip:{kind}:{at}": "flip" for at in places},
            **({f"card:{slots[move.slot]}": "take"} if isinstance(move, Steal) else {}),
        }
    if isinstance(move, Recover):
        return {"recover": None, "tray": "recover"}
    if isinstance(move, Decline):
        return {"pass": None}
    return {"tray": "confirm"} if table.stage in FLIPPING else {"confirm": None}
