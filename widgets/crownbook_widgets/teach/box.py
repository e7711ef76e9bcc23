"""The box that some figures are for: the reader's own, unless a link or a save names another."""

from collections.abc import Mapping

from crownbook_engine.core.reading import quote

from ..kit.markup import Content, choice, tag
from ..play.edition import ChosenEdition, Edition


class Box(ChosenEdition):
    """An edition that is ``pinned`` stays on show until the reader picks one here.

    Pinning leaves their own choice as it is stored.
    """

    pinned = ""

    @property
    def shown(self) -> Edition:
        """The edition on show."""
        return self._editions[self.pinned or self.key]

    @property
    def options(self) -> Mapping[str, object]:
        """Its keywords for ``new_game``."""
        return self.shown.options if self.key else {}

    def write(self) -> dict[str, str]:
        """Name the edition for a link. One that names none is for the first, as all once were."""
        key = self.pinned or self.key
        return {} if key == self._usual else {"edition": key}

    def read(self, data: object) -> tuple[str, object]:
        """Split a link's data into its edition and the rest, or raise a ``ValueError``."""
        if not (self.key and isinstance(data, dict)):
            return "", data
        rest = dict(data)
        if (key := rest.pop("edition", self._usual)) not in list(self._editions):
            raise ValueError(f"This book knows no edition called {quote(key)}.")
        return key, rest

    def pin(self, key: str) -> None:
        """Show an edition, whichever the reader owns."""
        if key != self.pinned:
            self.pinned = key
            self._on_change()

    def act(self, verb: str, detail: str) -> None:
        super().act(verb, detail)
        if verb == "edition" and detail in self._editions:
            self.pin("")

    def draw(self) -> Content:
        """Draw the choice, with what it changes, and say if it is not the reader's own."""
        if not self.key:
            return None
        shown, own = self.shown, self._editions[self.key]
        labels = ((key, each.label) for key, each in self._editions.items())
        other = "" if shown is own else f" Your own box is “{own.label}”."
        return tag(
            "div.cb-edition",
            choice("The figures are for", "keep:edition", labels, shown.key),
            tag("p.cb-small", shown.differs, other),
        )
