"""Which character and floor, or which vote card, a move points at."""

from collections.abc import Sequence

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.king_me.model.castle import THRONE, Castle, moved
from crownbook_engine.king_me.model.moves import YES, Place, Raise
from crownbook_engine.king_me.words.names import cast

from ..play.marks import Marks, Step


def mark(line: Sequence[Move], castle: Castle, names: Names) -> Marks:
    """Mark a line."""
    steps = []
    for move in line:
        if isinstance(move, Place | Raise):
            level = move.floor if isinstance(move, Place) else castle[move.who] + 1
            castle = moved(castle, move.who, level)
            goes = "▲ up" if isinstance(move, Raise) else f"to {level}"
            arrives = cast(names)[move.who] + " here" * (level != THRONE)
            tags = {f"who:{move.who}": goes, f"floor:{level}": arrives}
        else:
            tags = {"vote:yes" if move == YES else "vote:no": "vote"}
        steps.append(Step(move.words(names), tags))
    return Marks(tuple(steps))
