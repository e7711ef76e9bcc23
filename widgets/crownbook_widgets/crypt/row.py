"""The row of cards, with the dice and the figures on them."""

from collections.abc import Mapping, Sequence
from functools import cache

from crownbook_engine.core.words import Names
from crownbook_engine.crypt.model.cards import Card
from crownbook_engine.crypt.model.moves import Place
from crownbook_engine.crypt.model.pieces import Slot
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.words.names import NAMES, bid_words

from ..kit.markup import Content, Html, button, spoken, states, tag
from ..play.marks import NO_MARKS, Marks
from .bidding import Bidding
from .pieces import card_label, card_look, colour, die
from .portraits import treasure

_PINS = ("adds", "avg.", "keep")


@cache
def _print(card: Card, number: int) -> Html:
    """Draw what is printed on a card, as far as the reader has seen it."""
    return tag(
        "span.cry-print",
        tag("b.cry-coin", str(card.value or "?")),
        tag("span.cry-name", NAMES[card.kind]),
        tag("span.cry-number", str(number)),
        treasure(card.kind),
        aria_hidden=True,
    )


def _standing_bid(table: Position, slot: Slot, names: Names) -> Html:
    return tag(
        f"div.cry-bid.{colour(slot.seat, table.solo)}",
        tag("span.cry-dice", [die(slot.effort, "", slot.seat)] * slot.dice),
        tag("span.cry-sum", tag("span", f"{names[slot.seat]}:"), " ", tag("b", str(slot.bid))),
        aria_hidden=True,
        data_key=f"bid-{slot.seat}",
    )


def _own_bid(table: Position, bid: Place, name: str, *, picked: bool) -> Html:
    """Draw a bid that is being arranged. Until it is confirmed, its dice still count as ready."""
    beaten = table.row[bid.slot].bid
    total = tag("b", str(bid.bid))
    words = (total, f" beats {beaten}") if beaten else ("Your bid: ", total)
    return button(
        f"{'turn' if picked else 'pick'}:{bid.slot}",
        tag("span.cry-dice", [die(bid.effort, "", table.seat)] * bid.dice),
        tag("span.cry-sum", words),
        spoken(f", as {bid_words(bid.dice, bid.effort)} on {name}", ". Turn it up" * picked),
        look=f"cry-bid.is-draft.{colour(table.seat, table.solo)}",
        pressed=picked,
        data_key="draft",
        data_place=f"ready:{table.seat}",
        data_drag=True,
        data_repeats=True,
    )


def _pins(pins: Mapping[str, str], changes: Mapping[str, Html], at: int) -> Content:
    drawn = [
        tag("span.cry-pin", f"{label} ", tag("b", pins[key]), changes.get(key))
        for label in _PINS
        if (key := f"{label}:{at}") in pins
    ]
    return tag("div.cry-pins", drawn) if drawn else None


def crypt_row(
    table: Position,
    bidding: Bidding,
    names: Names,
    pins: Mapping[str, str],
    changes: Mapping[str, Html],
    *,
    action: str = "card",
    places: Sequence[str] = (),
    marks: Marks = NO_MARKS,
) -> Html:
    """Draw the Crypt. With ``places``, the cards are left blank."""
    niches = []
    for at, slot in enumerate(table.row):
        card, mine = slot.card, bidding.on(at)
        name = f"the {places[at]} card" if places else f"card {at + 1}, {card_label(card)}"
        blank = places and tag("span.cry-name", places[at].capitalize(), aria_hidden=True)
        held = f", held by {names[slot.seat]} with {slot.bid}" if slot.dice else ""
        picked = at == bidding.picked and not bidding.is_holding
        standing = _standing_bid(table, slot, names) if slot.dice else None
        niches.append(
            tag(
                f"div.cry-niche{states(picked=picked)}",
                marks.on(
                    f"card:{at}",
                    button(
                        f"{action}:{at}",
                        blank or _print(card, at + 1),
                        spoken(f"{name[0].upper()}{name[1:]}{held}"),
                        look="cry-card.is-blank" if places else card_look(card, "cry-card"),
                        data_key=f"card-{table.round}-{card.kind}",
                        data_piece=None if places else f"card:{card.kind}",
                    ),
                ),
                _pins(pins, changes, at),
                _own_bid(table, mine, name, picked=picked) if mine else standing,
                data_place=f"row:{at}",
                data_drop=f"drop:{at}",
            )
        )
    size = len(table.row) if places else table.setup.row
    empty = (tag("div.cry-niche", data_place=f"row:{at}") for at in range(len(niches), size))
    look = f"div.cry-row.has-{size}{states(awaited=bidding.is_holding)}"
    return tag(look, niches, empty, role="group", aria_label="The Crypt")
