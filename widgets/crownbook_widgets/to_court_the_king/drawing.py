"""Draw the table: seats, dice, the hand and the display."""

from dataclasses import dataclass

from crownbook_engine.core.words import Names, plural
from crownbook_engine.to_court_the_king.model.abilities import REACH, results
from crownbook_engine.to_court_the_king.model.moves import Use
from crownbook_engine.to_court_the_king.model.pieces import CARDS, most_dice, starting_dice
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.model.turn import Turn
from crownbook_engine.to_court_the_king.words.names import ABILITIES, NAMES

from ..kit.art import crown, die_face, symbols
from ..kit.markup import Content, Html, button, spoken, states, tag
from ..play.board import Drawing, Scene
from .pieces import describe, face, look, token
from .tray import Tray


@dataclass(frozen=True)
class Layout:
    """The dice as they lie, and what the reader has in hand.

    ``shelf`` is the part of the display on show. ``armed`` is a card picked up and ``picked``
    the places of the dice chosen for it. ``target`` is a card that the reader is playing for.
    """

    tray: Tray
    shelf: tuple[str, ...] = tuple(CARDS)
    seats: bool = True
    armed: str | None = None
    picked: tuple[int, ...] = ()
    target: str | None = None

    def offers(self, turn: Turn) -> list[Use]:
        """List what the card in hand can do with the dice picked so far."""
        card, old = self.armed, self.tray.faces(self.picked)
        if card and CARDS[card].adds:
            return turn.uses(card)
        if not (card and old):
            return []
        return [Use(card, old, new) for new in results(card, old, turn.kept)]


def draw(board: Layout, state: ToCourtState, scene: Scene) -> Drawing:
    """Draw everything."""
    near = (
        _seats(state, scene) if board.seats else None,
        _mark(state),
        tag("p.cb-prompt", _prompt(board, state, scene)),
        tag("div.tck-play", _dice(board, state, scene), _hand(board, state, scene)),
    )
    return Drawing(near, None if state.final or not board.shelf else _display(board, state, scene))


def _seats(state: ToCourtState, scene: Scene) -> Html:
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
        names = ", ".join(NAMES[card] for card in hand) or "no cards"
        seats.append(
            tag(
                f"div.cb-seat.is-seat-{seat}{states(playing=playing)}",
                tag("div.cb-seat-head", head),
                tag("div.tck-tokens", map(token, hand), role="img", aria_label=names),
            )
        )
    return tag("div.cb-seats", seats)


def _mark(state: ToCourtState) -> Content:
    if state.mark is None:
        return None
    size, pips = state.mark
    label = "Winning mark" if state.over else "Final round. The mark" if state.final else "The mark"
    dice = tag("span", symbols([pips] * size), role="img", aria_label=f"{size} dice showing {pips}")
    return tag("div.tck-mark", crown(), tag("b", f"{label}: {state.mark}"), dice)


def _prompt(board: Layout, state: ToCourtState, scene: Scene) -> Content:
    names, seat, turn = scene.names, state.seat, state.turn
    if state.over:
        return tag("b.cb-winner", names.does(state.winners[0], "wins"), " the game!")
    if not scene.live:
        return None if seat == names.you else f"It is {names.whose_within(seat)} turn."
    who = tag("b", f"{names.whose(seat)} turn. ")
    if card := board.armed:
        reach, adds = REACH.get(card, ()), CARDS[card].adds
        if board.offers(turn):
            step = "Pick the result below." if reach or adds else "Tap more dice, or confirm."
        else:
            step = f"Tap {' or '.join(map(str, reach))} dice." if reach[:1] > (1,) else "Tap a die."
        return tag("b", f"{NAMES[card]}: "), f"{ABILITIES[card]}. {step}"
    goal = f" You need {state.needed()} or better." if state.final else ""
    if turn.stage == "opening":
        early = " You may tap an add card first." if len(turn.moves()) > 1 else ""
        return who, f"Roll the dice.{early}{goal}"
    if turn.active:
        cards = ", or a card to use it" if turn.ready else ""
        if turn.may_roll:
            return f"Keep more dice{', use a card' if turn.ready else ''} or roll the rest.{goal}"
        return f"Tap a die to keep it{cards}.{goal}"
    more = " An add card can still bring a die." if len(turn.moves()) > 1 else ""
    if state.final:
        return f"Every die is kept.{more}{goal}"
    if any(card in board.shelf for card in state.affordable(turn.kept)):
        return f"Tap a glowing card below to take it.{more}"
    return f"These dice buy nothing.{more}"


def _dice(board: Layout, state: ToCourtState, scene: Scene) -> Html:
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
        tag("div.cb-row.cb-actions", _actions(board, state, scene.names) if scene.live else None)
        if scene.live or not ended
        else None,
        tag(
            "div.tck-kept",
            tag("span.cb-label", f"Kept{total}"),
            tag("div.cb-dice", kept, role="group", aria_label="Kept dice"),
        ),
    )


def _actions(board: Layout, state: ToCourtState, names: Names) -> Content:
    turn, main = state.turn, "cb-button.is-main"
    if board.armed:
        offers = (
            button(
                f"offer:{at}",
                symbols(use.new[::-1]) if use.new else f"Reroll {plural(len(use.old), 'die')}",
                look=f"{main}{states(offer=use.new)}",
                aria_label=use.words(names),
                data_next=at == 0,
            )
            for at, use in enumerate(board.offers(turn))
        )
        return offers, button("cancel", "Put it back")
    if loose := len(turn.active) + turn.cup:
        able = turn.may_roll or not turn.active
        roll = button("roll", f"Roll {plural(loose, 'die')}", look=main, able=able, data_next=able)
        return roll, button("keep-all", "Keep all") if turn.active else None
    if state.final:
        return button("finish", "Finish", look=main, data_next=True)
    return button("finish", "Take no card")


def _hand(board: Layout, state: ToCourtState, scene: Scene) -> Content:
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
                spoken(ABILITIES[card]),
                tag("span.tck-stamp", "used") if spent else None,
                look=f"{look(card)}{states(spent=spent, ready=ready and scene.live)}",
                pressed=card == board.armed if not (passive or spent) else None,
                title=describe(card),
                data_key=f"{card}-{at}",
            )
        )
    label = f"{scene.names.whose(state.seat)} cards"
    return tag("div.tck-hand", tag("span.cb-label", label), tag("div.tck-cards", cards))


def _display(board: Layout, state: ToCourtState, scene: Scene) -> Content:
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
                spoken(ABILITIES[card], " Chance:" if pin and not choosing else None),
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
