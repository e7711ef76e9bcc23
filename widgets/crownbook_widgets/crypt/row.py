"""The row of cards with the dice on them, and the tray from which the reader bids."""

from collections.abc import Mapping, Sequence

from crownbook_engine.core.dice import FACES
from crownbook_engine.core.words import Names
from crownbook_engine.crypt.model.moves import Place
from crownbook_engine.crypt.model.pieces import Slot
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.words.names import bid_words

from ..kit.art import die_face
from ..kit.markup import Content, Html, button, spoken, states, tag
from .bidding import Bidding
from .pieces import card_face, card_label, card_look, colour, die


def _dice(table: Position, seat: int, dice: int, effort: int) -> Html:
    drawn = (die(effort) for _ in range(dice))
    return tag(f"span.cry-dice.{colour(seat, table.solo)}", drawn)


def _standing_bid(table: Position, slot: Slot, names: Names, *, beaten: bool) -> Content:
    if not slot.dice:
        return None
    return tag(
        f"div.cry-bid{states(beaten=beaten)}",
        _dice(table, slot.seat, slot.dice, slot.effort),
        tag("span", f"{names[slot.seat]}: ", tag("b", str(slot.bid))),
    )


def _own_bid(table: Position, bid: Place, name: str, *, picked: bool) -> Html:
    return button(
        f"turn:{bid.slot}",
        _dice(table, table.seat, bid.dice, bid.effort),
        tag("span", "Your bid: ", tag("b", str(bid.bid))),
        spoken(f", as {bid_words(bid.dice, bid.effort)} on {name}. Turn it up"),
        look=f"cry-bid.is-draft{states(picked=picked)}",
        data_repeats=True,
    )


def _pins(pins: Mapping[str, str], at: int) -> Content:
    return [tag("span.cry-pin", pins[key]) for key in (f"adds:{at}", f"keep:{at}") if key in pins]


def crypt_row(
    table: Position,
    bidding: Bidding,
    names: Names,
    pins: Mapping[str, str],
    *,
    action: str = "card",
    live: bool = True,
    lost: Sequence[int] = (),
    places: Sequence[str] = (),
) -> Html:
    """Draw the Crypt. The ``lost`` slots fade; with ``places``, the cards are left blank."""
    niches = []
    for at, slot in enumerate(table.row):
        card, mine = slot.card, bidding.on(at)
        name = f"the {places[at]} card" if places else f"card {at + 1}, {card_label(card)}"
        face = tag("span.cry-name", places[at].capitalize()) if places else card_face(card)
        number = None if places else tag("span.cry-number", str(at + 1))
        held = f", held by {names[slot.seat]} with {slot.bid}" if slot.dice else ""
        niches.append(
            tag(
                f"div.cry-niche{states(lost=at in lost)}",
                button(
                    f"{action}:{at}",
                    tag("span.cry-print", face, number, aria_hidden=True),
                    spoken(f"{name[0].upper()}{name[1:]}{held}"),
                    look="cry-card.is-blank" if places else card_look(card, "cry-card"),
                    pressed=at == bidding.picked if live else None,
                    data_key=f"card-{at}",
                ),
                tag("div.cry-pins", _pins(pins, at)),
                _standing_bid(table, slot, names, beaten=mine is not None),
                _own_bid(table, mine, name, picked=at == bidding.picked) if mine else None,
                data_key=f"{table.round}-{at}",
            )
        )
    size = len(table.row) if places else table.setup.row
    empty = [tag("div.cry-niche", tag("div.cry-card.is-empty"))] * (size - len(niches))
    return tag(f"div.cry-row.has-{size}", niches, empty, role="group", aria_label="The Crypt")


def tray(table: Position, bidding: Bidding) -> Html:
    """Draw the dice still in the reader's hand, and the faces to turn the picked ones to."""
    seat, held = table.seat, bidding.on(bidding.picked)
    ready = (
        button(
            "add",
            look="cb-die.is-ready",
            aria_label="A ready die. Add it to your bid",
            data_repeats=True,
        )
        for _ in range(bidding.free(table))
    )
    spent = (
        button("spent", look="cb-die.is-spent", able=False, aria_label="An exhausted die")
        for _ in range(table.seats[seat].spent)
    )
    faces = (
        button(
            f"face:{face}",
            die_face(face),
            look="cb-die",
            able=bool(held and held.dice * face > table.row[held.slot].bid),
            pressed=bool(held and held.effort == face),
            aria_label=f"Turn to {face}",
        )
        for face in FACES
    )
    return tag(
        f"div.cry-tray.{colour(seat, table.solo)}",
        tag(
            "div",
            tag("span.cb-label", "Your servants"),
            tag(
                "div.cb-row.cb-actions", ready, spent, button("back", "Take back", able=bool(held))
            ),
        ),
        tag(
            "div",
            tag("span.cb-label", "Effort"),
            tag("div.cry-faces", faces, role="group", aria_label="Effort"),
        ),
        data_key="tray",
    )
