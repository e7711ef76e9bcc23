"""The rules page's sheets: set-up, cards, missions and a summary."""

from collections.abc import Iterator
from pathlib import Path

from crownbook_engine.courtisans.model.missions import COLOURS
from crownbook_engine.courtisans.model.pieces import (
    COPIES,
    DECK,
    HAND,
    SIX,
    TURNS_EACH,
    WEIGHT,
    card_of,
    removed,
)
from crownbook_engine.courtisans.words.names import (
    FAMILIES,
    ITALIAN_FAMILIES,
    ITALIAN_ROLES,
    MISSION_TEXTS,
    MISSION_TITLES,
    ROLES,
)

from ..kit.actions import pick
from ..kit.markup import Content, Html, button, grid, tag
from ..kit.surface import Surface
from ..teach.reference import Answer, Sheet, one_sheet
from .pieces import STYLE, badge, large_face, mission_card, seal

_DOES = (
    "Nothing special.",
    "Weighs 2, wherever it lies.",
    "Cannot be eliminated.",
    "Lies face down until the end.",
    "May eliminate one other card in its area.",
)
_ROLE_RULES = (["COU-8"], ["COU-8"], ["COU-13"], ["COU-9", "COU-10"], ["COU-11", "COU-12"])
_IN_SHORT = (
    ("Deal", "three cards, a white mission and a blue mission to each player."),
    ("Play", "all three cards: one to the Queen’s table, one to yourself and one to a rival."),
    ("At the table", "a card goes above or below the mat, in its family’s column."),
    ("Draw", "three more, until the pile is gone. Everyone gets the same number of turns."),
    ("Turn up", "the Spies. Heavier above is esteemed, heavier below disgraced, level neutral."),
    ("Score", "your esteemed weight, less your disgraced weight, and 3 for each mission met."),
)


def _set_up() -> Html:
    rows = (
        map(str, (n, removed(n), len(DECK) - removed(n) - HAND * n, turns))
        for n, turns in TURNS_EACH.items()
    )
    return grid(("Players", "Boxed unseen", "Pile after the deal", "Turns each"), rows)


def _roles() -> Html:
    rows = (
        (
            (tag("span.cou-seal", badge(role)), f" {name} ", tag("i", italian, lang="it")),
            str(COPIES[role]),
            does,
        )
        for role, (name, italian, does) in enumerate(zip(ROLES, ITALIAN_ROLES, _DOES, strict=True))
    )
    return tag("div.cou-roles", grid(("Role", "Per family", "What it does"), rows))


def set_up() -> Sheet:
    """Show the set-up for each number of players."""
    return Sheet(_set_up())


def roles() -> Sheet:
    """Show the families and the roles, each with both of its names."""
    families = (
        tag("span", seal(f), f" {FAMILIES[f]} ", tag("i", ITALIAN_FAMILIES[f], lang="it"))
        for f in SIX
    )
    return Sheet(tag("div.cou-families", families), _roles())


def missions() -> Sheet:
    """Show all twenty missions."""
    return Sheet(
        tag("div.cou-all-missions", map(mission_card, colour), role="group", aria_label=label)
        for label, colour in zip(("White missions", "Blue missions"), COLOURS, strict=True)
    )


def answers() -> Iterator[Answer]:
    """List what a question can find beside the rules: set-up, the cards and the missions."""
    asked = "How many turns does each player get? How long is a game? Quanti turni si giocano?"
    yield Answer("Set-up", "Cards and turns", _set_up(), ["COU-1"], "set-up", asked=asked)
    for role, name in enumerate(ROLES):
        italian, copies = ITALIAN_ROLES[role], f"Each family has {COPIES[role]}."
        text = tag("p", tag("i", italian, lang="it"), f". {_DOES[role]} {copies}")
        asked = f"How many {name} cards are there in the deck?"
        yield Answer("Card", name, text, _ROLE_RULES[role], "the-cards", italian, asked)
    both = list(zip(FAMILIES, ITALIAN_FAMILIES, strict=True))
    text = tag("p", ", ".join(f"{name} ({italian})" for name, italian in both), ".")
    names = ", ".join(name for pair in both for name in pair)
    asked = "What are the families? How many families are there? Quali sono le famiglie?"
    yield Answer("Cards", "The six families", text, ["COU-17"], "the-cards", names, asked)
    for title, words in zip(MISSION_TITLES, MISSION_TEXTS, strict=True):
        yield Answer("Card", f"Mission: {title}", tag("p", words), ["COU-19"], "the-missions")


def summary() -> Sheet:
    """Sum the game up."""
    return one_sheet("Courtisans", _IN_SHORT, _set_up(), _roles())


class Gallery(Surface):
    """Lays out one family's cards at a time."""

    def __init__(self) -> None:
        super().__init__(STYLE, Path(__file__).with_name("reference.css"))
        self.family = 0
        self.show()

    def act(self, verb: str, detail: str) -> None:
        if verb == "family" and (family := pick(detail, SIX)) is not None:
            self.family = family
            self.announcement = f"The {FAMILIES[self.family]} family."

    def draw(self) -> Content:
        chips = (
            button(
                f"family:{f}", seal(f), " ", FAMILIES[f], look="cb-chip", pressed=f == self.family
            )
            for f in SIX
        )
        cards = (
            tag("div", large_face(card), tag("span", f"{copies} cards, weight {WEIGHT[card]}"))
            for role, copies in enumerate(COPIES)
            for card in [card_of(self.family, role)]
        )
        return tag("div.cb-felt", tag("div.cb-row", chips), tag("div.cou-gallery", cards))
