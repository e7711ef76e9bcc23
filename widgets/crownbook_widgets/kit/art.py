"""Pictures that the games share: dice, a crown, and rows of small symbols."""

from collections.abc import Sequence
from functools import cache

from .markup import Html

_PIPS = {
    1: "22",
    2: "13 31",
    3: "13 22 31",
    4: "11 13 31 33",
    5: "11 13 22 31 33",
    6: "11 12 13 31 32 33",
}
_CROWN = "M2 17 1 5l5.5 5L10 2l3.5 8L19 5l-1 12z"
# Marks for a 20-unit die, and symbols that stand between dice.
_MARKS = {
    "a": '<path d="m10 3.5 6 6.5-6 6.5L4 10z" fill="#a3283c"/>',
    "b": '<path d="m10 4 6 11H4z" fill="#23577f"/>',
    "c": '<path d="M5.5 5.5h9v9h-9z" fill="#2d6b3f"/>',
    "any": '<path d="m10 2.5 2.2 5 5.3.5-4 3.6 1.2 5.3-4.7-2.8-4.7 2.8 '
    '1.2-5.3-4-3.6 5.3-.5z" fill="#a8730a"/>',
    "kept": '<path d="M5 9h10v7H5z" fill="#2a2118"/><path d="M7 9V7a3 3 0 0 1 6 0v2" fill="none" '
    'stroke="#2a2118" stroke-width="1.8"/>',
    "new": '<path d="M6.5 7.5c0-4.5 7.5-4.5 7 0-.3 2.3-3.5 2-3.5 4.5m0 3.5v.1" '
    'fill="none" stroke="#2a2118" stroke-width="2.2" stroke-linecap="round"/>',
    "blank": "",
}
_SIGNS = {
    "to": "M2 10h12m-4-4 4 4-4 4",
    "swap": "M2 6.5h12l-3.5-3.5M14 13.5H2L5.5 17",
    "again": "M13.5 7A6 6 0 1 0 14 12M14.5 2.5v5h-5",
    "plus": "M3 10h10M8 5v10",
}


_ICONS = {
    "new": "M12 5v14M5 12h14",
    "undo": "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
    "again": "M19 8a8 8 0 1 0 1 6M20 3v6h-6",
    "hint": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
    "ask": "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 20v-.5",
    "log": "M5 6h14M5 12h14M5 18h9",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "more": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "chart": "M6 20v-7M12 20V5M18 20V10",
    "cards": "M5 8h10v13H5zM9 4h10v13",
    "back": "m15 5-7 7 7 7",
    "next": "m9 5 7 7-7 7",
    "last-slip": "m12 5-7 7 7 7M19 5l-7 7 7 7",
    "next-slip": "m5 5 7 7-7 7M12 5l7 7-7 7",
    "branch": "M7 21V3M7 16c0-6 11-2 11-11M14 8l4-4 3 4",
    "close": "M6 6l12 12M18 6 6 18",
}


@cache
def icon(name: str) -> Html:
    """Draw the sign on a tool."""
    path = f'<path d="{_ICONS[name]}"/>'
    return Html(f'<svg class="cb-icon" viewBox="0 0 24 24" aria-hidden="true">{path}</svg>')


def _pips(face: int, size: float) -> str:
    dots = "".join(f"M{int(at[0]) * 5} {int(at[1]) * 5}h0" for at in _PIPS[face].split())
    return f'<path d="{dots}" stroke="#2a2118" stroke-width="{size}" stroke-linecap="round"/>'


@cache
def die_face(face: int) -> Html:
    """Draw the pips of a large die. Face 0 is a die that has not been rolled."""
    marks = _pips(face, 3.7) if face else f'<g opacity=".4">{_MARKS["new"]}</g>'
    return Html(f'<svg viewBox="0 0 20 20" aria-hidden="true">{marks}</svg>')


PIPS = tuple((face, die_face(face)) for face in _PIPS)
"""An ordinary die: each face, with its picture."""


@cache
def crown() -> Html:
    """Draw a small crown."""
    shape = f'<path d="{_CROWN}" fill="#e8b93f" stroke="#6b4a0c" stroke-linejoin="round"/>'
    return Html(f'<svg class="cb-crown" viewBox="0 0 20 20" aria-hidden="true">{shape}</svg>')


def symbols(row: Sequence[int | str]) -> Html:
    """Draw small dice, signs and words in a row.

    A number is a die with pips. A string is a marked die, a sign, ``crown``, a gap, or words.
    """
    x, drawn = 1, []
    for item in row:
        if isinstance(item, int) or item in _MARKS:
            marks = _pips(item, 4.2) if isinstance(item, int) else _MARKS[item]
            body = '<rect width="20" height="20" rx="4" fill="#fffdf6" stroke="#6b5a40"/>'
            shape, width = body + marks, 22
        elif item in _SIGNS:
            stroke = 'fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round"'
            shape, width = f'<path d="{_SIGNS[item]}" {stroke}/>', 18
        elif item == "crown":
            shape, width = f'<path d="{_CROWN}" fill="#e8b93f" stroke="#6b4a0c"/>', 22
        else:
            words = (
                f'<text y="16" font-size="19" font-weight="700" fill="currentColor">{item}</text>'
            )
            shape, width = (words, 10 * len(item) + 1) if item.strip() else ("", 5)
        drawn.append(f'<g transform="translate({x} 1)">{shape}</g>')
        x += width
    size = f'viewBox="0 0 {x} 22" style="width:{x / 22:.2f}em"'
    return Html(f'<svg class="cb-symbols" {size} aria-hidden="true">{"".join(drawn)}</svg>')
