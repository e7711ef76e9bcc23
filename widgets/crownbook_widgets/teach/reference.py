"""Parts of every game's rules page, drawn from the engine's own texts."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from crownbook_engine.core.registry import Game
from crownbook_engine.core.rulebook import Rulebook, Ruling, Term

from ..kit.asking import Asking
from ..kit.markup import Content, Html, grid, html, tag
from ..kit.surface import Surface


class Answer(NamedTuple):
    """Something that a question can find: a rule, a ruling, a card or a table.

    It gives or bears on its ``rules``, and lies at ``anchor`` on the rules page. It is also found
    by its other ``names``, between commas, and by the questions that are ``asked`` about it.
    """

    label: str
    title: str
    body: Content
    rules: Sequence[str]
    anchor: str
    names: str = ""
    asked: str = ""


class RulesBox(Surface):
    """The box on a rules page."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self.asking = Asking(self, game)
        self.show()

    def draw(self) -> Content:
        return tag("div.cb-panel", self.asking.draw_box())


class Sheet:
    """Fixed HTML for a page. It needs no Python once drawn, and site search can read it."""

    def __init__(self, *content: Content) -> None:
        self._html = str(tag("div.cb", html(content)))

    def _repr_html_(self) -> str:
        return self._html


def words_of(game: Game, module: str) -> Any:
    """Import one of a game's ``words`` that its tables have no use for, and so do not load."""
    return import_module(f"{game.tell.__module__.rpartition('.')[0]}.{module}")


def _numbered(label: str, lead: str, text: Content) -> Html:
    link = tag("a.cb-rule-id", label, href=f"#{label.lower()}")
    return tag("div.cb-rule", link, tag("p", tag("b", f"{lead} "), text), id=label.lower())


def numbered_rules(rulebook: Rulebook, first: int, last: int) -> Sheet:
    """List a run of the rules, each under its own link."""
    rules = list(rulebook)[first - 1 : last]
    return Sheet(_numbered(rule.id, f"{rule.title}.", rule.text) for rule in rules)


def with_basis(ruling: Ruling) -> Html:
    """Write a ruling's answer, with its basis in italics."""
    parts = enumerate(ruling.answer.split("*"))
    return html(tag("i", part) if at % 2 else part for at, part in parts)


def numbered_rulings(rulings: Iterable[Ruling]) -> Sheet:
    """List the rulings, each under its own link."""
    numbered = enumerate(rulings, 1)
    return Sheet(_numbered(f"R{n}", each.question, with_basis(each)) for n, each in numbered)


def glossary(terms: Iterable[Term]) -> Sheet:
    """Tabulate the Italian words and their English."""
    rows = ((tag("i", term.italian, lang="it"), term.english) for term in terms)
    return Sheet(tag("div.cb-glossary", grid(("Italian", "English"), rows)))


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
