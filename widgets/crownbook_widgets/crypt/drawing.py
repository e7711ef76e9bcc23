"""The whole table, from one seat."""

from collections.abc import Sequence

from crownbook_engine.core.events import Event
from crownbook_engine.core.words import Names, plural
from crownbook_engine.crypt.model.cards import IDOL, KINDS, MANUSCRIPT, POTTERY, REMAINS
from crownbook_engine.crypt.model.events import result
from crownbook_engine.crypt.model.moves import Steal
from crownbook_engine.crypt.model.pieces import ACTION_SIDES, NOBODY, Action
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.model.view import CryptView
from crownbook_engine.crypt.words.events import tell
from crownbook_engine.crypt.words.names import NAMES, public_name, with_ghost

from ..kit.markup import Content, Html, button, fold, states, tag
from ..play.board import Drawing, Scene
from .bidding import Bidding
from .pieces import colour, offer, rolled, score_sheet, servants, small_cards
from .portraits import emblem, treasure
from .row import crypt_row, tray

VERBS = {IDOL: "reroll", MANUSCRIPT: "peek", POTTERY: "steal", REMAINS: "revive"}
_RECENT = 6


def _heading(table: Position) -> Html:
    deck: Content = f"{plural(table.undealt, 'card')} left" if table.undealt else "Last round"
    if table.top != NOBODY:
        deck = deck, "; next is ", treasure(table.top), f" {NAMES[table.top]}"
    title = tag("b", f"Round {table.round} of {table.setup.rounds}")
    return tag("div.cb-heading", title, tag("span.cry-deck", deck))


def _seat(table: Position, seat: int, name: str, active: int | None) -> Html:
    torches = (("lit", "Leader", table.leader), ("out", "Lights Out", table.last_seat))
    return tag(
        f"div.cb-seat.{colour(seat, table.solo)}{states(playing=seat == active)}",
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


def _prompt(table: Position, names: Names, bidding: Bidding, *, live: bool) -> Content:
    if not isinstance(table.to_move, int):
        return "The round is over." if table.stage == "deal" else "The dice are about to be rolled."
    if not live:
        return None if table.seat == names.you else f"{names[table.seat]} is next."
    if table.stage == "window":
        return tag("b", "Before the bidding. "), "Will you use a collector?"
    if table.stage == "mend":
        return tag("b", "You have collected. "), "Will you flip cards to get a die back?"
    lead = tag("b", f"{names.whose(table.seat)} turn{': Lights Out' if table.lights_out else ''}. ")
    if not table.seats[table.seat].ready:
        return lead, "You have no die ready."
    if bidding.bids:
        if not bidding.free(table):
            return lead, "Turn your dice, or take them back. Then confirm."
        more = "" if table.lights_out else ", or tap another card"
        return lead, f"Turn your dice or add one{more}. Then confirm."
    return lead, f"Tap {'one' if table.lights_out else 'a'} card to put a die on it."


def _action_button(table: Position, action: Action, names: Names) -> Html:
    words = action.words(names)
    if isinstance(action, Steal):
        words = f"Flip two Pottery for the {public_name(table.row[action.slot].card)}"
    return button(action.code, treasure(action.collector), " ", words)


def _controls(table: Position, names: Names, bidding: Bidding, risk: str) -> Content:
    actions = [_action_button(table, action, names) for action in table.actions()]
    if table.stage in {"window", "mend"}:
        onward = button("pass", "Carry on", look="cb-button.is-main", data_next=True)
        return tag("div.cb-row.cb-actions", actions, onward, data_key="actions")
    seat, begun = table.seats[table.seat], table.stage == "placing"
    rest = f"Recover {plural(seat.spent, 'die')}" if seat.spent else "Pass"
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


def _recent(events: Sequence[Event], names: Names) -> Content:
    """List the latest steps, with their dice. The result has a place of its own."""
    told = [(event, words) for event in events if (words := tell(event, names))][-_RECENT:]
    lines = [tag("li", rolled(e), tag("span", words)) for e, words in told if e.kind != "result"]
    return tag("ol.cry-steps", lines, aria_label="Just now", data_key="steps") if lines else None


def _collector(table: Position, kind: int) -> Html:
    side, look = table.sides[kind], f"cry-collector.is-kind-{kind}"
    if side == ACTION_SIDES.get(kind):
        return button(f"{VERBS[kind]}:", offer(kind, side), look=look)
    return tag(f"div.{look}", offer(kind, side))


def _far(table: Position, seat: int, names: Names, collectors: Sequence[int]) -> Content:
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

    owners = sorted(range(table.players), key=lambda owner: owner != seat)
    has_cards = any(player.cards for player in table.seats)
    parts = [
        tag("div.cry-hoards", map(collection, owners)) if has_cards else None,
        tag("div.cry-collectors", (_collector(table, kind) for kind in collectors))
        if collectors
        else None,
    ]
    if table.discards and len(collectors) == len(KINDS):
        parts.append(fold("The discards", small_cards(table.discards)))
    return [part for part in parts if part] or None


def draw(view: CryptView, scene: Scene, bidding: Bidding, collectors: Sequence[int]) -> Drawing:
    """Draw the position, or the step on show while a move is being told."""
    table, event, told = view.table, scene.event, (*scene.earlier, *scene.latest)
    names = with_ghost(scene.names, table.solo)
    far = _far(table, view.seat, names, collectors)
    if table.stage == "over":
        sheet = score_sheet(table.sides, names.each(table.players), table.scores())
        winner = tag("p.cb-winner", tell(result(table), names))
        return Drawing((winner, sheet, _recent(told, names)), far)
    live = scene.live and not event
    active = event.seat if event else table.to_move if isinstance(table.to_move, int) else None
    row = crypt_row(
        table,
        bidding,
        names,
        {} if event else scene.pins,
        action="skip" if event else "card",
        live=live,
        lost=event.facts["slots"] if event and event.kind == "discard" else (),
    )
    if event:
        prompt: Content = rolled(event), " ", tell(event, names)
        controls: Content = tag("div.cb-row.cb-actions", button("skip", "Skip ahead"))
    else:
        prompt = _prompt(table, names, bidding, live=live)
        controls = _controls(table, names, bidding, scene.pins.get("risk", "")) if live else None
    seats = (_seat(table, seat, names[seat], active) for seat in range(len(table.seats)))
    near = (
        _heading(table),
        tag("div.cb-seats", seats),
        row if table.row or len(collectors) == len(KINDS) or event else None,
        tag("p.cb-prompt", prompt, data_key="prompt"),
        controls,
        None if event else _recent(told, names),
    )
    return Drawing(near, far)
