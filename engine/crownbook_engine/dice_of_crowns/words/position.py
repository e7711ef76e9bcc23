"""A position in a few lines."""

from ...core.words import Names, Sketch, listed, plural, sketch
from ..model.position import TablePosition
from ..model.solo_position import SoloPosition
from .names import dice_words

TITLE = "Dice of Crowns"


def _turn(now: TablePosition | SoloPosition, names: Names) -> list[str]:
    if now.stage == "over":
        return []
    lines = [f"{names.whose(now.seat)} hand: {dice_words(now.hand)}"]
    if now.cup:
        lines.append(f"In the air: {plural(now.cup, 'die')}")
    if now.pending.size:
        lines.append(f"To hand out: {dice_words(now.pending)}")
    return [*lines, f"Pool: {plural(now.pool, 'die')}"]


@sketch.register
def _table(now: TablePosition, names: Names) -> Sketch:
    options = [name.replace("_", " ") for name, on in now.options._asdict().items() if on]
    lines = [f"Options: {listed(options)}"] * bool(options)
    for at, seat in enumerate(now.seats):
        has = [f"{seat.tokens} of {now.goal} tokens", *["the Crown"] * (now.crown == at)]
        has += [plural(seat.fate, "fate token")] * bool(seat.fate)
        has += [f"holds {dice_words(seat.held)}"] * bool(seat.held.size)
        has += [f"{plural(seat.scrolls, 'scroll')} to roll"] * bool(seat.scrolls)
        lines.append(f"{names[at]}: {', '.join(has)}")
    return Sketch(TITLE, lines + _turn(now, names))


@sketch.register
def _solo(now: SoloPosition, names: Names) -> Sketch:
    lines = [
        f"{names[0]}: {now.tokens[0]} of {now.goal} tokens",
        f"Uncle Varrick: {now.tokens[1]} of {now.goal} tokens, holds {dice_words(now.varrick)}",
    ]
    return Sketch(TITLE, lines + _turn(now, names))
