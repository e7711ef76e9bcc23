"""The players and their collections: in brief on the board, and in full on a sheet."""

from collections.abc import Sequence
from functools import lru_cache

from crownbook_engine.core.words import Names, plural
from crownbook_engine.crypt.model.cards import IDOL, KINDS, MANUSCRIPT, POTTERY, REMAINS, Card
from crownbook_engine.crypt.model.flips import of_kind
from crownbook_engine.crypt.model.pieces import ACTION_SIDES
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.words.names import NAMES

from ..kit.frame import opens
from ..kit.markup import Content, Html, button, html, spoken, states, tag
from ..play.marks import Marks
from .pieces import OFFERS, card_label, card_look, colour, offer, servants, small_cards, torch
from .portraits import emblem, treasure

SHEET = "collections"
VERBS = {IDOL: "reroll", MANUSCRIPT: "peek", POTTERY: "steal", REMAINS: "revive"}
_FAVOURS = {IDOL: "Reroll", MANUSCRIPT: "Peek", POTTERY: "Take", REMAINS: "+1 die"}


@lru_cache(maxsize=512)
def _pile(kind: int, held: tuple[Card, ...]) -> Html:
    """Draw a type's picture, on which its cards land, and the value of each."""
    values = (
        tag(card_look(card, "b"), str(card.value or "?"), title=card_label(card)) for card in held
    )
    return html(
        tag(f"span.cry-pile{states(empty=not held)}", treasure(kind), data_piece=f"card:{kind}"),
        tag("span.cry-values", values, aria_hidden=True, data_count=len(held) or None),
        spoken(", ".join(map(card_label, held)), ". ") if held else None,
    )


@lru_cache(maxsize=64)
def _piles(seat: int, cards: tuple[Card, ...]) -> Html:
    piles = (tag(f"span.is-kind-{kind}", _pile(kind, of_kind(cards, kind))) for kind in KINDS)
    return tag("span.cry-piles", piles, data_place=f"hoard:{seat}")


def _title(table: Position, seat: int, name: str) -> Content:
    is_ghost = table.solo and seat
    return (
        emblem("ghost") if is_ghost else None,
        tag("b", "Ghost" if is_ghost else name),
        torch("lit", "Leader") if seat == table.leader else None,
        torch("out", "Lights Out") if seat == table.last_seat else None,
    )


def rivals(table: Position, seat: int, names: Names, active: int | None) -> Html:
    """Draw the other seats, in the order of play."""
    size = len(table.seats)
    drawn = (
        button(
            opens(SHEET),
            tag(
                "span.cry-title",
                _title(table, other, names[other]),
                servants(other, player.ready, player.spent),
            ),
            None if table.solo else _piles(other, player.cards),
            look=f"cb-seat.{colour(other, table.solo)}{states(playing=other == active)}",
            data_key=f"seat-{other}",
        )
        for step in range(1, size)
        for other in [(seat + step) % size]
        for player in [table.seats[other]]
    )
    return tag(f"div.cry-rivals.has-{size - 1}", drawn)


@lru_cache(maxsize=256)
def _collector(kind: int, side: str, held: tuple[Card, ...], action: str, is_open: bool) -> Html:
    """Draw the reader's cards of one type on their collector. With no ``side``, that is unused."""
    terms = tag("b", NAMES[kind], " ", side), " ", OFFERS[kind].get(side)
    return button(
        action,
        _pile(kind, held),
        tag("b.cry-side", _FAVOURS[kind] if is_open else side),
        tag("span.cry-terms", terms),
        look=f"cry-stall.is-kind-{kind}{states(open=is_open, dealing=side)}",
        data_key=f"stall-{kind}",
    )


def collection(
    table: Position,
    seat: int,
    name: str,
    collectors: Sequence[int],
    marks: Marks,
    *,
    live: bool,
    is_covered: bool,
) -> Html:
    """Draw the reader's cards, each type on its collector. One that can act now is lit.

    While the tray ``is_covered``, the dice are shown here.
    """
    live &= table.stage != "idols"
    actions, cards = table.actions() if live else [], table.seats[seat].cards

    def stall(kind: int) -> Html:
        side = table.sides[kind] if kind in collectors else ""
        offered = [action.code for action in actions if action.collector == kind]
        action = offered[0] if len(offered) == 1 else opens(SHEET)
        if live and not offered and side == ACTION_SIDES.get(kind):
            action = f"{VERBS[kind]}:"
        drawn = _collector(kind, side, of_kind(cards, kind), action, len(offered) == 1)
        return marks.on(f"stall:{kind}", drawn)

    dice = servants(seat, *table.seats[seat][:2]) if is_covered else None
    worth = tag("span.cb-count", _worth(table, seat))
    return tag(
        f"div.cry-own.{colour(seat, table.solo)}",
        tag("div.cry-title", _title(table, seat, name), dice, worth),
        tag("div.cry-stalls", map(stall, KINDS), data_place=f"hoard:{seat}"),
    )


def _worth(table: Position, owner: int) -> str:
    if all(card.value for player in table.seats for card in player.cards):
        return f"{plural(table.scores()[owner].total, 'coin')} as things stand"
    values = [card.value for card in table.seats[owner].cards]
    return f"{sum(values)} in cards" + f", and {values.count(0)} unseen" * (0 in values)


def details(table: Position, seat: int, names: Names, collectors: Sequence[int]) -> Content:
    """Draw every collection, the collectors' terms and the discards."""

    def hoard(owner: int) -> Html:
        cards, worth = table.seats[owner].cards, tag("span.cb-count", _worth(table, owner))
        return tag(
            f"div.cb-seat.is-seat-{owner}",
            tag("div.cry-title", _title(table, owner, names[owner]), worth),
            small_cards(cards) if cards else tag("span.cb-small", "No treasure yet"),
        )

    terms = (tag(f"div.cry-collector.is-kind-{k}", offer(k, table.sides[k])) for k in collectors)
    owners = sorted(range(table.players), key=lambda owner: owner == seat)
    return (
        tag("div.cry-collectors", terms),
        tag("div.cry-hoards", map(hoard, owners)),
        (tag("b", "The discards"), small_cards(table.discards)) if table.discards else None,
    )
