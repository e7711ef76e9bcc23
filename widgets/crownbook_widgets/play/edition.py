"""Which edition of a game the reader owns. Every widget that depends on it follows one choice."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from crownbook_engine.core.protocol import State
from crownbook_engine.core.reading import quote

from ..kit.formats import need
from ..kit.markup import Content, choice, notice, tag
from ..kit.part import Part
from ..kit.surface import Surface


class Edition(NamedTuple):
    """A box, with its keywords for ``new_game``. Readers' browsers store its ``key``.

    ``governs`` tells whether a position is played by its rules.
    """

    key: str
    label: str
    differs: str
    options: Mapping[str, object]
    governs: Callable[[Any], bool]


class ChosenEdition(Part):
    """The first of a game's ``editions``, until the reader picks another, here or on any page."""

    def __init__(
        self, host: Surface, game: str, editions: Sequence[Edition], on_change: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self._editions, self._on_change = {each.key: each for each in editions}, on_change
        self.key = self._usual = next(iter(self._editions), "")
        if editions:
            host.parts.append(self)
            host.storage.keep(f"{game}-edition", "Your choice of box", self._restore, self._save)

    @property
    def options(self) -> Mapping[str, object]:
        """The chosen box's keywords for ``new_game``."""
        return self._editions[self.key].options if self.key else {}

    def _save(self) -> object:
        return None if self.key == self._usual else {"edition": self.key}

    def _restore(self, data: object) -> None:
        key = self._usual if data is None else need(data, "edition", str)
        if key not in self._editions:
            raise ValueError(f"This book knows no edition called {quote(key)}.")
        self._choose(key)

    def _choose(self, key: str) -> None:
        if key != self.key:
            self.key = key
            self._on_change()

    def act(self, verb: str, detail: str) -> None:
        if verb == "edition" and detail in self._editions:
            self._choose(detail)
            self.host.announcement = self._editions[detail].differs

    def remark(self, state: State) -> Content:
        """Say so if a game in progress is by another box's rules."""
        if not self.key or (own := self._editions[self.key]).governs(state):
            return None
        other = next(each for each in self._editions.values() if each.governs(state))
        words = f"This game keeps the rules that it began with ({other.label}). {other.differs}"
        return tag("div.cb-afterword", notice("hint", words, f" A new game uses: {own.label}."))

    def draw(self) -> Content:
        """Draw the choice, with what it changes. A game with one edition has none."""
        if not self.key:
            return None
        labels = ((key, each.label) for key, each in self._editions.items())
        differs = tag("p.cb-small", self._editions[self.key].differs)
        return tag("div.cb-choice", choice("Your box", "keep:edition", labels, self.key), differs)
