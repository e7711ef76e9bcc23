"""The part of a widget that makes links to what is on show, and opens them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from . import formats
from .actions import pick
from .frame import Panel, tool
from .markup import Content, Html, button, tag
from .part import Host, Part

_ON_THE_PAGE: dict[str, "Links"] = {}


class Link(NamedTuple):
    """A link that can be made: its button's ``label``, what it gives away, and its data."""

    label: str
    warning: str
    data: Callable[[], object]


class Links(Part):
    """It does nothing until it is given an address."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.choices: Callable[[], Sequence[Link]] = list
        self._open: Callable[[Any], None] = lambda _: None
        self._is_saved = self._is_main = self.is_sharing = False
        self._text = self._label = ""

    def answer_to(
        self,
        address: str,
        open_at: Callable[[Any], None],
        choices: Callable[[], Sequence[Link]],
        *,
        is_saved: bool = False,
        is_main: bool = True,
    ) -> None:
        """Take a name in links. If ``open_at`` cannot open some data, it raises a ``ValueError``.

        If what a link opens ``is_saved``, the link leaves the address bar, so that a reload
        goes to the save. A stray link is refused by the page's last widget that ``is_main``.
        """
        self.host.address, self._open, self.choices = address, open_at, choices
        self._is_saved, self._is_main = is_saved, is_main
        _ON_THE_PAGE.pop(address, None)
        _ON_THE_PAGE[address] = self

    def act(self, verb: str, detail: str) -> None:
        choices, self._text = self.choices() if verb else (), ""
        at = pick(detail, range(len(choices)))
        if verb == "share":
            self.is_sharing = bool(choices) and not self.is_sharing
            if self.is_sharing and len(choices) == 1:
                self._make(choices[0])
        elif verb == "link" and self.is_sharing and at is not None:
            self._make(choices[at])
        else:
            self.is_sharing = False

    def _make(self, link: Link) -> None:
        self._text, self._label = formats.write_link(self.host.address, link.data()), link.label
        self.host.announcement = f"The link is ready. {link.warning}"
        if len(self._text) > formats.MAX_LINK:
            self.is_sharing, self._text = False, ""
            self.warn("That is too much for a link.")

    def hear(self, message: object) -> None:
        match message:
            case {"link": str(link)} if link and self._answers(link):
                with self.host.reacting():
                    self._follow(link)

    def _answers(self, link: str) -> bool:
        if not self.host.address:
            return False
        name = formats.link_target(link)
        is_last = [each for each in _ON_THE_PAGE.values() if each._is_main][-1:] == [self]
        return name == self.host.address or (name not in _ON_THE_PAGE and is_last)

    def _follow(self, link: str) -> None:
        self.host.warning, self.is_sharing = "", False
        try:
            data = formats.read_link(link)
            if formats.link_target(link) != self.host.address:
                raise ValueError("It is for something that is not on this page.")
            self._open(data)
        except ValueError as problem:
            self.warn(f"This link could not be opened. {problem} Nothing was changed.")
            self.host.send({"linked": True, "spent": False})
        else:
            self.host.announcement = "The link is open."
            self.host.send({"linked": True, "spent": self._is_saved})

    def drawing(self) -> None:
        if self.is_sharing and not self.choices():
            self.is_sharing, self._text = False, ""

    def draw_button(self, label: str) -> Html:
        """Draw the button that opens the panel of links."""
        return button("keep:share", label, aria_expanded=str(self.is_sharing).lower())

    def draw_tool(self) -> Html:
        """Draw that button for a frame's bar."""
        is_open = str(self.is_sharing).lower()
        return tool(
            "keep:share", "Share", "share", able=bool(self.choices()), aria_expanded=is_open
        )

    def draw_panel(self) -> Content:
        """Draw the links, if they were asked for. One with secrets is made only on request."""
        if not self.is_sharing:
            return None
        links = self.choices()
        choices = (
            tag(
                "div.cb-choice",
                tag(
                    "div",
                    button(
                        f"keep:link:{at}",
                        link.label,
                        look="cb-chip",
                        pressed=bool(self._text) and link.label == self._label,
                    ),
                ),
                tag("p.cb-small", link.warning),
            )
            for at, link in enumerate(links)
        )
        made = tag(
            "div.cb-field",
            tag("input", readonly=True, data_link=self._text, aria_label="The link"),
            tag("button.cb-button", "Copy", type="button", data_copy=True),
        )
        return tag(
            "div.cb-share",
            choices if len(links) > 1 else tag("p.cb-small", links[0].warning),
            made if self._text else None,
            data_key="share",
        )

    @property
    def panel(self) -> Panel:
        """The links, as a sheet."""
        return Panel("Share", self.draw_panel, close="keep:share")

    def draw_both(self, label: str) -> Html:
        """Draw the button above its panel, to stand beneath a picture."""
        share = tag("div.cb-row", self.draw_button(label))
        return tag("div.cb-afterword", share, self.draw_panel())
