"""One position to play from, again and again, with real dice and live odds."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from crownbook_engine.protocol import Game, State

from .board import Board
from .markup import Content, button, notice, tag
from .match import Match
from .stage import Stage


class Practice(Stage):
    """``ending`` gives the words for a state in which the practice is over, else ``None``."""

    def __init__(
        self,
        game: Game,
        style: Path,
        start: State,
        board: Board[Any],
        ending: Callable[[Any], str | None],
    ) -> None:
        super().__init__(game, style, folder=f"{game.id}/")
        self._opening, self._ending = (start, board), ending
        self._result: str | None = None
        self._begin()
        self.show()

    def _begin(self) -> None:
        self.match = Match(*self._opening, ["You"] + ["Your rival"] * 9)
        super().moved()

    def moved(self) -> None:
        self._result = self._ending(self.match.now.state)
        if self._result:
            self.announcement = self._result
            self._begin()
        else:
            super().moved()

    def command(self, verb: str, detail: str) -> bool:
        if verb == "undo":
            self.match.undo()
            self.moved()
        return verb == "undo"

    def draw(self) -> Content:
        onward = tag("a", "learn the whole game", href=f"{self.folder}learn.ipynb")
        result = self._result and notice("good", self._result, " Roll again, or ", onward, ".")
        undo = tag("div.cb-row", button("undo", "Undo", able=len(self.match.steps) > 1))
        return self.draw_columns(self.draw_board(result), self.draw_odds(), undo)
