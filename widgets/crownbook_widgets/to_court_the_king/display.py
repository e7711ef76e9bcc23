"""Draw the cards on sale. A narrow board shows those that matter most, and a sheet the rest."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from crownbook_engine.to_court_the_king.analysis.odds import within_reach
from crownbook_engine.to_court_the_king.model.pieces import CARDS, Edition, Hand, grandeur
from crownbook_engine.to_court_the_king.model.position import NO_TURN
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import ABILITIES

from ..kit.art import icon
from ..kit.frame import opens
from ..kit.markup import Content, Html, button, spoken, states, tag
from ..play.board import Scene
from .layout import Layout
from .odds import gauge_key
from .pieces import card_texts, describe, face, look

_ONE_ROW, _TWO_ROWS = 4, 9
"""How many cards a narrow board has room for, beside the button for the rest."""


@lru_cache(8)
def _stock(
    hands: tuple[Hand, ...], seat: int, edition: Edition
) -> tuple[list[str], dict[str, float]]:
    state = ToCourtState(hands, 0, seat, NO_TURN, edition=edition)
    return state.on_offer(), {card: state.left(card) for card in CARDS}


def _ranked(board: Layout, state: ToCourtState, affordable: list[str]) -> list[str]:
    """Sort the shelf by what matters. The order stands until it is time to take a card."""
    offered, _ = _stock(state.hands, state.seat, state.edition)
    near = within_reach(state.hand, offered) + [card for card in offered if not CARDS[card].tier]
    if state.mark:
        near.append("king")

    def key(card: str) -> tuple[int, ...]:
        worth = (card in near, *(grandeur(card) if card in near else (0, 0, 0, 0)))
        return card in affordable, card == board.target, *worth, card == "king", card in offered

    return sorted(board.shelf, key=key, reverse=True)


@lru_cache(256)
def _card(
    card: str, marks: str, left: float, stamp: str, pin: Content, *, pressed: bool | None
) -> Html:
    copies = (
        tag("span", "∞", role="img", aria_label="Never runs out") if left == inf else f"×{left}"
    )
    return button(
        f"card:{card}",
        face(card),
        spoken(ABILITIES[card]),
        tag("span.tck-stamp", stamp) if stamp else None,
        tag("span.tck-pin", pin) if pin else None,
        tag("span.tck-left", copies) if left > 1 and card != "charlatan" else None,
        look=look(card) + marks,
        pressed=pressed,
        title=describe(card),
        data_next=pin == "Take",
        data_piece=f"card:{card}",
    )


def _cards(board: Layout, state: ToCourtState, scene: Scene) -> Iterator[Html]:
    turn, (offered, stock) = state.turn, _stock(state.hands, state.seat, state.edition)
    choosing = not (turn.active or turn.cup) and (scene.live or board.seats)
    affordable = [card for card in offered if choosing and CARDS[card].cost.met_by(turn.kept)]
    ranked = _ranked(board, state, affordable)
    ranked.sort(key=lambda card: f"card:{card}" not in scene.marks)
    for card in board.shelf:
        stamp, pin, left = "", None, stock[card]
        if card not in offered and card != "charlatan":
            stamp = "owned" if card in state.hand else "" if left else "gone"
        if card == "king" and state.mark:
            stamp = f"mark {state.mark}"
        if not choosing and card in scene.pins:
            pin = (
                spoken("Chance: "),
                scene.pins[card],
                scene.changes.get(gauge_key(card, state.seat)),
            )
        dim = card not in affordable if choosing else card not in offered
        marks = states(
            glowing=card in affordable and scene.live,
            dim=dim and (choosing or card != "queen" or not left),
            second=card in ranked[_ONE_ROW:_TWO_ROWS],
            far=card in ranked[_TWO_ROWS:],
        )
        pressed = card == board.target if not choosing and card in offered else None
        label = "Take" if card in affordable and scene.live else pin
        yield scene.marks.on(
            f"card:{card}", _card(card, marks, left, stamp, label, pressed=pressed)
        )


def draw_shelf(board: Layout, state: ToCourtState, scene: Scene) -> Html:
    """Draw the display as it lies on the board."""
    size = len(board.shelf)
    is_whole = size > _TWO_ROWS
    more = button(opens("display"), icon("cards"), "All the cards", look="tck-more")
    return tag(
        f"div.tck-shelf{states(whole=is_whole, long=not is_whole and size > _ONE_ROW + 1)}",
        tag("div", _cards(board, state, scene), more if is_whole else None),
        role="group",
        aria_label="The display",
        style=f"--cards:{size};--half:{(size + 1) // 2}",
        data_place="display",
    )


def draw_display(board: Layout, state: ToCourtState, scene: Scene) -> Content:
    """Draw the whole display for a sheet, with what each card costs and does."""
    return (
        tag("div.tck-cards", _cards(board, state, scene)),
        tag("p.cb-small", "Tap a card to play for it or, with every die kept, to take it."),
        card_texts(),
    )
