"""A position in a few lines."""

from ...core.words import Names, Sketch, listed, plural, sketch
from ..model.castle import OUT, ROUNDS, THRONE, TOP_FLOOR, WAITING, on
from ..model.pieces import favourites
from ..model.position import HIDDEN, Position
from ..model.view import KingMeView
from .names import cast

TITLE = "King Me!"
_LEVELS = {
    THRONE: "Throne",
    **{floor: f"Floor {floor}" for floor in range(TOP_FLOOR, -1, -1)},
    WAITING: "To place",
    OUT: "Out",
}
_VOTES = {True: "Yes", False: "No", None: "face down"}


@sketch.register
def _position(now: Position, names: Names) -> Sketch:
    called, lines = cast(names), [f"Round {now.round} of {ROUNDS}"]
    for level, label in _LEVELS.items():
        if there := on(now.castle, level):
            lines.append(f"{label}: {', '.join(called[who] for who in there)}")
    for seat in range(now.players):
        has = [plural(now.totals[seat], "point"), plural(now.noes[seat], "No card")]
        if (place := (seat - now.turn) % now.players) < len(now.votes):
            has.append(f"has voted {_VOTES[now.votes[place]]}")
        if seat < len(now.goals) and (goal := now.goals[seat]) != HIDDEN:
            has.append(f"backs {listed([called[who] for who in favourites(now.deck[goal])])}")
        lines.append(f"{names[seat]}: {', '.join(has)}")
    return Sketch(TITLE, lines)


@sketch.register
def _view(view: KingMeView, names: Names) -> Sketch:
    return _position(view.table, names)
