"""The part of a widget that saves its game, and sets a game aside rather than lose it."""

from collections.abc import Sequence
from itertools import accumulate
from secrets import token_hex
from typing import Any, NamedTuple, Protocol, Self

from . import formats
from .formats import need
from .links import Link
from .markup import Content, ask_first, button, fold, notice, tag
from .part import Part
from .storage import Contents
from .surface import Surface

ASIDE = "-aside"
FINISHED_KEPT = 20
_FINISHED_ROOM = 140_000
"""In characters. It leaves room under the same key for games that are unfinished."""


class Savable(Protocol):
    """A widget that shows one game, or one entry, at a time."""

    @property
    def is_finished(self) -> bool:
        """Whether the game on show is over."""

    def save(self) -> object:
        """Write it as plain JSON data; or ``None``, while it is what the page opened with."""

    def restore(self, data: Any) -> None:
        """Show what a save or a link holds; or change nothing, and raise a ``ValueError``."""

    def describe(self, data: Any) -> str:
        """Name a save in a few words, without opening it. It may raise a ``ValueError``."""

    def link_choices(self) -> Sequence[Link]:
        """List the links that can be made to what is on show."""


class Save(NamedTuple):
    """One game. Its ``id`` lasts, and its ``revision`` is new with each change.

    ``link`` fingerprints the link that opened it, until the reader makes it their own.
    """

    id: str
    revision: str
    data: object
    finished: bool = False
    link: str = ""

    @classmethod
    def read(cls, stored: object) -> Self:
        """Read one. Format 1 has only data, so every tab derives the same id from that."""
        data = (
            need(stored, "data", dict) if isinstance(stored, dict) and "data" in stored else stored
        )
        name = need(stored, "id", str, formats.fingerprint(data))
        return cls(
            name,
            need(stored, "revision", str, name),
            data,
            need(stored, "finished", bool, False),
            need(stored, "link", str, ""),
        )


def trimmed(saves: Sequence[Save]) -> list[Save]:
    """Drop the oldest finished games, beyond those that are kept."""
    finished = [save for save in reversed(saves) if save.finished]
    sizes = accumulate(len(formats.write_json(save.data)) for save in finished[:FINISHED_KEPT])
    stale = {save.id for save in finished[sum(size <= _FINISHED_ROOM for size in sizes) :]}
    return [save for save in saves if save.id not in stale]


class Saves(Part):
    """``key`` holds the game that was played last, in any tab, and a second key all the others.

    Whoever writes a different game over that one first sets it aside. Two tabs that show the
    same game follow each other; the one that did not make the last change ``is_following``.
    With no key, games are set aside only for as long as the widget lasts.
    """

    def __init__(self, host: Surface, game: Savable, key: str, what: str) -> None:
        super().__init__(host)
        self.keys, self.what = tuple[str, ...]([key, key + ASIDE]), what
        self.is_following = False
        self._game = game
        self._latest: Save | None = None
        self._aside: list[Save] = []
        self._mine: Save | None = None
        self._revisions: set[str] = set()
        self._shown: object = None
        self._id = self._link = self._left = self._doomed = ""
        self._was_touched = False
        host.parts.append(self)
        if key:
            host.storage.add(self)
            host.links.answer_to(key, self._open_link, game.link_choices, is_saved=True)

    def _all(self) -> dict[str, Save]:
        """Every game, by id, the latest last."""
        latest = [self._latest] if self._latest else []
        others = [save for save in self._aside if not latest or save.id != latest[0].id]
        return {save.id: save for save in others + latest}

    def read(self, contents: Contents) -> None:
        """Take on what is stored, or raise a ``ValueError``."""
        first, second = (contents[key] for key in self.keys)
        latest = None if first.get("data") is None else Save.read(first)
        aside = [Save.read(s) for part in (first, second) for s in need(part, "aside", list, [])]
        stored = next((s for s in [latest, *aside] if s and s.id == self._id), None)
        if latest and self._game.save() is None:
            self._open(latest)
        elif stored and stored.revision not in self._revisions:
            was_following, self.is_following = self.is_following, True
            try:
                self._open(stored)
            except ValueError:
                self.is_following = was_following
                raise
        self._latest, self._aside = latest, list({save.id: save for save in aside}.values())
        if self._mine and self._all().get(self._id) != self._mine:
            self._put(self._mine)

    def _open(self, save: Save) -> None:
        self._game.restore(save.data)
        self._id, self._link, self._mine, self._shown = save.id, save.link, save, self._game.save()
        self._revisions = {save.revision}

    def _put(self, save: Save) -> None:
        if self._latest is None or self._latest.id != save.id:
            self._aside = trimmed([other for other in self._all().values() if other.id != save.id])
        self._latest = self._mine = save

    def _note_change(self) -> None:
        was_touched, self._was_touched = self._was_touched, False
        if (data := self._game.save()) is None or data == self._shown:
            return
        self._id, self._shown = self._id or token_hex(4), data
        if was_touched:
            self._link = ""
        revision = token_hex(4)
        self._revisions.add(revision)
        self._put(Save(self._id, revision, data, self._game.is_finished, self._link))

    def write(self) -> Contents:
        """Say what should be stored. What is set aside is written first."""
        self._note_change()
        aside = {"aside": [save._asdict() for save in self._aside]} if self._aside else {}
        return {self.keys[1]: aside, self.keys[0]: self._latest._asdict() if self._latest else {}}

    def begin_anew(self, *, is_blank: bool = False) -> None:
        """Set the game on show aside, as another is about to begin, unless nothing is in it."""
        self._note_change()
        if self._link or not is_blank:
            self._leave()

    def branch_off(self) -> None:
        """Set the game on show aside, finished or not, and offer the way back to it."""
        self._note_change()
        left = self._id
        self._leave()
        self._left = left

    def _leave(self) -> None:
        self._left = self._mine.id if self._mine and not self._mine.finished else ""
        self._id, self._link, self._mine, self._shown = "", "", None, None

    def _open_link(self, data: object) -> None:
        self._note_change()
        self.is_following, link = False, formats.fingerprint(data)
        self._game.restore(data)
        same = next((save for save in self._all().values() if save.link == link), None)
        if same is None or same.id != self._id:
            self._leave()
        if same:
            self._id, self._revisions = same.id, {same.revision}
        self._link = link

    def _go_back(self, save: Save) -> None:
        self._note_change()
        left = self._mine
        try:
            self._open(save)
        except ValueError as problem:
            self.warn(f"What was set aside cannot be opened. {problem}")
            return
        self._put(save)
        self._left = left.id if left and not left.finished else ""
        self.host.announcement = f"Back to: {self._describe(save)}."

    def act(self, verb: str, detail: str) -> None:
        doomed, self._doomed = self._doomed, detail if verb == "forget" else ""
        left, self._left = self._left, ""
        self.is_following, self._was_touched = False, not verb
        others = self._others()
        if verb == "back" and (save := others.get(detail or left)):
            self._go_back(save)
        elif verb == "forget-for-good" and doomed in others:
            if self._mine:
                self._put(self._mine)
            self._aside = [save for save in self._aside if save.id != doomed]
            self.host.announcement = "It is forgotten."

    def _others(self) -> dict[str, Save]:
        return {name: save for name, save in self._all().items() if name != self._id}

    def _describe(self, save: Save) -> str:
        try:
            words = self._game.describe(save.data)
        except ValueError:
            words = "Something that cannot be read"
        return words + ", finished" * save.finished + ", from a link" * bool(save.link)

    def preface(self) -> Content:
        if not (left := self._others().get(self._left)):
            return None
        words = tag("p", f"What you had here is set aside: {self._describe(left)}.")
        choices = button("keep:back", "Go back to it"), button("keep:dismiss", "Close")
        return notice("hint", words, tag("div.cb-row", choices))

    def _draw_list(self, title: str, note: str, *, finished: bool) -> Content:
        rows = [
            tag(
                "li",
                tag("span", self._describe(save)),
                None if name == self._doomed else button(f"keep:back:{name}", "Open"),
                ask_first("keep:forget", name, "Forget it", asked=self._doomed),
                data_key=name,
            )
            for name, save in reversed(self._others().items())
            if save.finished == finished
        ]
        return fold(title, tag("ul.cb-saves", rows), tag("p.cb-small", note)) if rows else None

    def afterword(self) -> Content:
        cap = f"The last {FINISHED_KEPT} stay, or fewer if they are very long."
        lists = (
            self._draw_list("Set aside", "Each stays until you forget it.", finished=False),
            self._draw_list("Finished games", cap, finished=True),
        )
        return tag("section.cb-panel.cb-afterword", lists, data_key="saves") if any(lists) else None
