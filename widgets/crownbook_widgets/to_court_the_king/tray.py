"""Where each die lies. The rules know only faces; a reader needs dice to stay put."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from crownbook_engine.core.dice import Dice
from crownbook_engine.core.protocol import Move
from crownbook_engine.to_court_the_king.model.moves import Keep, Roll, Rolled, Use
from crownbook_engine.to_court_the_king.model.turn import Turn


class Die(NamedTuple):
    """A die: a ``serial`` that changes when it is rolled or turned, and a face, 0 if unrolled."""

    serial: int
    face: int


@dataclass(frozen=True)
class Tray:
    """The active ``row``, where a kept die leaves a gap until the next roll, and the kept dice."""

    row: tuple[Die | None, ...] = ()
    kept: tuple[Die, ...] = ()
    serial: int = 0

    @classmethod
    def lay(cls, turn: Turn, serial: int = 0) -> Self:
        """Set out a turn's dice."""
        faces = (*reversed(turn.active), *[0] * turn.cup, *turn.kept)
        dice = tuple(Die(serial + at, face) for at, face in enumerate(faces))
        loose = len(faces) - len(turn.kept)
        return cls(dice[:loose], dice[loose:], serial + len(faces))

    def faces(self, places: Iterable[int]) -> Dice:
        """Read the dice at some places in the row."""
        return tuple(sorted(die.face for at in places if (die := self.row[at])))

    def find(self, faces: Dice, preferred: Sequence[int] = ()) -> list[int]:
        """Find a die in the row for each of some faces."""
        found: list[int] = []
        for face in faces:
            places = (at for at in (*preferred, *range(len(self.row))) if at not in found)
            found.append(next(at for at in places if self.faces([at]) == (face,)))
        return found

    def _set(self, places: Sequence[int], faces: Sequence[int]) -> Self:
        row = list(self.row)
        for step, (at, face) in enumerate(zip(places, faces, strict=True)):
            row[at : at + 1] = [Die(self.serial + step, face)]
        return replace(self, row=tuple(row), serial=self.serial + len(faces))

    def after(self, move: Move, picked: Sequence[int]) -> Self:
        """Follow a move. Among equal dice, it takes those that the reader ``picked``."""
        if isinstance(move, Keep):
            (at,) = self.find((move.face,), picked)
            kept = sorted(filter(None, (*self.kept, self.row[at])), key=lambda die: die.face)
            return replace(self, row=(*self.row[:at], None, *self.row[at + 1 :]), kept=tuple(kept))
        if isinstance(move, Roll):
            return replace(self, row=tuple(Die(die.serial, 0) for die in self.row if die))
        if isinstance(move, Rolled):
            return self._set(self.find((0,) * len(move.dice), ()), move.dice[::-1])
        if isinstance(move, Use):
            places = self.find(move.old, picked) or [len(self.row)]
            return self._set(places, move.new or (0,) * len(places))
        return self
