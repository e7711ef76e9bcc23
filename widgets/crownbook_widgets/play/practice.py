"""One position to play from, again and again, with real dice and live odds."""

from collections.abc import Callable, Hashable
from typing import Any

from crownbook_engine.core.protocol import State
from crownbook_engine.core.words import YOU_AND_A_RIVAL
from crownbook_engine.play.match import Match
from crownbook_engine.play.screen import Screen

from ..kit.frame import message, tool
from ..kit.markup import Content, notice, tag
from ..kit.surface import Surface
from .area import TOOLS, PlayArea
from .board import Board
from .equipment import Equipment


class Practice(Surface):
    """``start`` gives the position for a box's keywords for ``new_game``.

    ``ending`` gives the words for a state in which the practice is over, else ``None``.
    """

    def __init__(
        self,
        equipment: Equipment,
        start: Callable[..., State],
        lay: Callable[[Any], Board[Any]],
        ending: Callable[[Any], str | None],
    ) -> None:
        super().__init__(equipment.style)
        self.area = PlayArea(
            self, equipment, "practice", self._moved, folder=f"{equipment.game.id}/"
        )
        self.area.on_copy_change = self._follow_copy
        self._start, self._lay, self._ending = start, lay, ending
        self._result: str | None = None
        self._begin()
        self.area.find_odds()
        self.show()

    def _begin(self) -> None:
        state = self._start(**self.area.edition.options)
        self.area.present(Screen(Match(self.area.game, state)), self._lay(state), YOU_AND_A_RIVAL)

    def _follow_copy(self) -> None:
        if len(self.area.match.steps) == 1:
            self._begin()
            self.area.find_odds()

    def _moved(self) -> None:
        self._result = self._ending(self.area.match.now.state)
        if self._result:
            self.announcement = self._result
            self._begin()
        self.area.find_odds()

    def scene(self) -> Hashable:
        return self.area.scene()

    def outlasts_scene(self, verb: str) -> bool:
        return verb in TOOLS

    def act(self, verb: str, detail: str) -> None:
        self.area.interrupt()
        if verb == "undo":
            self.area.match.undo()
            self.area.catch_up()
            self._moved()
        elif verb != "skip":
            self.area.touch(verb, detail)

    def draw(self) -> Content:
        area = self.area
        onward = tag("a", "learn the whole game", href=f"{area.folder}learn.ipynb")
        result = self._result and notice("good", self._result, " Roll again, or ", onward, ".")
        board, panels = area.draw(message(result), live=True)
        return area.frame.draw(
            board=board,
            strip=area.odds.draw_strip(),
            tools=tool("undo", "Undo", "undo", able=len(area.match.steps) > 1),
            panels=panels | {"odds": area.odds.sheet},
        )
