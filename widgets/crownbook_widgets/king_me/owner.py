"""An owner's real goal cards and names: where they are typed, and how widgets follow them."""

from collections.abc import Callable
from functools import lru_cache

from crownbook_engine.core.protocol import State
from crownbook_engine.core.words import Names
from crownbook_engine.king_me.box import Box, read_box
from crownbook_engine.king_me.model.pieces import CARDS, STAND_IN
from crownbook_engine.king_me.model.state import KingMeState
from crownbook_engine.king_me.words.names import NAMES

from ..kit.formats import need
from ..kit.markup import Content, button, field, fold, notice, tag
from ..kit.surface import Surface
from ..play.equipment import OwnCopy
from .pieces import STYLE, goal_card

KEY, _WHAT = "king_me-box", "Your list of goal cards"
_read = lru_cache(maxsize=4)(read_box)


def _box_in(data: object) -> Box:
    return Box() if data is None or not (text := need(data, "list", str)) else _read(text)


def _problems_in(text: str) -> list[str]:
    try:
        _read(text)
    except ValueError as problem:
        return str(problem).splitlines()
    return []


class OwnersBox(OwnCopy):
    """Follows the owner's list for a widget: on arrival, and whenever any page changes it."""

    def __init__(self, surface: Surface, on_change: Callable[[], None]) -> None:
        self.box, self._on_change = Box(), on_change
        surface.storage.keep(KEY, _WHAT, self._take)

    def _take(self, data: object) -> None:
        if (box := _box_in(data)) != self.box:
            self.box, self.cast, self.options = box, box.names, {"deck": box.deck}
            self._on_change()

    def remark(self, state: State) -> Content:
        assert isinstance(state, KingMeState)
        if state.deck == self.box.deck:
            return None
        words = "This game keeps the goal cards that it began with. A new game will use "
        deck = "the stand-ins." if self.box.deck == STAND_IN else "yours."
        return tag("div.cb-afterword", notice("hint", words, deck))


class BoxEditor(Surface):
    """Takes the list. A refused text is kept too, beside the last good one, which stays in use."""

    def __init__(self) -> None:
        super().__init__(STYLE)
        self.box = Box()
        self._list = self._typed = ""
        self._problems: list[str] = []
        self.storage.keep(KEY, _WHAT, self._restore, self._save)
        self.show()

    def _save(self) -> object:
        return {"list": self._list, "typed": self._typed} if self._list or self._typed else None

    def _restore(self, data: object) -> None:
        box, typed = _box_in(data), need(data or {}, "typed", str, "")
        self.box, self._list, self._typed = box, need(data or {}, "list", str, ""), typed
        self._problems = _problems_in(typed) if typed else []

    def typed(self, action: str, text: str) -> None:
        if action != "list":
            return
        self._typed, self._problems = text, _problems_in(text)
        if self._problems:
            self.announcement = f"The list was not taken. {' '.join(self._problems)}"
            return
        plain = _read(text).to_list()
        self._list = text if _problems_in(plain) else plain
        self.box = _read(self._list)
        self.announcement = self._standing()

    def act(self, verb: str, detail: str) -> None:
        if verb == "stand-ins":
            self.box, self._list, self._problems = Box(), "", []
            self.announcement = self._standing()

    def _standing(self) -> str:
        cards = "stand-in" if self.box.deck == STAND_IN else f"your {CARDS}"
        names = "its own" if self.box.names == NAMES else "your"
        return f"This book is using {cards} goal cards and {names} names."

    def draw(self) -> Content:
        box, is_own = self.box, self.box != Box()
        refusal = notice(
            "bad",
            tag("p", tag("b", "The list was not taken. "), "What you typed is still above."),
            tag("ul.km-list", (tag("li", problem) for problem in self._problems)),
        )
        names = Names(cast=box.names)
        cards = (goal_card(f"Card {n}", card, names) for n, card in enumerate(box.deck, 1))
        example = "Names: Alighiero, Beatrice, …\n1. Beatrice, Dario, Ernesto, …\n2. a c e f n o"
        return tag(
            "section.cb-panel",
            notice("good" if is_own else "hint", self._standing()),
            field(
                "list",
                "Your goal cards, one a line",
                self._typed,
                lines=8,
                send="Use this list",
                placeholder=example,
            ),
            refusal if self._problems else None,
            button("stand-ins", "Go back to the stand-ins") if is_own else None,
            fold("Check your cards", tag("div.km-deck", cards)) if is_own else None,
        )
