"""A position in a few lines."""

from ...core.dice import show
from ...core.words import Names, Sketch, listed, plural, sketch
from ..model.position import Position
from .names import NAMES

TITLE = "To Court the King"


@sketch.register
def _position(now: Position, names: Names) -> Sketch:
    lines = [
        f"{names[seat]}: {listed([NAMES[card] for card in hand]) or 'no cards'}"
        for seat, hand in enumerate(now.hands)
    ]
    lines.append(f"{'Final round. ' * now.final}Marker: {names[now.marker]}")
    if now.edition == "english":
        lines.append("English edition")
    if now.king is not None:
        lines.append(f"King: {names[now.king]}, with {now.mark}")
    if not now.over:
        turn = now.turn
        dice = [f"{plural(turn.cup, 'die')} to roll"] * bool(turn.cup)
        dice += [f"{show(turn.active)} active"] * bool(turn.active)
        dice += [f"{show(turn.kept) or 'none'} kept"]
        lines.append(f"{names.whose(now.seat)} dice: {', '.join(dice)}")
        if turn.ready:
            lines.append(f"Unused: {listed([NAMES[card] for card in turn.ready])}")
    return Sketch(TITLE, lines)
