"""Something tapped in at a real table, for every game: with undo, a save and a link."""

from collections.abc import Iterable
from pathlib import Path
from typing import Generic, Protocol, Self, TypeVar

from . import formats
from .keeping import Keeping, Offer
from .markup import Content, Html, button, tag

_LONGEST_TAP = 260


class Editable(Protocol):
    """What the reader has entered so far, as an immutable value. It may not be legal."""

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap, or a field's text. One that means nothing changes nothing."""


E = TypeVar("E", bound=Editable)


class Pad(Keeping, Generic[E]):
    """Saves and links hold the taps, so they can open only what a reader could have entered.

    That makes ``address`` and the entry's actions a stored format: they keep their meaning.
    """

    def __init__(self, style: Path, entry: E, address: str, *more_styles: Path) -> None:
        super().__init__(style, *more_styles)
        self.entries = [entry]
        self._taps: list[list[str]] = []
        self.keep(address, "What you entered", self._restore, self._save)
        self.open_by_link(address, self._restore)
        self.entered()
        self.show()

    @property
    def entry(self) -> E:
        """What is entered now."""
        return self.entries[-1]

    def entered(self) -> None:
        """Follow a change of the entry, for instance by announcing it or starting some work."""

    def act(self, verb: str, detail: str) -> None:
        if verb == "undo":
            del self._taps[-1:]
            del self.entries[len(self._taps) + 1 :]
            self.entered()
        else:
            self.tap(f"{verb}:{detail}")

    def typed(self, action: str, text: str) -> None:
        self.tap(f"{action}:{text}")

    def tap(self, *taps: str) -> None:
        """Enter some taps, which one undo takes back."""
        self._add(taps)
        self.entered()

    def _add(self, taps: Iterable[str]) -> None:
        entry, taps = self.entry, [tap[:_LONGEST_TAP] for tap in taps]
        for tap in taps:
            entry = entry.edit(*tap.partition(":")[::2])
        if entry != self.entry:
            self.entries.append(entry)
            self._taps.append(taps)

    def _save(self) -> object:
        return {"taps": list(self._taps)} if self._taps else None

    def _restore(self, data: object) -> None:
        groups = formats.need(data, "taps", list)
        checked = [formats.need_list({"taps": group}, "taps", str) for group in groups]
        self.entries, self._taps = self.entries[:1], []
        for taps in checked:
            self._add(taps)
        self.entered()

    def offers(self) -> list[Offer]:
        warning = "The link shows all that is entered here, and each tap that led to it."
        return [Offer("Share", warning, lambda: {"taps": self._taps})]

    def draw_undo(self) -> Html:
        """Draw the button that takes a tap back."""
        return button("undo", "Undo", able=len(self.entries) > 1)

    def afterword(self) -> Content:
        share = tag("div.cb-row", self.draw_share_button("Share this"))
        return tag("div.cb-afterword", share, self.draw_share_panel())
