"""Parts of every game's rules page, drawn from the engine's own texts."""

from collections.abc import Iterable

from crownbook_engine.core.rulebook import Rulebook

from ..kit.markup import Content, html, tag


class Sheet:
    """Fixed HTML for a page. It needs no Python once drawn, and site search can read it."""

    def __init__(self, *content: Content) -> None:
        self._html = str(tag("div.cb", html(content)))

    def _repr_html_(self) -> str:
        return self._html


def numbered_rules(rulebook: Rulebook, first: int, last: int) -> Sheet:
    """List a run of the rules, each under its own link."""
    items = (
        tag(
            "div.cb-rule",
            tag("a.cb-rule-id", rule.id, href=f"#{rule.id.lower()}"),
            tag("p", tag("b", f"{rule.title}. "), rule.text),
            id=rule.id.lower(),
        )
        for rule in list(rulebook)[first - 1 : last]
    )
    return Sheet(items)


def one_sheet(title: str, steps: Iterable[tuple[str, str]], *more: Content) -> Sheet:
    """Put a whole game on one sheet, which is all that its page prints."""
    return Sheet(
        tag(
            "div.cb-panel.cb-printed",
            tag("div.cb-heading", tag("b", f"{title} on one sheet")),
            tag("ol", (tag("li", tag("b", lead), " ", rest) for lead, rest in steps)),
            more,
        )
    )
