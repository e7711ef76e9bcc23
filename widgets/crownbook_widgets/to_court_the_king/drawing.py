"""Draw the table: seats, dice, the hand and the display."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crownbook_engine.core.words import plural
from crownbook_engine.to_court_the_king.model.abilities import REACH
from crownbook_engine.to_court_the_king.model.pieces import CARDS, most_dice, starting_dice

from ..kit.art import crown, die_face, symbols
from ..kit.markup import Content, Html, button, says, spoken, states, tag, whose
from ..play.board import Drawing, Scene
from .pieces import describe, face, look, token

if TYPE_CHECKING:
    from crownbook_engine.to_court_the_king.model.state import Court

    from .board import CourtBoard


def dice_count(number: int) -> str:
    """Write ``1 die`` or ``3 dice``."""
    return plural(number, "die")


def draw(board: CourtBoard, state: Court, scene: Scene) -> Drawing:
    """Draw everything."""
    near = (
        _seats(state, scene) if board.seats else None,
        _mark(state),
        tag("p.cb-prompt", _prompt(board, state, scene)),
        tag("div.tck-play", _dice(board, state, scene), _hand(board, state, scene)),
    )
    return Drawing(near, None if state.final or not board.shelf else _display(board, state, scene))


def _seats(state: Court, scene: Scene) -> Html:
    seats = []
    waiting = [] if state.over else state.still_to_play()
    for seat, hand in enumerate(state.hands):
        playing = seat == state.seat and not state.over
        dice = starting_dice(hand)
        extra = most_dice(hand) - dice
        skipped = seat in waiting and seat != state.queen and state.is_skipped(seat)
        head = (
            tag("b", "▸ " if playing else "", scene.names[seat]),
            tag("span.cb-flag", crown(), "King") if seat == state.king else None,
            tag("span.cb-flag", "marker", title="Opens this round")
            if seat == state.marker
            else None,
            tag(
                "span.cb-count",
                "too few dice" if skipped else f"{dice}{f'+{extra}' if extra else ''} dice",
            ),
        )
        names = ", ".join(CARDS[card].name for card in hand) or "no cards"
        seats.append(
            tag(
                f"div.cb-seat.is-seat-{seat}{states(playing=playing)}",
                tag("div.cb-seat-head", head),
                tag("div.tck-tokens", map(token, hand), role="img", aria_label=names),
            )
        )
    return tag("div.cb-seats", seats)


def _mark(state: Court) -> Content:
    if state.mark is None:
        return None
    size, pips = state.mark
    label = "Winning mark" if state.over else "Final round. The mark" if state.final else "The mark"
    dice = tag("span", symbols([pips] * size), role="img", aria_label=f"{size} dice showing {pips}")
    return tag("div.tck-mark", crown(), tag("b", f"{label}: {state.mark}"), dice)


def _prompt(board: CourtBoard, state: Court, scene: Scene) -> Content:
    name, turn = scene.names[state.seat], state.turn
    if state.over:
        return tag("b.cb-winner", says(scene.names[state.winners[0]], "wins", "win"), " the game!")
    if not scene.live:
        return None if name == "You" else f"It is {name}’s turn."
    who = tag("b", f"{whose(name)} turn. ")
    if board.armed:
        card = CARDS[board.armed]
        reach = REACH.get(board.armed, ())
        if board.offers(turn):
            step = "Pick the result below." if reach or card.adds else "Tap more dice, or confirm."
        else:
            step = f"Tap {' or '.join(map(str, reach))} dice." if reach[:1] > (1,) else "Tap a die."
        return tag("b", f"{card.name}: "), f"{card.ability}. {step}"
    goal = f" You need {state.needed()} or better." if state.final else ""
    if turn.stage == "opening":
        early = " You may tap an add card first." if len(turn.moves()) > 1 else ""
        return who, f"Roll the dice.{early}{goal}"
    if turn.active:
        cards = ", or a card to use it" if turn.ready else ""
        if turn.may_roll:
            return f"Keep more dice{', use a card' if turn.ready else ''} or roll the rest.{goal}"
        return f"Tap a die to keep it{cards}.{goal}"
    adds = " An add card can still bring a die." if len(turn.moves()) > 1 else ""
    if state.final:
        return f"Every die is kept.{adds}{goal}"
    if any(card in board.shelf for card in state.affordable(turn.kept)):
        return f"Tap a glowing card below to take it.{adds}"
    return f"These dice buy nothing.{adds}"


def _dice(board: CourtBoard, state: Court, scene: Scene) -> Html:
    row = []
    first = next((at for at, die in enumerate(board.tray.row) if die and die.face), None)
    for at, die in enumerate(board.tray.row):
        if die is None:
            row.append(tag("span.cb-die.is-gap", data_key=f"gap-{at}"))
            continue
        picking = board.armed is not None
        row.append(
            button(
                f"die:{at}",
                die_face(die.face),
                look=f"cb-die{states(rolled=die.face, open=scene.live and die.face)}",
                pressed=at in board.picked if picking else None,
                aria_label=f"{'Pick' if picking else 'Keep'} a {die.face}"
                if die.face
                else "Unrolled die",
                data_key=f"die-{die.serial}",
                data_piece=die.serial,
                data_next=scene.live and at == first and not board.offers(state.turn),
            )
        )
    kept = (
        button(
            "kept",
            die_face(die.face),
            look="cb-die.is-kept",
            aria_label=f"Kept {die.face}",
            tabindex=-1,
            data_key=f"kept-{die.serial}",
            data_piece=die.serial,
        )
        for die in board.tray.kept
    )
    ended = not row or (state.turn.stage == "finished" and (state.over or not board.seats))
    total = f" · total {sum(state.turn.kept)}" if state.turn.kept and not state.final else ""
    return tag(
        "div.tck-tray",
        tag(f"div.cb-dice{states(empty=ended)}", row, role="group", aria_label="Active dice"),
        tag("div.cb-row.cb-actions", _actions(board, state) if scene.live else None)
        if scene.live or not ended
        else None,
        tag(
            "div.tck-kept",
            tag("span.cb-label", f"Kept{total}"),
            tag("div.cb-dice", kept, role="group", aria_label="Kept dice"),
        ),
    )


def _actions(board: CourtBoard, state: Court) -> Content:
    turn, main = state.turn, "cb-button.is-main"
    if board.armed:
        offers = (
            button(
                f"offer:{at}",
                symbols(use.new[::-1]) if use.new else f"Reroll {dice_count(len(use.old))}",
                look=f"{main}{states(offer=use.new)}",
                aria_label=str(use),
                data_next=at == 0,
            )
            for at, use in enumerate(board.offers(turn))
        )
        return offers, button("cancel", "Put it back")
    if loose := len(turn.active) + turn.cup:
        able = turn.may_roll or not turn.active
        roll = button("roll", f"Roll {dice_count(loose)}", look=main, able=able, data_next=able)
        return roll, button("keep-all", "Keep all") if turn.active else None
    if state.final:
        return button("finish", "Finish", look=main, data_next=True)
    return button("finish", "Take no card")


def _hand(board: CourtBoard, state: Court, scene: Scene) -> Content:
    if not state.hand or state.over:
        return None
    cards = []
    for at, card in enumerate(state.hand):
        passive = bool(CARDS[card].bonus)
        spent = not passive and card not in state.turn.ready
        ready = not (passive or spent) and (state.turn.stage == "choosing" or CARDS[card].adds)
        cards.append(
            button(
                f"use:{card}",
                face(card, priced=False),
                spoken(CARDS[card].ability),
                tag("span.tck-stamp", "used") if spent else None,
                look=f"{look(card)}{states(spent=spent, ready=ready and scene.live)}",
                pressed=card == board.armed if not (passive or spent) else None,
                title=describe(card),
                data_key=f"{card}-{at}",
            )
        )
    name = scene.names[state.seat]
    label = f"{whose(name)} cards"
    return tag("div.tck-hand", tag("span.cb-label", label), tag("div.tck-cards", cards))


def _display(board: CourtBoard, state: Court, scene: Scene) -> Content:
    turn, offered = state.turn, state.on_offer()
    choosing = scene.live and not (turn.active or turn.cup)
    affordable = state.affordable(turn.kept) if choosing else []
    cards = []
    for card in board.shelf:
        left = state.left(card)
        stamp = None
        if card not in offered and card != "charlatan":
            stamp = "owned" if card in state.hand else None if left else "gone"
        pin = "Take" if card in affordable else None if choosing else scene.pins.get(card)
        dim = (
            (card not in affordable)
            if choosing
            else card not in offered and (card != "queen" or not left)
        )
        cards.append(
            button(
                f"card:{card}",
                face(card),
                spoken(CARDS[card].ability, " Chance:" if pin and not choosing else None),
                tag("span.tck-stamp", stamp) if stamp else None,
                tag("span.tck-pin", pin) if pin else None,
                tag("span.tck-left", f"×{left}") if left > 1 and card != "charlatan" else None,
                look=f"{look(card)}{states(glowing=card in affordable, dim=dim)}",
                pressed=card == board.target if not choosing and card in offered else None,
                title=describe(card),
                data_next=card in affordable,
            )
        )
    if board.target:
        caption = f"Playing for the {describe(board.target)}"
    else:
        caption = "Tap a card to read it and play for it." if scene.live and not choosing else ""
    return (
        tag("p.tck-caption", tag("span.cb-label", "The display"), " ", caption),
        tag("div.tck-cards.tck-display", cards),
    )
