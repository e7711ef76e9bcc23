"""A surface that keeps things in the reader's browser, and can be opened by a link."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import traitlets

from . import formats
from .markup import Content, Html, button, notice, tag
from .surface import Surface

Restore = Callable[[Any], None]
"""Takes stored data on. If it cannot, it changes nothing and raises a ``ValueError``."""

_MOST_ASIDE = 5
_UNSAVED = "This browser is not keeping your place: its storage is blocked or full. Play goes on."
_ADDRESSED: dict[str, "Keeping"] = {}


@dataclass
class _Shelf:
    what: str
    restore: Restore
    save: Callable[[], object] | None
    shared: bool
    text: str | None = None
    is_read: bool = False
    problem: str = ""


class Offer(NamedTuple):
    """A link that can be made: its button's ``label``, what it gives away, and its data."""

    label: str
    warning: str
    data: Callable[[], object]


class Keeping(Surface):
    """Nothing is written before the browser's copy is read, nor over one that cannot be read."""

    shelves = traitlets.List(traitlets.Unicode()).tag(sync=True)
    address = traitlets.Unicode().tag(sync=True)

    def __init__(self, *styles: Path) -> None:
        super().__init__(*styles)
        self._shelves: dict[str, _Shelf] = {}
        self._open: Restore | None = None
        self._aside: list[object] = []
        self._word = ""
        self._warned = self._sharing = False
        self._link = self._label = ""

    def keep(
        self,
        key: str,
        what: str,
        restore: Restore,
        save: Callable[[], object] | None = None,
        *,
        shared: bool = False,
    ) -> None:
        """Store ``save()`` under a key whenever it changes, and ``restore`` it on the next visit.

        ``save`` gives plain JSON data, or ``None`` for nothing. A ``shared`` key is also restored
        whenever another widget or tab writes it, with ``None`` if it was cleared.
        """
        self._shelves[key] = _Shelf(what, restore, save, shared)
        self.shelves = list(self._shelves)

    def open_by_link(self, address: str, restore: Restore) -> None:
        """Answer to a name in links. What is kept under that same key is first set aside."""
        self.address, self._open = address, restore
        _ADDRESSED.pop(address, None)
        _ADDRESSED[address] = self

    def offers(self) -> list[Offer]:
        """List the links that can be made to what is on show."""
        return []

    def touch(self, action: str) -> None:
        verb, _, detail = action.partition(":")
        if verb != "keep":
            self._sharing, self._link = False, ""
            super().touch(action)
            return
        with self.reacting():
            self._command(*detail.partition(":")[::2])

    def _command(self, verb: str, detail: str) -> None:
        offers = self.offers()
        if verb == "share":
            self._sharing, self._link = not self._sharing, ""
            if self._sharing and len(offers) == 1:
                self._make_link(offers[0])
        elif verb == "link" and detail in map(str, range(len(offers))):
            self._make_link(offers[int(detail)])
        elif verb == "back" and self._aside and self._open:
            try:
                self._open(self._aside[-1])
                self._aside.pop()
            except ValueError as problem:
                self._tell_reader(f"What was set aside cannot be opened. {problem}")
        elif verb == "forget":
            self._aside = []
        elif verb == "discard" and detail in self._shelves:
            self._shelves[detail].problem = ""
        elif verb == "close":
            self._word = ""

    def _make_link(self, offer: Offer) -> None:
        self._link, self._label = formats.write_link(self.address, offer.data()), offer.label
        self.announcement = f"The link is ready. {offer.warning}"
        if len(self._link) > formats.MAX_LINK:
            self._sharing, self._link = False, ""
            self._tell_reader("That is too much for a link. Start afresh, and enter it again.")

    def _tell_reader(self, words: str) -> None:
        self._word = self.announcement = words

    def hear(self, message: object) -> None:
        match message:
            case {"found": dict(found), "link": str(link)}:
                self.arrive(found, link)
            case {"unsaved": _}:
                if not self._warned:
                    with self.reacting():
                        self._warn_unsaved()
            case _:
                super().hear(message)

    def _warn_unsaved(self) -> None:
        self._warned = True
        self._tell_reader(_UNSAVED)

    def arrive(self, found: Mapping[str, object], link: str = "") -> None:
        """Take in what the browser has stored, and the link that the page was opened by."""
        news = {}
        for key, shelf in self._shelves.items():
            text = found.get(key)
            if key in found and isinstance(text, str | None):
                if text != shelf.text and (shelf.shared or not shelf.is_read):
                    news[key] = text
                shelf.is_read = True
        is_mine = bool(link) and self._answers(link)
        if news or is_mine:
            with self.reacting():
                for key, text in news.items():
                    self._read_shelf(key, text)
                if is_mine:
                    self._follow(link)
        else:
            self._store()

    def _answers(self, link: str) -> bool:
        """A link that names no widget of the page is refused by the last one."""
        if not self.address:
            return False
        name = formats.link_target(link)
        is_last = _ADDRESSED[next(reversed(_ADDRESSED))] is self
        return name == self.address or (name not in _ADDRESSED and is_last)

    def _read_shelf(self, key: str, text: str | None) -> None:
        shelf = self._shelves[key]
        shelf.text, shelf.problem = text, ""
        try:
            save = {} if text is None else formats.read_save(text)
            aside = formats.need(save, "aside", list, [])
            if shelf.shared or save.get("data") is not None:
                shelf.restore(save.get("data"))
        except ValueError as problem:
            shelf.problem = self.announcement = f"{shelf.what} could not be opened. {problem}"
        else:
            self._aside = aside if key == self.address else self._aside

    def _follow(self, link: str) -> None:
        assert self._open
        shelf = self._shelves.get(self.address)
        own = shelf.save() if shelf and shelf.save else None
        self._word = ""
        try:
            data = formats.read_link(link)
            if formats.link_target(link) != self.address:
                raise ValueError("It is for something that is not on this page.")
            if own is not None and own not in self._aside and len(self._aside) >= _MOST_ASIDE:
                raise ValueError("Too much is set aside here. Forget that, then open it again.")
            self._open(data)
        except ValueError as problem:
            self._tell_reader(f"This link could not be opened. {problem} Nothing was changed.")
            self.send({"linked": True, "spent": False})
            return
        if own is not None and own not in self._aside:
            self._aside.append(own)
        self.announcement = "The link is open."
        self.send({"linked": True, "spent": shelf is not None})

    def show(self) -> None:
        self._store()
        super().show()

    def _store(self) -> None:
        for key, shelf in self._shelves.items():
            if shelf.save is None or not shelf.is_read or shelf.problem:
                continue
            data, aside = shelf.save(), self._aside if key == self.address else []
            save = {"data": data} | ({"aside": aside} if aside else {})
            text = formats.write_save(save) if data is not None or aside else None
            if text and len(text) > formats.MAX_SAVE:
                if not self._warned:
                    self._warn_unsaved()
            elif text != shelf.text:
                shelf.text = text
                self.send({"store": key, "text": text})

    def preface(self) -> Content:
        notices = [
            notice(
                "bad",
                tag("p", shelf.problem, " It is left as it is, and nothing is saved over it."),
                button(f"keep:discard:{key}", "Discard it") if shelf.save else None,
            )
            for key, shelf in self._shelves.items()
            if shelf.problem
        ]
        if self._word:
            notices.append(notice("bad", tag("p", self._word), button("keep:close", "Close")))
        if self._aside:
            choices = button("keep:back", "Go back to it"), " ", button("keep:forget", "Forget it")
            words = "You opened a link, so what you had here is set aside."
            notices.append(notice("hint", tag("p", words), choices))
        return tag("div.cb-preface", notices) if notices else None

    def draw_share_button(self, label: str = "Share") -> Html | None:
        """Draw the button that opens the panel of links."""
        if not self.address:
            return None
        return button("keep:share", label, aria_expanded=str(self._sharing).lower())

    def draw_share_panel(self) -> Content:
        """Draw the links, if they were asked for. One with secrets is made only on request."""
        if not self._sharing:
            return None
        offers = self.offers()
        choices = (
            tag(
                "div.cb-choice",
                tag(
                    "div",
                    button(
                        f"keep:link:{at}",
                        offer.label,
                        look="cb-chip",
                        pressed=bool(self._link) and offer.label == self._label,
                    ),
                ),
                tag("p.cb-small", offer.warning),
            )
            for at, offer in enumerate(offers)
        )
        link = tag(
            "div.cb-field",
            tag("input", readonly=True, data_link=self._link, aria_label="The link"),
            tag("button.cb-button", "Copy", type="button", data_copy=True),
        )
        return tag(
            "section.cb-panel.cb-share",
            choices if len(offers) > 1 else tag("p.cb-small", offers[0].warning),
            link if self._link else None,
            data_key="share",
        )
