"""Which dice, trays, seats and buttons a line of play points at. A button's spot is its move."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.model import moves
from crownbook_engine.dice_of_crowns.model.state import AnyState
from crownbook_engine.dice_of_crowns.words.names import several

from ..kit.markup import Content
from ..play.marks import Marks, Step

VARRICK = 1


def mark(line: Sequence[Move], state: AnyState, names: Names) -> Marks:
    """Mark a line. Dice that go to one seat in a row are one step."""
    steps, given = [], Counter[str]()
    for move, run in groupby(line):
        count, words = len(list(run)), move.words(names)
        if isinstance(move, moves.PassScroll | moves.PlaceDagger):
            face = "scroll" if isinstance(move, moves.PassScroll) else "dagger"
            dice = {f"fresh:{face}:{given[face] + at}": "give" for at in range(count)}
            given[face] += count
            seat = {f"seat:{move.seat}": f"gets {several(count, face)}"}
            steps.append(Step(words + f", {count} times" * (count > 1), {**dice, **seat}))
        else:
            steps.append(Step(words, _tags(move, state)))
    return Marks(tuple(steps))


def _tags(move: Move, state: AnyState) -> dict[str, Content]:
    match move:
        case moves.Reroll(group):
            faces = ("skull", "scroll") if group == "both" else (group[:-1],)
            is_part = group != "both" and len(moves.rerolls(state.hand)) > 1
            label = "reroll only these" if is_part else "reroll"
            return {move.code: None, **{f"tray:{face}": label for face in faces}}
        case moves.SpendFate(face, None):
            return {"fate": None, f"tray:{face}": "fate: reroll one"}
        case moves.SpendFate(face, seat):
            return {"fate": None, f"seat:{seat}": f"reroll a {face}", move.code: None}
        case moves.Revenge(int(seat)):
            return {"tray:dagger": "give the spares", f"seat:{seat}": "revenge"}
        case moves.Claim(int(seat)):
            return {f"seat:{seat}": "rob"}
        case moves.GiveDaggers(number):
            fresh = range(state.pending.daggers)
            dice = {f"fresh:dagger:{at}": "give" if at < number else "lock" for at in fresh}
            seat_tag = {f"seat:{VARRICK}": f"gets {several(number, 'dagger')}"} if number else {}
            return {move.code: None, **dice, **seat_tag}
    return {move.code: None}
