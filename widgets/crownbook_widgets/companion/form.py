"""Something tapped in at a real table, for every game: with undo, a save and a link."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from crownbook_engine.core.words import plural

from ..kit import formats
from ..kit.actions import split
from ..kit.asking import Asking
from ..kit.frame import Frame, Panel, felt, tool
from ..kit.links import Link
from ..kit.markup import Content
from ..kit.saves import Saves
from ..kit.surface import Surface

_LONGEST_TAP = 260
_UNDOS = 100
"""How many taps can always be taken back. Older ones are folded into one."""


class Editable(Protocol):
    """What the reader has entered so far, as an immutable value. It may not be legal."""

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap, or a field's text. One that means nothing changes nothing."""

    def taps(self) -> list[str]:
        """List a few taps that enter all of this on a blank form."""


E = TypeVar("E", bound=Editable)


class Screenful(NamedTuple):
    """What a form shows: its answer or next step in brief, its keys, and figures in a ``strip``.

    ``tools`` join Undo, Rules and Share in the bar, and open the ``panels``.
    """

    prompt: Content
    board: Content
    strip: Content = None
    panels: Mapping[str, Panel] = {}
    tools: Content = None
    over: Content = None


class EntryForm(Surface, Generic[E]):
    """Saves and links hold the taps, so they can open only what a reader could have entered.

    That makes ``address`` and the entry's actions a stored format: they keep their meaning.
    """

    is_finished = False

    def __init__(self, style: Path, entry: E, address: str, *more_styles: Path) -> None:
        super().__init__(style, *more_styles)
        self.entries, self.frame = [entry], Frame(self, "form")
        self.asking = Asking(self, address.partition("-")[0])
        self._taps: list[list[str]] = []
        self._is_begun = False
        self.saves = Saves(self, self, address, "What you entered")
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
            entry = entry.edit(*split(tap))
        if entry != self.entry:
            self.entries.append(entry)
            self._taps.append(taps)
            self._is_begun = True
        if len(self._taps) > 2 * _UNDOS:
            oldest = self.entries[-_UNDOS - 1]
            kept = [] if oldest == self.entries[0] else [oldest]
            self.entries[1:-_UNDOS], self._taps[:-_UNDOS] = kept, [old.taps() for old in kept]

    def save(self) -> object:
        """Write the taps, grouped as undo takes them back."""
        return {"taps": list(self._taps)} if self._is_begun else None

    def restore(self, data: object) -> None:
        """Open a save or a link."""
        groups = formats.need(data, "taps", list)
        checked = [formats.need_list({"taps": group}, "taps", str) for group in groups]
        self.entries, self._taps, self._is_begun = self.entries[:1], [], True
        for taps in checked:
            self._add(taps)
        self.entered()

    def describe(self, data: object) -> str:
        """Name a saved entry."""
        groups = formats.need_list(data, "taps", list)
        return f"An entry of {plural(sum(map(len, groups)), 'tap')}"

    def link_choices(self) -> list[Link]:
        """List the one link, which holds the entry and none of its history."""
        warning = "The link shows all that is entered here."
        return [Link("Share", warning, lambda: {"taps": [self.entry.taps()]})]

    def draw_entry(self) -> Screenful:
        """Draw the entry, and what follows from it."""
        raise NotImplementedError

    def draw(self) -> Content:
        prompt, board, strip, panels, tools, over = self.draw_entry()
        undo = tool("undo", "Undo", "undo", able=len(self.entries) > 1)
        return self.frame.draw(
            board=felt(prompt, board, over),
            strip=strip,
            tools=(undo, tools, self.asking.draw_tool(), self.links.draw_tool()),
            panels={**panels, "share": self.links.panel},
            over="share" if self.links.is_sharing else "",
        )
