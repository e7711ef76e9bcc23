"""The reader's box at a real table, where what is entered may be by the other rulebook."""

from collections.abc import Callable

from ..kit.markup import Content, button, notice, tag
from ..kit.surface import Surface
from ..teach.box import Box
from .editions import EDITIONS


class TableBox(Box):
    """An entry pins the edition that it was made under.

    Only a choice made on this widget is passed to ``adopt``, to change what is entered.
    """

    def __init__(self, host: Surface, adopt: Callable[[], None]) -> None:
        super().__init__(host, "dice_of_crowns", EDITIONS, host.changed)
        self._adopt = adopt
        self._accepted = ""
        """The other edition, once the reader has chosen to go on with it."""

    def act(self, verb: str, detail: str) -> None:
        super().act(verb, detail)
        if verb == "edition" and detail == self.key:
            self._accepted = ""
            self._adopt()
        elif verb == "as-entered":
            self._accepted = self.shown.key

    def preface(self) -> Content:
        if (entered := self.shown).key in {self.key, self._accepted}:
            return None
        words = f"This was entered for the other box ({entered.label}), and keeps its dagger rule."
        mine = button(f"keep:edition:{self.key}", "Use my box")
        choices = tag("div.cb-row", mine, button("keep:as-entered", "Leave it so"))
        return notice("hint", tag("p", words), choices)
