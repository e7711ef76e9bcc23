"""The six treasures, the torches and the Ghost, as pictures."""

from functools import cache

from ..kit.markup import Html

_PEN = 'stroke="#2a2118" stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round"'
_TREASURES = (
    '<path fill="#8a6a3a" d="M10 37v-4h20v4z"/><path fill="#5fb596" d="M14 33c-3-6-2-11 2-13h8c4 2 5 7 2 13z"/>'
    '<path fill="#e8b93f" d="m11 11-2-7 6 3 5-5 5 5 6-3-2 7z"/><path fill="#7fd0b0" d="M12.5 10h15v7c0 7-15 7-15 0z"/>'
    '<path fill="none" d="M15 14h3m4 0h3m-7 4.5h4M14.5 26l5.5 3 5.5-3"/>',
    '<path fill="none" stroke-width="4.5" d="M7 5c0 12 7 16 13 16S33 17 33 5"/>'
    '<path fill="none" stroke="#f2c94c" stroke-width="2.4" d="M7 5c0 12 7 16 13 16S33 17 33 5"/>'
    '<path fill="#d8405a" d="M15 20h10l4 6-9 12-9-12z"/><path fill="#f08a9b" d="m20 20 4 6h-8z"/><path fill="none" d="M11 26h18m-13 0 4 12 4-12"/>'
    '<circle fill="#fff" cx="9" cy="14" r="2.6"/><circle fill="#fff" cx="31" cy="14" r="2.6"/>',
    '<path fill="#35609c" d="M2 11h36v23H23l-3 2-3-2H2z"/><path fill="#fff7df" d="M5 7c6-1 11 0 15 3 4-3 9-4 15-3v23c-6-1-11 0-15 3-4-3-9-4-15-3z"/>'
    '<path fill="none" d="M20 10v23M8 21l9 2m-9 2 9 2m6-12 9-2m-9 6 9-2m-9 6 9-2m-9 6 6-1.3"/><path fill="#c0392b" d="m8 11 6 1v6.5l-6-1z"/>',
    '<path fill="none" stroke-width="2.2" d="M15 9C5 7 5 17 11 19M25 9c10-2 10 8 4 10"/>'
    '<path fill="#d9803f" d="M13 3h14l-3 4v5c11 6 7 16 0 22l2 3H14l2-3c-7-6-11-16 0-22V7z"/>'
    '<path fill="#3a2a20" d="M10 19h20l-.5 7h-19z"/><path fill="none" stroke="#f6d9a8" d="m12 24 2.7-3 2.6 3 2.7-3 2.7 3 2.6-3 2.7 3"/>',
    '<path stroke-width="5.5" d="m6 27 28 9M34 27 6 36"/><path stroke="#efe6d0" stroke-width="3.2" d="m6 27 28 9M34 27 6 36"/>'
    '<path fill="#fbf5e4" d="M14 29v-5C4 18 9 3 20 3s16 15 6 21v5z"/><path stroke-width="5.5" d="M15.3 16h0m9.4 0h0"/>'
    '<path fill="#2a2118" d="m20 20 1.3 2.5h-2.6z"/><path d="M18 26v3m4-3v3"/>',
    '<path fill="#7b4aa8" d="M8 6h24v25l-12 7-12-7z"/><path fill="none" stroke="#f2c94c" d="M11.5 9v20l8.5 5 8.5-5V9"/>'
    '<path fill="#f2c94c" d="m20 12 5.5 8-5.5 8-5.5-8z"/><path stroke-width="4" d="M4 5h32"/><path stroke="#c79a4b" stroke-width="2" d="M4 5h32"/>',
)
_HANDLE = (
    '<path fill="#b07a3a" d="m15 22 3 16h4l3-16z"/><path fill="#d9c7a0" d="M12 19h16l-2 5H14z"/>'
)
_OTHERS = {
    "lit": _HANDLE
    + '<path fill="#f59a2a" d="M14 19c-5-7 4-9 5-18 9 6 12 12 7 18z"/><path fill="#ffe58a" stroke="none" d="M18 18c-2-3 1-5 2-8 3 3 4 6 2 8z"/>',
    "out": _HANDLE
    + '<path fill="none" stroke="#c9d2d6" stroke-width="2.6" d="M18 16c-5-5 4-7 0-13m6 13c-2-3 3-5 1-8"/>',
    "ghost": '<path fill="#eef4f7" d="M8 37V17C8 0 32 0 32 17v20l-4-4-4 4-4-4-4 4-4-4z"/>'
    '<path stroke-width="4" d="M15.5 15v2m9-2v2M20 24v1"/>',
}


def _svg(shapes: str) -> Html:
    return Html(
        f'<svg class="cry-art" viewBox="0 0 40 40" aria-hidden="true" {_PEN}>{shapes}</svg>'
    )


@cache
def treasure(kind: int) -> Html:
    """Draw one type of treasure."""
    return _svg(_TREASURES[kind])


@cache
def emblem(name: str) -> Html:
    """Draw the ``lit`` torch, the one that is ``out``, or the ``ghost``."""
    return _svg(_OTHERS[name])
