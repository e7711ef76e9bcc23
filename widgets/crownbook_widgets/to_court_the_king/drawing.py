"""Draw the table: what to do, the dice, the hand and the keys, under the seats and the display."""

from functools import lru_cache, partial

from crownbook_engine.core.dice import FACES
from crownbook_engine.core.words import Names, plural
from crownbook_engine.to_court_the_king.model.abilities import REACH
from crownbook_engine.to_court_the_king.model.moves import Use
from crownbook_engine.to_court_the_king.model.pieces import (
    CARDS,
    Hand,
    add_cards,
    most_dice,
    usable,
)
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import ABILITIES, NAMES

from ..kit.art import die_face, symbols
from ..kit.frame import Panel
from ..kit.markup import Content, Html, button, spoken, states, tag
from ..play.board import Drawing, Scene
from .display import draw_display, draw_shelf
from .layout import Layout, fixed_dice
from .marks import added_dice
from .pieces import describe, face, hand_of, look
from .seats import draw_courts, draw_seats, draw_throne
from .tray import Die

_MAIN = "cb-button.is-main"
_LAST_KEYS = {"roll": "Roll", "finish": "Finish", "pass": "Take no card"}
_ROW_OF_CARDS, _ROW_OF_DICE, _MOST_CARDS = 5, 7, 16


def draw(board: Layout, state: ToCourtState, scene: Scene) -> Drawing:
    """Draw everything. The zones change size once, when any hand outgrows one row."""
    is_crowded = any(map(_is_large, state.hands))
    shelf = draw_shelf(board, state, scene) if board.shelf and not state.final else None
    offers = board.offers(state.turn) if scene.live else []
    table = tag(
        f"div.tck-table{states(crowded=is_crowded, open=not (shelf or state.final))}",
        draw_seats(state, scene) if board.seats else None,
        draw_throne(state, scene.names) if state.final else shelf,
        _kept(board, state, scene),
        _dice(board, state, scene, is_next=not offers),
        _hand(board, state, scene),
        tag("div.tck-keys.cb-actions", _keys(board, state, scene, offers)),
        scene.marks.spoken(),
    )
    panels = {
        "seats": Panel("Everyone’s cards", partial(draw_courts, state, scene.names)),
        "display": Panel("The display", partial(draw_display, board, state, scene)),
    }
    return Drawing(_prompt(board, state, scene, offers), table, panels)


@lru_cache(32)
def _is_large(hand: Hand) -> bool:
    return len(set(hand)) > _ROW_OF_CARDS or most_dice(hand) > _ROW_OF_DICE


def _prompt(board: Layout, state: ToCourtState, scene: Scene, offers: list[Use]) -> Content:
    if state.over:
        return tag("b.cb-winner", scene.names.does(state.winners[0], "wins"), " the game!")
    if not scene.live:
        return None
    if card := board.armed:
        reach, adds = REACH.get(card, ()), CARDS[card].adds
        if adds or (offers and board.picked):
            step = "Pick the result below." if reach or adds else "Tap more dice, or confirm."
        else:
            step = f"Tap {' or '.join(map(str, reach))} dice" if reach[:1] > (1,) else "Tap a die"
            step += ", or a shortcut below." if offers else "."
        return tag("b", f"{NAMES[card]}: "), f"{ABILITIES[card]}. {step}"
    lead, aside = _step(board, state, scene.names)
    if state.final:
        aside = f"You need {state.needed()} or better. {aside}"
    elif board.target and (state.turn.active or state.turn.cup):
        aside = f"Playing for the {NAMES[board.target]}: {ABILITIES[board.target]}."
    return lead, tag("span.tck-aside", aside)


def _step(board: Layout, state: ToCourtState, names: Names) -> tuple[Content, str]:
    """Say what to do, and in an aside what else may be done."""
    turn, adds = state.turn, add_cards(state.turn.ready)
    aim = "Tap a card on sale to play for it." if board.shelf and not state.final else ""
    if turn.stage == "opening":
        step = tag("b", f"{names.whose(state.seat)} turn. "), "Roll the dice."
        if turn.must_roll and turn.ready:
            return step, "English edition: no card before the first roll."
        return step, "You may tap an add card first." if adds else aim
    if turn.active and turn.may_roll:
        return f"Keep more dice{', use a card' if turn.ready else ''} or roll the rest.", aim
    if turn.active:
        return f"Tap a die to keep it{', or a card to use it' if turn.ready else ''}.", aim
    more = "An add card can still bring a die." if adds and turn.stage == "choosing" else ""
    if state.final:
        return "Every die is kept.", more
    if any(card in board.shelf for card in state.affordable(turn.kept)):
        return "Tap a glowing card to take it.", more
    return "These dice buy nothing.", more


@lru_cache(128)
def _kept_die(die: Die) -> Html:
    return tag("span.cb-die.is-kept", die_face(die.face), data_key=die.serial, data_piece="die")


def _kept(board: Layout, state: ToCourtState, scene: Scene) -> Html:
    turn, kept = state.turn, board.tray.kept
    faces = [die.face for die in kept]
    total = f"total {sum(faces)}" if kept and not state.final else ""
    is_free = scene.live and not board.armed
    adds = fixed_dice(turn) if is_free and turn.stage != "finished" else []
    return tag(
        "div.tck-kept.cb-actions",
        scene.marks.on(
            "kept",
            button(
                "kept",
                tag("span", tag("span.cb-label", "Kept"), tag("span", total)),
                tag(f"span.tck-pile{states(many=len(kept) > _ROW_OF_DICE)}", map(_kept_die, kept)),
                spoken(f": {', '.join(map(str, faces)) or 'nothing'}"),
                look="tck-tray",
                tabindex=-1,
                data_place="kept",
            ),
        ),
        button("add-all", f"Add {len(adds)} dice") if len(adds) > 1 else None,
        button("keep-all", "Keep all") if is_free and turn.active else None,
    )


@lru_cache(256)
def _die(at: int, die: Die | None, *, live: bool, picked: bool | None, is_next: bool) -> Html:
    if die is None:
        return tag("span.cb-die.is-gap", data_key=f"gap-{at}")
    label = f"{'Keep' if picked is None else 'Pick'} a {die.face}"
    return button(
        f"die:{at}",
        die_face(die.face),
        look=f"cb-die{states(rolled=die.face, open=live and die.face)}",
        pressed=picked,
        aria_label=label if die.face else "Unrolled die",
        data_key=f"die-{die.serial}",
        data_piece="die",
        data_next=is_next,
        data_drop=picked is False,
    )


def _dice(board: Layout, state: ToCourtState, scene: Scene, *, is_next: bool) -> Html:
    row = () if state.over else board.tray.row
    first = next((at for at, die in enumerate(row) if die and die.face), None)
    dice = [
        _die(
            at,
            die,
            live=scene.live,
            picked=at in board.picked if board.armed else None,
            is_next=scene.live and is_next and at == first,
        )
        for at, die in enumerate(row)
    ]
    dice += (tag("span.cb-die.is-coming", die_face(pips)) for pips in added_dice(scene.advised))
    return tag(
        "div.tck-dice",
        (scene.marks.on(f"die:{at}", die) for at, die in enumerate(dice)),
        role="group",
        aria_label="Active dice",
        style=f"--dice:{most_dice(state.hand)}",
        data_place="active",
    )


@lru_cache(128)
def _own_card(card: str, copies: int, *, spent: bool, ready: bool, armed: bool) -> Html:
    return button(
        f"use:{card}",
        face(card, priced=False),
        spoken(ABILITIES[card]),
        tag("span.tck-stamp", "used") if spent else None,
        tag("span.tck-pin", f"×{copies}") if copies > 1 else None,
        look=f"{look(card)}{states(spent=spent, ready=ready)}",
        pressed=None if CARDS[card].bonus or spent else armed,
        title=describe(card),
        data_drag=ready and CARDS[card].changes,
    )


def _hand(board: Layout, state: ToCourtState, scene: Scene) -> Html:
    """Draw the cards of whoever has the dice, or has won. The largest hands omit start cards."""
    seat, turn = state.winners[0] if state.over else state.seat, state.turn
    hand = state.hands[seat]
    cards = []
    for card in usable(hand) if len(set(hand)) > _MOST_CARDS else dict.fromkeys(hand):
        spent = not (CARDS[card].bonus or state.over or card in turn.ready)
        ready = card in turn.ready and (turn.stage == "choosing" or bool(CARDS[card].adds))
        drawn = _own_card(
            card,
            hand.count(card),
            spent=spent,
            ready=ready and scene.live and not turn.must_roll,
            armed=card == board.armed,
        )
        cards.append(scene.marks.on(f"use:{card}", drawn))
    label = f"{scene.names.whose(seat)} cards"
    return hand_of(
        cards, label, f"{label} will lie here.", "box" if board.seats else f"box hand:{seat}"
    )


def _offer(use: Use, *, with_old: bool) -> Content:
    if not use.new and len(use.old) > 1:
        return f"Reroll {plural(len(use.old), 'die')}"
    if not (use.new or with_old):
        return "Reroll 1 die"
    old = [*use.old[::-1], "to" if use.new else "again"] if with_old else []
    return symbols([*old, *use.new[::-1]])


def _keys(board: Layout, state: ToCourtState, scene: Scene, offers: list[Use]) -> Content:
    turn, names, marks = state.turn, scene.names, scene.marks
    if not scene.live:
        words = "The winner’s court" if state.over else f"{names.whose(state.seat)} dice and cards"
        return tag("p.cb-label", words), (marks.stand_in(*key) for key in _LAST_KEYS.items())
    if board.armed:
        keys = (
            marks.on(
                use.code,
                button(
                    f"offer:{at}",
                    _offer(use, with_old=bool(use.old and not board.picked)),
                    look=f"{_MAIN}.is-offer",
                    aria_label=use.words(names),
                    data_next=at == 0,
                ),
            )
            for at, use in enumerate(offers)
        )
        return keys, button("cancel", "Put it back", look="cb-button.is-back")
    if loose := len(turn.active) + turn.cup:
        groups = (
            button(
                f"keep-each:{pips}",
                tag("span", "Keep", spoken(f" all {count} dice that show {pips}")),
                symbols([pips, f"×{count}"]),
                look="cb-button.is-group",
            )
            for pips in reversed(FACES)
            if (count := turn.active.count(pips)) > 1
        )
        able = turn.may_roll or not turn.active
        label = f"Roll {plural(loose, 'die')}"
        roll = button("roll", label, look=f"{_MAIN}.is-last", able=able, data_next=able)
        return groups, marks.on("roll", roll)
    if state.final:
        return marks.on(
            "finish", button("finish", "Finish", look=f"{_MAIN}.is-last", data_next=True)
        )
    return marks.on("pass", button("finish", "Take no card", look="cb-button.is-last"))
