"""An owner's real goal cards and names: where they are typed, and the widgets that follow them."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import traitlets

from crownbook_engine.core.protocol import State
from crownbook_engine.king_me.box import Box, read_box
from crownbook_engine.king_me.game import GAME
from crownbook_engine.king_me.model.pieces import CARDS, NAMES, STAND_IN

from ..kit.formats import need
from ..kit.markup import Content, button, field, fold, notice, tag
from ..kit.surface import Surface
from ..play.seating import Seating
from ..play.table import Table
from ..teach.lesson import Lesson
from ..teach.series import Lessons
from .board import KingBoard
from .pieces import STYLE, goal_card

KEY, _WHAT = "king_me-box", "Your list of goal cards"
_ANY_NAME = re.compile(rf"\b({'|'.join(NAMES)})\b")
_read = lru_cache(maxsize=4)(read_box)


def _box_in(data: object) -> Box:
    return Box() if data is None or not (text := need(data, "list", str)) else _read(text)


def _problems_in(text: str) -> list[str]:
    try:
        _read(text)
    except ValueError as problem:
        return str(problem).splitlines()
    return []


def follow_box(surface: Surface, take: Callable[[Box], None]) -> None:
    """Hand a widget the owner's box, on arrival and whenever any page changes it."""
    surface.storage.keep(KEY, _WHAT, lambda data: take(_box_in(data)))


class _Renaming(Surface):
    """Shows the owner's names wherever the engine's words have the stand-ins.

    A name has only letters, spaces, hyphens and ``’``, so it is safe in markup and in a figure.
    """

    box = Box()

    @property
    def cast(self) -> Sequence[str]:
        """The names to show."""
        return self.box.names

    @traitlets.validate("html", "announcement")
    def _rename(self, proposal: Any) -> str:
        text: str = proposal["value"]
        if (cast := self.cast) == NAMES:
            return text
        return _ANY_NAME.sub(lambda found: cast[NAMES.index(found[0])], text)

    def take_box(self, box: Box) -> None:
        """Follow the owner's list."""
        self.box = box


class KingLessons(_Renaming, Lessons):
    """Lessons with the owner's names. Their positions keep their own cards."""

    def __init__(self, series: Sequence[Lesson], name: str = "") -> None:
        super().__init__(GAME, STYLE, series, name)
        follow_box(self, self.take_box)


class KingTable(_Renaming, Table):
    """The table, which deals each new game from the owner's deck."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(
            GAME, STYLE, lambda _: KingBoard(), seed, players=4, replay=KingLessons(())
        )
        follow_box(self, self.take_box)

    @property
    def cast(self) -> Sequence[str]:
        return NAMES if self.is_seating else self.box.names

    def new_state(self, seating: Seating) -> State:
        return GAME.start(len(seating.seats), deck=self.box.deck, **seating.options)

    def names_at(self, seating: Seating) -> list[str]:
        # An invisible joiner keeps a person who is called Dario from being renamed as well.
        return [_ANY_NAME.sub(lambda n: f"{n[0][0]}\u2060{n[0][1:]}", n) for n in seating.names]

    def take_box(self, box: Box) -> None:
        is_new, self.box = box.deck != self.box.deck, box
        if is_new and self.is_untouched:
            self.begin(self.seating, first_picture=True)

    def draw(self) -> Content:
        state: Any = self.match.now.state
        if state.deck == self.box.deck:
            return super().draw()
        words = "This game keeps the goal cards that it began with. A new game will use "
        deck = "the stand-ins." if self.box.deck == STAND_IN else "yours."
        return super().draw(), tag("div.cb-afterword", notice("hint", words, deck))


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
        cards = (
            goal_card(f"Card {n}", card, names=box.names) for n, card in enumerate(box.deck, 1)
        )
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
