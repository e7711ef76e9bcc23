"""Which dice, cards and keys a line of play points at."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names, listed
from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Pass, Take, Use
from crownbook_engine.to_court_the_king.model.state import ToCourtState

from ..kit.art import symbols
from ..kit.markup import Content
from ..play.marks import Marks, Step
from .tray import Tray


def mark(line: Sequence[Move], state: ToCourtState, tray: Tray, names: Names) -> Marks:
    """Mark a line. A run of keeps is one step."""
    return Marks(tuple(_steps(line, state, tray, names)))


def _steps(line: Sequence[Move], state: ToCourtState, tray: Tray, names: Names) -> Iterator[Step]:
    if any(isinstance(move, Take | Pass) for move in line):
        line = [move for move in line if not isinstance(move, Finish)]  # One touch does both.
    for is_keeping, run in groupby(line, key=lambda move: isinstance(move, Keep)):
        moves = list(run)
        if is_keeping:
            faces = tuple(move.face for move in moves if isinstance(move, Keep))
            tags = {f"die:{at}": "keep" for at in tray.find(faces)}
            yield Step(f"Keep {listed([f'a {face}' for face in faces])}", tags)
        for move in moves:
            if not is_keeping:
                yield Step(move.words(names), _tags(move, state, tray))
            tray = tray.after(move, ())


def _tags(move: Move, state: ToCourtState, tray: Tray) -> dict[str, Content]:
    has_key = not (state.turn.active or state.turn.cup)
    match move:
        case Use(card, old, new):
            tags: dict[str, Content] = {f"use:{card}": "use", move.code: None}
            for n, at in enumerate(tray.find(old)):
                tags[f"die:{at}"] = symbols(["to", new[n]]) if new else "reroll"
            return tags if old else {**tags, f"die:{len(tray.row)}": "new"}
        case Take(card):
            return {f"card:{card}": "take"}
        case Pass():
            return {"pass": None} if has_key else {"kept": "take no card"}
        case Finish():
            return {"finish": None} if has_key and state.final else {"kept": "finish"}
    return {"roll": None}


def added_dice(line: Sequence[Move]) -> list[int]:
    """List the faces of the dice that a line's cards bring in. An unrolled one is 0."""
    return [(*move.new, 0)[0] for move in line if isinstance(move, Use) and not move.old]
