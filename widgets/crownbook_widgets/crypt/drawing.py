"""The whole table, from one seat."""

from collections.abc import Sequence

from crownbook_engine.core.events import Event
from crownbook_engine.core.words import Names, plural
from crownbook_engine.crypt.model.events import result
from crownbook_engine.crypt.model.moves import Peek, Reroll, Steal
from crownbook_engine.crypt.model.pieces import FLIPPING, NOBODY, Action
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.model.view import CryptView
from crownbook_engine.crypt.words.events import tell
from crownbook_engine.crypt.words.names import NAMES, with_ghost

from ..kit.frame import Panel
from ..kit.markup import Content, Html, button, states, tag
from ..play.board import Drawing, Scene
from ..play.marks import Marks
from .bidding import Bidding
from .flipping import Flipping
from .hand import efforts, hand, main_button, tray
from .pieces import colour, rolled, score_sheet, steps
from .portraits import treasure
from .row import crypt_row
from .seats import SHEET, collection, details, rivals

_RECENT = 6


def _status(table: Position) -> Html:
    deck: Content = f"{plural(table.undealt, 'card')} left" if table.undealt else "Last round"
    if table.top != NOBODY:
        deck = deck, "; next ", treasure(table.top), NAMES[table.top]
    return tag(
        "div.cry-status",
        tag("b", f"Round {table.round} of {table.setup.rounds}"),
        tag("span", deck, data_place="deck"),
        tag("span", f"{len(table.discards)} discarded", data_place="discards"),
    )


def _prompt(table: Position, names: Names, bidding: Bidding) -> Content:
    if table.stage == "window":
        return tag("b", "Before the bidding. "), "Will you use a collector?"
    if table.stage == "mend":
        return tag("b", "You have collected. "), "Will you flip cards to get a die back?"
    lead = tag("b", f"{names.whose(table.seat)} turn{': Lights Out' if table.lights_out else ''}. ")
    if bidding.is_holding:
        return lead, "Put the die on a card."
    if bidding.bids:
        more = "tap the card for another die" if table.lights_out else "add a die to any card"
        return lead, f"Choose the effort{f', or {more}' * bool(bidding.free(table))}. Then confirm."
    flip = " You may flip a lit collector first." * bool(table.actions())
    if not table.seats[table.seat].ready:
        return lead, "You have no die ready.", flip
    card = "one card" if table.lights_out else "a card"
    return lead, f"Tap {card}.{flip}" if flip else f"Tap {card}, or drag a die onto it."


def _news(table: Position, events: Sequence[Event], names: Names) -> str | None:
    """Stand in for the log's last line, where there is none or it lists a whole row of cards."""
    last = next((event for event in reversed(events) if tell(event, names)), None)
    if last and last.kind == "discard":
        return f"Discarded: {plural(len(last.facts['cards']), 'card')}."
    if (last is None or last.kind == "round") and isinstance(table.to_move, int):
        return f"Round {table.round}. {names.whose(table.seat)} move."
    return None


def _offer(action: Action, names: Names, marks: Marks) -> Html:
    """Write a collector's action in the few words that fit beside three others."""
    match action:
        case Reroll(effort):
            words = f"Reroll for {effort}"
        case Steal(slot):
            words = f"Take card {slot + 1}"
        case _:
            words = "Peek" if isinstance(action, Peek) else "Ready a die"
    full = action.words(names)
    told = None if action.code in marks else full
    offer = button(
        action.code, treasure(action.collector), words, title=full, aria_description=told
    )
    return marks.on(action.code, offer)


def _last_roll(events: Sequence[Event], names: Names) -> Content:
    event = next((event for event in reversed(events) if event.facts["faces"]), None)
    if event is None:
        return None
    return tag("div.cry-roll", rolled(event), tag("span", tell(event, names)), data_key="roll")


def _hand(
    view: CryptView, scene: Scene, names: Names, bidding: Bidding, flipping: Flipping | None
) -> Html:
    table, live, marks = view.table, scene.live and not scene.event, scene.marks
    look, player = colour(view.seat, table.solo), table.seats[view.seat]
    dice = tray(
        table, view.seat, bidding, live=live and table.stage not in FLIPPING and not flipping
    )
    dice = marks.on("tray", dice)
    if scene.event:
        return hand(look, _last_roll(scene.latest, names), dice, main_button("skip", "Skip ahead"))
    if flipping:
        return flipping.draw(table, look, dice, marks)
    if (live or marks) and table.stage in FLIPPING:
        offers = tag("div.cry-offers", (_offer(action, names, marks) for action in table.actions()))
        return hand(
            look, offers, dice, marks.on("pass", main_button("pass", "Carry on", able=live))
        )
    begun = live and table.stage == "placing"
    rest = f"Recover {plural(player.spent, 'die')}" if player.spent else "Pass"
    urged = states(main=live and not begun and not player.ready)
    return hand(
        look,
        (not live and _last_roll(scene.latest, names)) or efforts(table, bidding, marks),
        dice,
        marks.on(
            "recover", button("recover", rest, look=f"cb-button{urged}", able=live and not begun)
        ),
        marks.on(
            "confirm", main_button("confirm", "Confirm bid", able=bool(bidding.bids) or begun)
        ),
    )


def draw(
    view: CryptView,
    scene: Scene,
    bidding: Bidding,
    collectors: Sequence[int],
    flipping: Flipping | None = None,
) -> Drawing:
    """Draw the position, or the step on show while a move is being told."""
    table, seat, event = view.table, view.seat, scene.event
    names, live = with_ghost(scene.names, table.solo), scene.live and not event
    active = event.seat if event else table.to_move if isinstance(table.to_move, int) else None
    bidding, events = bidding if live else Bidding(), (*scene.earlier, *scene.latest)

    def sheet() -> Content:
        told = [(e, words) for e in events if (words := tell(e, names))]
        recent = steps(told[-_RECENT:])
        return details(table, seat, names, collectors), recent and (tag("b", "Just now"), recent)

    prompt = _prompt(table, names, bidding) if live else _news(table, events, names)
    if flipping := flipping if live else None:
        prompt = flipping.prompt(table, names)
    if is_over := table.stage == "over":
        prompt = tag("span.cb-winner", tell(result(table), names))
        middle: Content = (
            score_sheet(table.sides, names.each(table.players), table.scores()),
            _last_roll([event for event in scene.latest if event.kind == "tie"], names),
        )
    else:
        pins, action = ({}, "skip") if event else (scene.pins, "card")
        row = crypt_row(
            table, bidding, names, pins, scene.changes, action=action, marks=scene.marks
        )
        middle = _status(table), row
    look = states(over=is_over, roomy=collectors and table.setup.row < 6 and not is_over)
    board = tag(
        f"div.cry-table{look}",
        rivals(table, seat, names, active),
        tag("div.cry-crypt", middle),
        collection(
            table,
            seat,
            names[seat],
            collectors,
            scene.marks,
            live=live,
            is_covered=scene.is_covered,
        ),
        None if is_over else _hand(view, scene, names, bidding, flipping),
        scene.marks.spoken(),
    )
    return Drawing(prompt, board, {SHEET: Panel("Collectors and collections", sheet)})
