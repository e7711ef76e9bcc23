"""The game's dice and tokens as pictures."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from crownbook_engine.core.words import plural
from crownbook_engine.dice_of_crowns.model.pieces import NAMES, SIDES, Faces
from crownbook_engine.dice_of_crowns.words.names import dice_words

from ..kit.art import die_face
from ..kit.markup import Html, tag

STYLE = Path(__file__).with_name("crowns.css")
_INK = "#2a2118"
_SHAPES = {
    "crown": '<path fill="#e8b93f" d="M4 15.5 2.5 6l4.5 3.5L10 3l3 6.5L17.5 6 16 15.5z"/>'
    '<path d="M4.5 13h11"/>',
    "dagger": '<g transform="rotate(40 10 10)"><path fill="#cfd6dc" d="m10 .5 2.2 4v8H7.8v-8z"/>'
    '<path fill="#b02a40" d="M5.5 12.5h9v2h-3.2v4.5H8.7v-4.5H5.5z"/></g>',
    "skull": f'<path fill="{_INK}" d="M6.5 17v-3C.5 10 4 2.5 10 2.5S19.5 10 13.5 14v3z"/>'
    '<path stroke="#fff" stroke-width="3.2" d="M7.3 9.3h0m5.4 0h0"/>'
    '<path stroke="#fff" d="M8.8 15v2m2.4-2v2M10 11.7v.8"/>',
    "scroll": '<path fill="#bfe0f2" d="M5 4.5h10v11H5zM8 8h4.5M8 10h4.5M8 12h3"/>'
    '<path fill="#4f93bd" d="M3.5 3h11a1.4 1.4 0 0 1 0 2.8h-11a1.4 1.4 0 0 1 0-2.8z'
    'm2 11.2h11a1.4 1.4 0 0 1 0 2.8h-11a1.4 1.4 0 0 1 0-2.8z"/>',
}


@cache
def face(name: str) -> Html:
    """Draw a die's face. With no name, the die has not been rolled."""
    if not name:
        return die_face(0)
    pen = f'stroke="{_INK}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round"'
    return Html(f'<svg viewBox="0 0 20 20" aria-hidden="true" {pen}>{_SHAPES[name]}</svg>')


@cache
def die(name: str, at: int, label: str | None = None) -> Html:
    """Draw a die that can travel. ``at`` is its place among those that show the same."""
    return tag(
        f"span.cb-die.is-rolled.is-{name}" if name else "span.cb-die",
        face(name),
        role=label and "img",
        aria_label=label,
        data_piece="die",
        data_key=f"{name}{at}",
    )


DIE = [(name, face(name)) for name, sides in zip(NAMES, SIDES, strict=True) for _ in range(sides)]


def each_die(dice: Faces) -> Iterator[tuple[str, int]]:
    """Yield each die's face, and its place among those that show it."""
    return ((name, at) for name, number in zip(NAMES, dice, strict=True) for at in range(number))


@cache
def small_dice(dice: Faces) -> Html:
    """Draw dice that are only looked at."""
    drawn = (tag("span.cb-die", face(name)) for name, _ in each_die(dice))
    return tag("span.doc-small", drawn, role="img", aria_label=dice_words(dice))


@cache
def tokens(owned: int, goal: int, seat: int) -> Html:
    """Draw a player's claim tokens, with a socket for each one still needed."""
    sockets = [tag("span.doc-token", data_piece="token")] * owned + [tag("span")] * (goal - owned)
    label = f"{owned} of {plural(goal, 'claim token')}"
    return tag(
        "span.doc-tokens",
        sockets,
        role="img",
        aria_label=label,
        title=label,
        data_place=f"tokens:{seat}",
    )
