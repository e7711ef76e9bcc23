"""Draw the players: each one in brief, their cards in full, and the mark that they play for."""

from functools import lru_cache

from crownbook_engine.core.words import Names, plural
from crownbook_engine.to_court_the_king.model.pieces import Hand, most_dice, starting_dice
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import ABILITIES, NAMES

from ..kit.art import crown, symbols
from ..kit.frame import opens
from ..kit.markup import Content, Html, button, spoken, states, tag
from ..play.board import Scene
from .pieces import face, look, token


@lru_cache(32)
def _tokens(hand: Hand) -> Html:
    names = ", ".join(NAMES[card] for card in hand) or "no cards"
    return tag("span.tck-tokens", map(token, hand), role="img", aria_label=names)


@lru_cache(32)
def _dice(hand: Hand) -> str:
    extra = most_dice(hand) - starting_dice(hand)
    return f"{starting_dice(hand)}{f'+{extra}' if extra else ''} dice"


def _is_out(state: ToCourtState, seat: int) -> bool:
    waits = state.final and not state.over and seat in state.still_to_play()
    return waits and seat != state.queen and state.is_skipped(seat)


def draw_seats(state: ToCourtState, scene: Scene) -> Html:
    """Draw a row of seats, which open the sheet of everyone's cards."""
    seats = []
    for seat, hand in enumerate(state.hands):
        playing = seat == state.seat and not state.over
        marker = seat == state.marker and tag(
            "span.tck-marker", "1", role="img", aria_label="Start marker", data_piece="marker"
        )
        king = seat == state.king and tag("span", crown(), spoken("King"), data_piece="card:king")
        pin = scene.pins.get(f"seat:{seat}")
        seats.append(
            button(
                opens("seats"),
                tag("b", "▸" * playing, scene.names[seat]),
                tag("span.tck-badges", king or None, marker or None),
                tag("span.tck-count", "too few dice" if _is_out(state, seat) else _dice(hand)),
                tag("span.tck-chance", spoken("Wins "), pin) if pin else None,
                _tokens(hand),
                look=f"cb-seat.tck-seat.is-seat-{seat}{states(playing=playing)}",
                data_key=f"seat-{seat}",
                data_place=f"seat:{seat} hand:{seat}",
            )
        )
    return tag(f"div.tck-seats{states(many=state.players > 2)}", seats)


def _mark(state: ToCourtState) -> Content:
    if state.mark is None:
        return None
    size, pips = state.mark
    label = "Winning mark" if state.over else "Final round. The mark" if state.final else "The mark"
    dice = tag("span", symbols([pips] * size), role="img", aria_label=f"{size} dice showing {pips}")
    return tag("b", f"{label}: {state.mark}"), dice


def draw_throne(state: ToCourtState, names: Names) -> Html:
    """Draw the King, who holds him, and the mark."""
    assert state.king is not None
    return tag(
        "div.tck-throne",
        tag(f"div.{look('king')}", face("king", priced=False), aria_hidden=True),
        tag("div.tck-mark", _mark(state), tag("p", names.does(state.king, "holds"), " the King.")),
    )


def draw_courts(state: ToCourtState, names: Names) -> Content:
    """Draw everyone's cards with their powers, beginning with the player whose turn it is."""
    courts = [tag("div.tck-mark", _mark(state))] if state.mark else []
    for step in range(state.players):
        seat = (state.seat + step) % state.players
        hand = state.hands[seat]
        head = (
            tag("b", names[seat]),
            tag("span.cb-flag", crown(), "King") if seat == state.king else None,
            tag("span.cb-flag", "marker: opens this round") if seat == state.marker else None,
            tag("span.cb-flag", "too few dice") if _is_out(state, seat) else None,
            tag("span.cb-count", f"{plural(len(hand), 'card')}, {_dice(hand)}"),
        )
        cards = (tag("p", token(c), " ", tag("b", NAMES[c]), f": {ABILITIES[c]}") for c in hand)
        courts.append(tag(f"div.tck-court.is-seat-{seat}", tag("div.cb-seat-head", head), cards))
    return courts
