"""The part that fits a board, its odds and its tools into one screen, with sheets over them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from .art import icon
from .markup import Content, Html, button, states, tag
from .part import Host, Part


class Panel(NamedTuple):
    """What a sheet holds. It is drawn only when it may be on show.

    A wide screen always shows one that is ``docked``, beside the board. Its button sends ``close``.
    """

    title: str
    draw: Callable[[], Content]
    docked: bool = False
    close: str = "keep:sheet:"


def tool(action: str, label: str, sign: str, look: str = "", **attributes: Any) -> Html:
    """Write a button for the bar."""
    return button(action, icon(sign), tag("span", label), look=f"cb-tool{look}", **attributes)


def opens(name: str) -> str:
    """Give the action of a button that opens a sheet."""
    return f"keep:sheet:{name}"


class Frame(Part):
    """``sheet`` names the one that is open, if any is."""

    def __init__(self, host: Host, kind: str) -> None:
        super().__init__(host)
        self._kind, self.sheet = kind, ""
        host.parts.append(self)

    def act(self, verb: str, detail: str) -> None:
        if verb == "sheet":
            self.sheet = "" if detail == self.sheet else detail
        elif verb == "share":
            self.sheet = ""

    def tool(self, name: str, label: str, sign: str, look: str = "") -> Html:
        """Write a button for the bar that opens a sheet."""
        return tool(opens(name), label, sign, look, aria_expanded=str(self.sheet == name).lower())

    def draw(
        self,
        *,
        head: Content = None,
        board: Html,
        strip: Content,
        tools: Content,
        panels: Mapping[str, Panel],
        over: str = "",
    ) -> Html:
        """Lay the screen out. The panel named ``over`` is open, whatever the reader has chosen."""
        shown = over or self.sheet
        docked = [_sheet(name, p, is_open=name == shown) for name, p in panels.items() if p.docked]
        loose = panels.get(shown)
        return tag(
            f"div.cb-frame.is-{self._kind}{states(bare=not (strip or docked))}",
            head and tag("div.cb-head", head),
            board,
            _sheet(shown, loose, is_open=True) if loose and not loose.docked else None,
            strip,
            tag("div.cb-side", docked) if docked else None,
            tag("div.cb-bar", tools),
        )


def felt(prompt: Content, board: Content, *over: Content, look: str = "", **more: Any) -> Html:
    """Draw a board under the line that says what to do, with anything that lies ``over`` them."""
    return tag(
        f"div.cb-main.cb-felt{look}",
        tag("div.cb-prompt", tag("p", prompt)),
        tag("div.cb-board", board),
        over,
        data_part="board",
        **more,
    )


def message(content: Content, look: str = "", **attributes: Any) -> Content:
    """Lay a notice over the prompt."""
    return content and tag(f"div.cb-message{look}", content, **attributes)


def _sheet(name: str, panel: Panel, *, is_open: bool) -> Html:
    close = button(panel.close, icon("close"), look="cb-close", aria_label="Close")
    return tag(
        f"section.cb-sheet{states(open=is_open, docked=panel.docked)}",
        tag("div.cb-heading", tag("b", panel.title), close),
        tag("div.cb-inside", panel.draw(), tabindex=0, role="group", aria_label=panel.title),
        data_key=name,
        data_part=name if name in {"coach", "log"} else None,
        tabindex=-1,
    )
