"""What is tapped in at a real table: a grid of weights, and missions, with a moving cursor."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from crownbook_engine.courtisans.analysis.odds import Sight
from crownbook_engine.courtisans.checks import check_holders, check_weights
from crownbook_engine.courtisans.model.missions import COLOURS, MISSIONS
from crownbook_engine.courtisans.model.pieces import COPIES, DOMAIN, SIX, SPY, TURNS_EACH
from crownbook_engine.courtisans.model.scoring import Score, Tally, weights_settle

from ..kit.actions import pick
from .pieces import COLUMNS, QUEEN

T = TypeVar("T")
Cell = tuple[int, int]
"""A row and a column. Rows are the engine's places, and then ``SEEN``."""

SEEN = DOMAIN + max(TURNS_EACH)
MISSION = QUEEN + 1
"""The column of a seat's white mission. The blue one follows."""
HEAVIEST = 19
_WIDTH = MISSION + len(COLOURS)


def _set(values: tuple[T, ...], cell: Cell, value: T) -> tuple[T, ...]:
    at = cell[0] * _WIDTH + cell[1]
    return (*values[:at], value, *values[at + 1 :])


@dataclass(frozen=True)
class Entry:
    """Each cell has a number or a mission. ``met`` answers a mission that weights cannot settle.

    ``midgame`` is one player's view, with face-down Spies. ``more`` shows the high keys.
    """

    midgame: bool = False
    players: int = 3
    double_nobles: bool = True
    values: tuple[int | None, ...] = (None,) * _WIDTH * (SEEN + 1)
    met: tuple[bool | None, ...] = (None,) * _WIDTH * (SEEN + 1)
    cursor: Cell | None = (0, 0)
    more: bool = False

    @property
    def rows(self) -> list[int]:
        """The rows on show."""
        return [*range(DOMAIN + 2), SEEN] if self.midgame else [*range(DOMAIN + self.players)]

    def columns(self, row: int) -> list[int]:
        """List a row's columns in the order that they are asked for."""
        weights = COLUMNS if self.midgame and row != SEEN else SIX
        has_missions = row == DOMAIN if self.midgame else row >= DOMAIN
        return [*weights, *range(MISSION, _WIDTH if has_missions else MISSION)]

    @property
    def cells(self) -> list[Cell]:
        """Every cell, in that order."""
        return [(row, column) for row in self.rows for column in self.columns(row)]

    def value(self, cell: Cell) -> int | None:
        """Return what a cell holds."""
        return self.values[cell[0] * _WIDTH + cell[1]]

    def answer(self, cell: Cell) -> bool | None:
        """Return the reader's word on a cell's mission."""
        return self.met[cell[0] * _WIDTH + cell[1]]

    def must_ask(self, cell: Cell) -> bool:
        """Tell whether a cell holds a mission that the weights cannot settle."""
        mission = self.value(cell) if cell[1] >= MISSION else None
        return mission is not None and not weights_settle(mission, double_nobles=self.double_nobles)

    def is_due(self, cell: Cell) -> bool:
        """Tell whether a cell is blank, or waits for an answer."""
        return self.value(cell) is None or (self.must_ask(cell) and self.answer(cell) is None)

    def most(self, cell: Cell) -> int:
        """Give the highest number that a cell takes."""
        if cell[0] == SEEN:
            return COPIES[SPY]
        return COPIES[SPY] * len(SIX) if cell[1] == QUEEN else HEAVIEST

    def _onward(self) -> Self:
        """Move the cursor to the next cell that is due, from where it is."""
        cells = self.cells
        at = cells.index(self.cursor) if self.cursor in cells else 0
        due = next(filter(self.is_due, cells[at:] + cells[:at]), None)
        return replace(self, cursor=due, more=False)

    def taps(self) -> list[str]:
        """List a few taps that enter all of this on a blank pad."""
        every = replace(self, players=max(TURNS_EACH))
        filled = [cell for cell in every.cells if self.value(cell) is not None]
        taps = [f"players:{every.players}"]
        for row, column in filled:
            verb = "mission" if column >= MISSION else "key"
            taps += [f"at:{row}:{column}", f"{verb}:{self.value((row, column))}"]
        # Whether a mission is asked about depends on the Nobles, so answer under both settings.
        for _ in range(2):
            for row, column in filled:
                if (met := self.answer((row, column))) is not None:
                    taps += [f"at:{row}:{column}", "met:yes" if met else "met:no"]
            taps.append("nobles")
        taps += [*["nobles"] * (not self.double_nobles), f"players:{self.players}"]
        if self.cursor:
            taps += ["at:{}:{}".format(*self.cursor), *["more"] * self.more]
        return taps

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap."""
        named = {f"{row}:{column}": (row, column) for row, column in self.cells}
        if verb == "at" and detail in named:
            return replace(self, cursor=named[detail], more=False)
        if verb == "clear":
            return type(self)(self.midgame, self.players, self.double_nobles)
        if verb == "players" and not self.midgame and (players := pick(detail, TURNS_EACH)):
            return replace(self, players=players)._onward()
        if verb == "nobles" and not self.midgame:
            return replace(self, double_nobles=not self.double_nobles)._onward()
        return self._fill(self.cursor, verb, detail) if self.cursor else self

    def _fill(self, cell: Cell, verb: str, detail: str) -> Self:
        row, column = cell
        if column >= MISSION:
            mission = pick(detail, COLOURS[column - MISSION])
            if verb == "mission" and mission is not None:
                values, met = _set(self.values, cell, mission), _set(self.met, cell, None)
                return replace(self, values=values, met=met)._onward()
            if verb == "met" and detail in {"yes", "no"} and self.must_ask(cell):
                return replace(self, met=_set(self.met, cell, detail == "yes"))._onward()
        elif verb == "key" and (number := pick(detail, range(self.most(cell) + 1))) is not None:
            return replace(self, values=_set(self.values, cell, number))._onward()
        elif verb == "more":
            return replace(self, more=not self.more)
        elif verb == "zeros":
            values = self.values
            for other in self.columns(row):
                if other < MISSION and self.value((row, other)) is None:
                    values = _set(values, (row, other), 0)
            return replace(self, values=values)._onward()
        return self

    def _row(self, row: int) -> list[int]:
        return [self.value((row, family)) or 0 for family in SIX]

    def tally(self) -> Tally:
        """Add the entry up, with blanks as 0, or raise a ``ValueError`` if it is impossible."""
        tally = Tally.weighed([self._row(row) for row in self.rows if row != SEEN])
        check_weights(tally, max(TURNS_EACH) if self.midgame else self.players)
        return tally

    def _missions(self, row: int) -> list[tuple[Cell, int]]:
        cells = [(row, column) for column in range(MISSION, _WIDTH)]
        return [(c, m) for c in cells if (m := self.value(c)) is not None and not self.is_due(c)]

    def scores(self) -> list[Score]:
        """Score every seat of a finished game."""
        tally, scores = self.tally(), []
        held = [self._missions(DOMAIN + seat) for seat in range(self.players)]
        check_holders([mission for _, mission in missions] for missions in held)
        for seat, missions in enumerate(held):
            judged = []
            for cell, mission in missions:
                holds = self.answer(cell) if self.must_ask(cell) else tally.holds(mission, seat)
                judged.append((mission, bool(holds)))
            scores.append(tally.score(seat)._replace(missions=tuple(judged)))
        return scores

    def sight(self) -> Sight:
        """Read a game in progress as what its first seat knows."""
        tally, missions = self.tally(), self._missions(DOMAIN)
        tally.unknown = [self.value((row, QUEEN)) or 0 for row in self.rows if row != SEEN]
        for cell, mission in missions:
            if self.must_ask(cell) and self.answer(cell):
                tally.roles[DOMAIN][MISSIONS[mission].subject] = MISSIONS[mission].number
        unseen = [COPIES[SPY] - seen for seen in self._row(SEEN)]
        return Sight(tally, unseen, 0, [mission for _, mission in missions])
