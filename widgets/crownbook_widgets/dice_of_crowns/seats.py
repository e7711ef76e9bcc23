"""Draw a seat: its name, chance, tokens and held dice, and the touches that it takes."""

from collections.abc import Callable

from crownbook_engine.core.protocol import Move
from crownbook_engine.dice_of_crowns.model.moves import (
    Claim,
    PassScroll,
    PlaceDagger,
    Revenge,
    SpendFate,
)
from crownbook_engine.dice_of_crowns.model.pieces import LOCKED, NO_DICE, Faces
from crownbook_engine.dice_of_crowns.model.position import MOST_TOKENS
from crownbook_engine.dice_of_crowns.model.state import AnyState, CrownsState, SoloState
from crownbook_engine.dice_of_crowns.words.names import dice_words

from ..kit.art import crown
from ..kit.markup import Content, Html, button, spoken, states, tag
from ..play.board import Scene
from .marks import VARRICK
from .picked import PickedUp
from .pieces import die, each_die, face, tokens

SEAT_MOVES: dict[str, Callable[[int], Move]] = {
    "passing": PassScroll,
    "placing": PlaceDagger,
    "revenge": Revenge,
    "reward": Claim,
}
"""By stage, the move that a tap on a seat makes."""


def draw_seat(board: PickedUp, state: AnyState, scene: Scene, at: int) -> Html:
    """Draw one seat. In the solo game, Varrick's is the second."""
    name, colour, flags = scene.names[at], at, None
    if isinstance(state, SoloState):
        goal, held = state.goal, state.varrick if at == VARRICK else NO_DICE
        name, colour = ("Uncle Varrick", 2) if at == VARRICK else (name, at)
    else:
        seat, flags = state.seats[at], _flags(state, at)
        goal = MOST_TOKENS if state.options.crown_defence else state.goal
        held = seat.held._replace(scrolls=seat.scrolls)
    is_playing = at == state.seat and state.stage != "over"
    places = ["crown", "fate", "held", *["cup"] * (at != state.seat)]
    drawn = tag(
        f"div.cb-seat.doc-seat.is-seat-{colour}{states(playing=is_playing)}",
        tag("span.doc-arms", name.removeprefix("Uncle ")[:1], aria_hidden=True),
        tag("span.doc-name", tag("b", "▸ " * is_playing, name), _chance(scene, at)),
        tag("span.doc-wealth", tokens(state.tokens[at], goal, at), flags),
        tag("span.doc-held", _dice(held, "held"), _landed(state, scene, at)),
        _touches(board, state, scene, at, name) if scene.live else None,
        data_place=" ".join(f"{place}:{at}" for place in places),
        data_key=f"seat{at}",
    )
    return scene.marks.on(f"seat:{at}", drawn)


def _flags(state: CrownsState, at: int) -> Content:
    fate, word = state.seats[at].fate, spoken("The Crown")
    return (
        tag("span.doc-crown", crown(), word, data_piece="crown") if state.crown == at else None,
        tag("span.cb-flag", f"fate {fate}") if fate else None,
    )


def _chance(scene: Scene, at: int) -> Content:
    chance, verb = scene.pins.get(str(at)), "win" if at == scene.names.you else "wins"
    return chance and tag("span.cb-count", f"{verb} {chance}", scene.changes.get(f"win:{at}"))


def _dice(dice: Faces, look: str, place: str | None = None) -> Content:
    if not dice.size:
        return None
    return tag(
        f"span.doc-dice.is-{look}",
        (die(name, at) for name, at in each_die(dice)),
        role="img",
        aria_label=dice_words(dice),
        data_place=place,
        data_key=look,
    )


def _landed(state: AnyState, scene: Scene, at: int) -> Content:
    """Draw what a rival has just rolled, before it is held or goes back."""
    if not (event := scene.event):
        return None
    roller = VARRICK if isinstance(state, SoloState) else event.seat
    return _dice(event.facts["landed"], "landed", f"pending:{at}") if at == roller else None


def _touches(board: PickedUp, state: AnyState, scene: Scene, at: int, name: str) -> Content:
    action = drop = f"seat-of:{at}"
    if isinstance(state, SoloState):
        is_target, drop = state.stage == "sorting" and at == VARRICK, "dropped"
    elif board.fated:
        held = (kind for kind, n in zip(LOCKED, state.seats[at].held, strict=False) if n)
        keys = [
            scene.marks.on(
                SpendFate(kind, at).code,
                button(
                    f"held:{kind}:{at}",
                    face(kind),
                    look=f"cb-die.is-open.is-{kind}",
                    aria_label=f"Reroll a {kind} held by {name}",
                ),
            )
            for kind in held
        ]
        return tag("span.doc-fated", keys) if keys else None
    else:
        is_target = state.stage in SEAT_MOVES and SEAT_MOVES[state.stage](at) in state.moves()
    if not is_target:
        return None
    return button(action, spoken(name), look="doc-target", data_drop=drop, data_next=True)
