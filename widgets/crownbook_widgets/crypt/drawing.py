"""The whole table, from one seat."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from crownbook_engine.core.words import plural
from crownbook_engine.crypt.model.cards import IDOL, MANUSCRIPT, NAMES, POTTERY, REMAINS
from crownbook_engine.crypt.model.moves import Peek, Reroll, Steal
from crownbook_engine.crypt.model.pieces import ACTION_SIDES, NOBODY, Action
from crownbook_engine.crypt.model.state import Crypt
from crownbook_engine.crypt.model.view import CryptView

from ..kit.markup import Content, Html, button, fold, states, tag, whose
from ..play.board import Drawing, Scene
from .bidding import Bidding
from .pieces import dice_words, offer, score_sheet, servants, small_cards
from .portraits import emblem, treasure
from .row import crypt_row, tray
from .story import Step, colour, result, seat_names

if TYPE_CHECKING:
    from .board import CryptBoard

_VERBS = {IDOL: "reroll", MANUSCRIPT: "peek", POTTERY: "steal", REMAINS: "revive"}


def _heading(table: Crypt) -> Html:
    deck: Content = f"{plural(table.undealt, 'card')} left" if table.undealt else "Last round"
    if table.top != NOBODY:
        deck = deck, "; next is ", treasure(table.top), f" {NAMES[table.top]}"
    title = tag("b", f"Round {table.round} of {table.setup.rounds}")
    return tag("div.cb-heading", title, tag("span.cry-deck", deck))


def _seat(table: Crypt, seat: int, name: str, active: int | None) -> Html:
    torches = (("lit", "Leader", table.leader), ("out", "Lights Out", table.last_seat))
    return tag(
        f"div.cb-seat.is-seat-{colour(table, seat)}{states(playing=seat == active)}",
        tag(
            "div.cb-seat-head",
            emblem("ghost") if table.solo and seat else None,
            tag("b", "Ghost" if table.solo and seat else name),
            servants(table.seats[seat]),
        ),
        tag(
            "div.cry-torches",
            (tag("span", emblem(art), words) for art, words, holder in torches if holder == seat),
        ),
    )


def _prompt(table: Crypt, names: Sequence[str], bidding: Bidding, *, live: bool) -> Content:
    if not isinstance(table.to_move, int):
        return "The round is over." if table.stage == "deal" else "The dice are about to be rolled."
    name = names[table.seat]
    if not live:
        return None if name == "You" else f"{name} is next."
    turn_of = f"{whose(name)} turn"
    if table.stage == "window":
        return tag("b", "Before the bidding. "), "Will you use a collector?"
    if table.stage == "mend":
        return tag("b", "You have collected. "), "Will you flip cards to get a die back?"
    lead = tag("b", f"{turn_of}{': Lights Out' if table.lights_out else ''}. ")
    if not table.seats[table.seat].ready:
        return lead, "You have no die ready."
    if bidding.bids:
        if not bidding.free(table):
            return lead, "Turn your dice, or take them back. Then confirm."
        more = "" if table.lights_out else ", or tap another card"
        return lead, f"Turn your dice or add one{more}. Then confirm."
    return lead, f"Tap {'one' if table.lights_out else 'a'} card to put a die on it."


def _action_button(table: Crypt, action: Action) -> Html:
    if isinstance(action, Reroll):
        verb, kind, words = f"reroll:{action.effort}", IDOL, str(action)
    elif isinstance(action, Steal):
        name = table.row[action.slot].card.public_name
        verb, kind, words = f"steal:{action.slot}", POTTERY, f"Flip two Pottery for the {name}"
    else:
        kind = MANUSCRIPT if isinstance(action, Peek) else REMAINS
        verb, words = _VERBS[kind], str(action)
    return button(verb, treasure(kind), " ", words)


def _controls(table: Crypt, bidding: Bidding, risk: str) -> Content:
    actions = [_action_button(table, action) for action in table.actions()]
    if table.stage in {"window", "mend"}:
        onward = button("pass", "Carry on", look="cb-button.is-main", data_next=True)
        return tag("div.cb-row.cb-actions", actions, onward, data_key="actions")
    seat, begun = table.seats[table.seat], table.stage == "placing"
    rest = f"Recover {dice_words(seat.spent)}" if seat.spent else "Pass"
    buttons = (
        button(
            "confirm", "Confirm bid", look="cb-button.is-main", able=bool(bidding.bids) or begun
        ),
        None if begun else button("recover", rest, look=f"cb-button{states(main=not seat.ready)}"),
    )
    return (
        tray(table, bidding),
        tag("div.cb-row.cb-actions", buttons, actions, data_key="actions"),
        tag("p.cry-risk", risk, data_key="risk") if risk else None,
    )


def story(told: Sequence[Step], names: Sequence[str]) -> Content:
    """List the latest steps, with their dice."""
    lines = [tag("li", step.dice(), tag("span", step.words(names))) for step in told]
    return tag("ol.cry-steps", lines, aria_label="Just now", data_key="steps") if lines else None


def _collector(table: Crypt, kind: int) -> Html:
    side, look = table.sides[kind], f"cry-collector.is-kind-{kind}"
    if side == ACTION_SIDES.get(kind):
        return button(f"{_VERBS[kind]}:", offer(kind, side), look=look)
    return tag(f"div.{look}", offer(kind, side))


def _far(table: Crypt, seat: int, names: Sequence[str], board: CryptBoard) -> Content:
    def collection(owner: int) -> Html:
        cards = table.seats[owner].cards
        blind = any(not card.value for player in table.seats for card in player.cards)
        printed = sum(card.value for card in cards)
        hidden = sum(not card.value for card in cards)
        worth = f"{printed} in cards" + (f", and {hidden} unseen" if hidden else "")
        if not blind:
            worth = f"{plural(table.scores()[owner].total, 'coin')} as things stand"
        return tag(
            f"div.cb-seat.is-seat-{owner}",
            tag("div.cb-seat-head", tag("b", names[owner]), tag("span.cb-count", worth)),
            small_cards(cards) if cards else tag("span.cb-small", "No treasure yet"),
        )

    collectors = board.collectors
    owners = sorted(range(table.players), key=lambda owner: owner != seat)
    has_cards = any(player.cards for player in table.seats)
    parts = [
        tag("div.cry-hoards", map(collection, owners)) if has_cards else None,
        tag("div.cry-collectors", (_collector(table, kind) for kind in collectors))
        if collectors
        else None,
    ]
    if table.discards and not board.is_brief:
        parts.append(fold("The discards", small_cards(table.discards)))
    return [part for part in parts if part] or None


def draw(board: CryptBoard, view: CryptView, scene: Scene) -> Drawing:
    """Draw the position, or the step on show while a move is being told."""
    frame = board.frames[board.shown] if board.untold else None
    table = frame.table if frame else view.table
    names = seat_names(table, scene.names)
    far = _far(table, view.seat, names, board)
    if table.stage == "over":
        sheet = score_sheet(table.sides, names[: table.players], table.scores())
        winner = tag("p.cb-winner", result(table, names))
        return Drawing((winner, sheet, story(board.told[:-1], names)), far)
    event = frame.event if frame else None
    live = scene.live and not frame
    active = event.seat if event else table.to_move if isinstance(table.to_move, int) else None
    row = crypt_row(
        table,
        board.bidding,
        names,
        {} if frame else scene.pins,
        action="skip" if frame else "card",
        live=live,
        lost=[slot.card for slot in event.slots] if event and event.what == "discard" else (),
    )
    if frame:
        prompt: Content = frame.dice(), " ", frame.words(names)
        controls: Content = tag("div.cb-row.cb-actions", button("skip", "Skip ahead"))
    else:
        prompt = _prompt(table, names, board.bidding, live=live)
        controls = _controls(table, board.bidding, scene.pins.get("risk", "")) if live else None
    near = (
        _heading(table),
        tag("div.cb-seats", (_seat(table, seat, name, active) for seat, name in enumerate(names))),
        row if table.row or not board.is_brief or frame else None,
        tag("p.cb-prompt", prompt, data_key="prompt"),
        controls,
        None if frame else story(board.told, names),
    )
    return Drawing(near, far)
