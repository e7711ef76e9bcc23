"""The part that lets a reader ask a game's rules. The page finds the answers, and shows them."""

from importlib import import_module

from crownbook_engine import GAMES

from .art import icon
from .markup import Content, Html, tag
from .part import Host, Part

_LABEL = "Ask the rules"


class Asking(Part):
    """A widget that stands ``alone``, in someone's own notebook, has no pages to link to."""

    def __init__(self, host: Host, game: str, *, alone: bool = False) -> None:
        super().__init__(host)
        self._game, self._alone = game, alone
        host.parts.append(self)

    def hear(self, message: object) -> None:
        """Send a file that the page wants. A built site has them ready, and never asks."""
        match message:
            case {"lookup": str(name)} if name in {"lookup.js", f"lookup-{self._game}.json"}:
                files = import_module("crownbook_widgets.lookup.files")
                text = files.script() if name == "lookup.js" else files.data(self._game)
                self.host.send({"lookup": name, "text": text})

    def draw_box(self, *beside: Content) -> Html:
        """Draw the field, with room for its answers."""
        field = tag(
            "input",
            type="search",
            placeholder="Your own words, in English or Italian",
            autocomplete="off",
            enterkeyhint="search",
            data_value="",
        )
        return tag(
            "div.cb-lookup",
            tag("div.cb-field", tag("label", tag("b", _LABEL), field), beside),
            tag("p", role="status"),
            tag("div.cb-answers"),
            role="search",
            aria_label=_LABEL,
            data_ask=self._game,
            data_alone=self._alone,
        )

    def draw_tool(self) -> Content:
        """Draw the button for a table's bar, and the box that it opens over the page."""
        if self._game not in GAMES:
            return None
        words = icon("ask"), tag("span", "Rules")
        close = tag("button.cb-close", icon("close"), type="button", aria_label="Close")
        return (
            tag("button.cb-tool", words, type="button", aria_haspopup="dialog", data_ask_over=True),
            tag("template", self.draw_box(close)),
        )
