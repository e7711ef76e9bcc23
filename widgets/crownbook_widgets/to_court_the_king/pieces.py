"""The cards as pictures: a portrait, the cost and the power."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.words.names import ABILITIES, NAMES, PRICES, TIERS

from ..kit.art import symbols
from ..kit.markup import Html, grid, html, tag
from .portraits import portrait

STYLE = Path(__file__).with_name("court.css")
Row = tuple[int | str, ...]
_A, _B, _C, _ANY = ("a",), ("b",), ("c",), ("blank",)
_GAP = (" ",)
# Each cost as a picture and in a word or two. Dice with the same mark show the same face.
_COSTS: dict[str, tuple[Row, str]] = {
    "fool": (_ANY, "anything"),
    "charlatan": (("again",), "flip a Fool"),
    "farmer": (_A * 2, "pair"),
    "serving_maid": ((1, 3, 5), "all odd"),
    "philosopher": ((2, 4, 6), "all even"),
    "laborer": (("15+",), "total"),
    "guard": (_A * 3, "3 of a kind"),
    "hunter": (_A * 4, "4 of a kind"),
    "astronomer": (_A * 2 + _GAP + _B * 2, "two pairs"),
    "merchant": (("20+",), "total"),
    "noblewoman": (_A * 3 + _GAP + _B * 2, "triple, pair"),
    "pawn_broker": (("30+",), "total"),
    "knight": (_A * 5, "5 of a kind"),
    "magician": ((1, 2, 3, 4, 5), "run of five"),
    "alchemist": ((1, 2, 3, 4, 5, 6), "run of six"),
    "bishop": (_A * 2 + _B * 2 + _C * 2, "three pairs"),
    "nobleman": (_A * 3 + _GAP + _B * 3, "two triples"),
    "general": (_A * 6, "6 of a kind"),
    "queen": (("crown",), "with the King"),
    "king": (_A * 7, "7 of a kind"),
}
_POWERS: dict[str, Row] = {
    "fool": ("blank", "again"),
    "serving_maid": ("blank", "+1…3 "),
    "philosopher": ("blank", "swap", "blank"),
    "astronomer": ("blank", "to", "kept"),
    "merchant": (*_ANY * 3, "again"),
    "noblewoman": (*_ANY * 3, "+1"),
    "magician": ("blank", "to", "any"),
    "alchemist": ("blank", "swap", "blank", "swap", "blank"),
    "nobleman": (*_ANY * 3, "+2"),
    "queen": ("plus", "any"),
    "king": ("crown",),
}


def _power(card: str) -> Row:
    return _POWERS.get(card) or ("plus", *CARDS[card].adds, *["new"] * CARDS[card].bonus)


def describe(card: str) -> str:
    """Say what a card costs and does."""
    return f"{NAMES[card]}. Cost: {PRICES[card]}. Power: {ABILITIES[card]}."


def look(card: str) -> str:
    """Give the classes of a card's frame."""
    return f"tck-card.is-tier-{CARDS[card].tier}"


@cache
def face(card: str, *, priced: bool = True) -> Html:
    """Draw what is printed on a card. One already owned needs no price."""
    picture, words = _COSTS[card]
    tier = tag("span.tck-tier", TIERS[CARDS[card].tier])
    return html(
        tag("span.tck-name", NAMES[card]),
        tag("span.tck-picture", portrait(card), tier if priced else None),
        tag("span.tck-cost", symbols(picture), tag("span", words)) if priced else None,
        tag("span.tck-power", symbols(_power(card))),
    )


@cache
def token(card: str) -> Html:
    """Draw a card very small, for a seat."""
    return tag(f"span.tck-token.is-tier-{CARDS[card].tier}", portrait(card), title=describe(card))


@cache
def card_texts() -> Html:
    """Tabulate what every card costs and does."""
    rows = (((token(card), " ", NAMES[card]), PRICES[card], ABILITIES[card]) for card in CARDS)
    return grid(("Card", "Cost", "Power"), rows)


def hand_of(cards: Sequence[Html], label: str, otherwise: str, place: str | None = None) -> Html:
    """Lay a player's cards out, in two rows where one is too short."""
    return tag(
        "div.tck-hand",
        cards or tag("p", otherwise),
        role="group",
        aria_label=label,
        style=f"--cards:{len(cards)};--half:{(len(cards) + 1) // 2}",
        data_place=place,
    )
