"""The foot of the board: the reader's dice, the efforts to turn them to, and the main button."""

from functools import cache

from crownbook_engine.core.dice import FACES
from crownbook_engine.crypt.model.cards import DICE
from crownbook_engine.crypt.model.position import Position

from ..kit.art import die_face
from ..kit.markup import Content, Html, button, html, tag
from ..play.marks import NO_MARKS, Marks
from .bidding import Bidding
from .pieces import colour, die, travels


def hand(look: str, upper: Content, dice: Content, *buttons: Content) -> Html:
    """Lay out two rows: the efforts or what stands in their place, then the dice and buttons."""
    return tag(
        f"div.cry-hand.cb-actions.{look}",
        tag("div.cry-upper", upper),
        dice,
        tag("div.cry-buttons", buttons),
    )


def main_button(action: str, label: str, *, able: bool = True) -> Html:
    """Write the button that ends each step."""
    look = "cb-button.is-main"
    return button(action, label, look=look, able=able, data_key="main", data_next=True)


def tray(table: Position, seat: int, bidding: Bidding, *, live: bool) -> Html:
    """Draw a seat's dice that are not on a card. While it is ``live``, they can be picked up."""
    free = table.seats[seat].ready - sum(bid.dice for bid in bidding.bids)
    return _tray(seat, free, table.seats[seat].spent, live, bidding.is_holding)


@cache
def _tray(seat: int, free: int, spent: int, live: bool, is_holding: bool) -> Html:
    ready, tired = [die(0, ".is-ready", seat)] * free, die(0, ".is-spent", seat)
    if live:
        ready = [
            button(
                "die",
                look=f"cb-die.is-ready.{colour(seat, solo=False)}",
                pressed=is_holding,
                aria_label="A ready die. Pick it up",
                data_drag=True,
                **travels(seat),
            )
        ] * free
        label = "An exhausted die"
        tired = button(
            "spent", look="cb-die.is-spent", able=False, aria_label=label, **travels(seat)
        )
    gaps = [tag("i.cb-die.is-gap")] * (DICE - free - spent)
    return tag(
        "div.cry-tray",
        tag("span", ready, gaps, data_place=f"ready:{seat}"),
        tag("span", [tired] * spent, data_place=f"spent:{seat}"),
        role="group",
        aria_label=f"Your servants: {free} ready, {spent} exhausted",
        data_drop="return",
    )


def efforts(table: Position, bidding: Bidding, marks: Marks = NO_MARKS) -> Html:
    """Draw the faces to turn the picked dice to, and the way to take them back."""
    held = bidding.on(bidding.picked)
    too_low, effort = (table.row[held.slot].bid // held.dice, held.effort) if held else (6, 0)
    faces = (
        marks.on(
            f"face:{bidding.picked}:{face}",
            _face(face, able=face > too_low, pressed=face == effort),
        )
        for face in FACES
    )
    return html(
        tag("div.cry-faces", faces, role="group", aria_label="Effort"),
        button("back", "Take back", able=bool(effort)),
    )


@cache
def _face(face: int, *, able: bool, pressed: bool) -> Html:
    label = f"Turn to {face}"
    return button(
        f"face:{face}", die_face(face), look="cb-die", able=able, pressed=pressed, aria_label=label
    )
