"""Cards, dice, collectors and the score sheet, as every page draws them."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from crownbook_engine.core.events import Event
from crownbook_engine.core.words import plural
from crownbook_engine.crypt.model.cards import DICE, KINDS, Card
from crownbook_engine.crypt.model.flips import of_kind
from crownbook_engine.crypt.model.scoring import Score
from crownbook_engine.crypt.words.names import NAMES, card_name

from ..kit.art import die_face
from ..kit.markup import Content, Html, grid, states, tag
from .portraits import emblem, treasure

STYLE = Path(__file__).with_name("crypt.css")
FORM_STYLE = STYLE.with_name("companion.css")
OFFERS = (
    {"A": "Flip one: reroll a die that just failed.", "B": "First to two: 5 coins. Later: 2."},
    {"A": "Two or more: the best counts twice.", "B": "1 extra coin for each."},
    {"A": "Two or more: each is worth 4.", "B": "Flip one: peek at the face-down cards."},
    {"A": "Two: 2 coins. Three: 4. Four: 8.", "B": "Flip two: take a face-down card."},
    {"A": "Flip two: ready an exhausted die.", "B": "Four or more: 10 coins."},
    {"A": "Highest total: 5 coins.", "B": "Three or more: 7 coins, or 4 if shared."},
)
"""Each side of each collector, in a few words."""


@cache
def die(face: int, look: str = "", seat: int | None = None) -> Html:
    """Draw a die that is only looked at. Face 0 has not been turned to any side.

    One that belongs to a ``seat`` travels.
    """
    return tag(f"span.cb-die{look}", die_face(face) if face else None, **travels(seat))


def travels(seat: int | None) -> dict[str, Any]:
    """Write the attributes by which a seat's die is followed from place to place."""
    return {} if seat is None else {"data_piece": f"die:{seat}", "data_glide": f"die:{seat}"}


def colour(seat: int, solo: bool) -> str:
    """Write the class of a seat's colour. The Ghost is white."""
    return f"is-seat-{4 if solo and seat else seat}"


def rolled(event: Event) -> Content:
    """Draw the dice that an event rolled, with a cross on each that failed."""
    faces, efforts = event.facts["faces"], event.facts["efforts"]
    drawn = [
        die(face, f".is-rolled{states(failed=face < effort)}")
        for face, effort in zip(faces, efforts or faces, strict=False)
    ]
    look = colour(event.seat or 0, event.facts["solo"])
    return tag(f"span.cry-dice.{look}", drawn) if drawn else None


def steps(told: Sequence[tuple[Event, str]]) -> Content:
    """List some events in words, each with the dice that it rolled."""
    lines = [tag("li", rolled(event), tag("span", words)) for event, words in told]
    return tag("ol.cry-steps", lines) if lines else None


@cache
def servants(seat: int, ready: int, spent: int) -> Html:
    """Draw a player's dice: ready ones solid, placed ones as gaps, exhausted ones crossed out."""
    placed = DICE - ready - spent
    label = f"{plural(ready, 'die')} ready, {placed} placed, {spent} exhausted"
    return tag(
        "span.cry-dice",
        tag(
            "span",
            [die(0, ".is-ready", seat)] * ready,
            [tag("i.cb-die.is-gap")] * placed,
            data_place=f"ready:{seat}",
        ),
        tag("span", [die(0, ".is-spent", seat)] * spent, data_place=f"spent:{seat}"),
        role="img",
        aria_label=label,
        title=label,
    )


def card_look(card: Card, name: str) -> str:
    """Write the classes of a card."""
    return f"{name}.is-kind-{card.kind}{states(down=card.face_down, flipped=card.flipped)}"


def card_label(card: Card) -> str:
    """Name a card, and say if its value is a secret of the reader's or it has been flipped."""
    secret = ", dealt face down" if card.face_down and card.value else ""
    return f"{card_name(card)}{secret}{', flipped' if card.flipped else ''}"


def card_set(cards: Iterable[Card]) -> Html:
    """Draw some cards small, side by side."""
    drawn = (
        tag(
            card_look(card, "span.cry-mini"),
            treasure(card.kind),
            tag("b", str(card.value or "?")),
            role="img",
            aria_label=card_label(card),
            title=card_label(card),
        )
        for card in cards
    )
    return tag("span.cry-set", drawn)


def small_cards(cards: Sequence[Card]) -> Html:
    """Draw a collection in its sets. Within a set, cards stay in the order that they came."""
    return tag("div.cry-sets", (card_set(held) for k in KINDS if (held := of_kind(cards, k))))


@cache
def torch(art: str, words: str) -> Html:
    """Draw a torch with its name."""
    return tag("span.cry-torch", emblem(art), tag("span", words), title=words)


def offer(kind: int, side: str) -> Content:
    """Draw the face of a collector."""
    words = tag("b", f"{NAMES[kind]} {side}"), " ", tag("small", OFFERS[kind][side])
    return treasure(kind), tag("span", words)


def score_sheet(sides: str, names: Sequence[str], scores: Sequence[Score]) -> Html:
    """Itemise some scores: each type's printed values, plus its collector's bonus."""

    def cell(score: Score, kind: int) -> Content:
        bonus = score.bonuses[kind]
        return str(score.values[kind]), tag("b.cry-bonus", f" +{bonus}") if bonus else None

    rows: list[list[Content]] = [
        [(treasure(kind), f" {NAMES[kind]} {sides[kind]}"), *(cell(s, kind) for s in scores)]
        for kind in KINDS
    ]
    rows.append(["Dice left", *(str(score.dice) for score in scores)])
    rows.append([tag("b", "Total"), *(tag("b", str(score.total)) for score in scores)])
    return tag("div.cry-sheet", grid(("Cards + bonus", *names), rows))
