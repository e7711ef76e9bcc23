"""A portrait of each character, in a 56 × 40 frame. Hat, tool and backdrop all differ."""

from functools import cache
from typing import NamedTuple

from ..kit.markup import Html

_GOLD, _STEEL, _WOOD, _WHITE, _RED, _INK = "#e8b93f", "#c3ccd4", "#8a5a2b", "#fffdf6", "#b02a40", "#2a2118"  # fmt: skip
_PALE, _TAN, _BROWN, _DEEP = "#f3cfa8", "#dcae7e", "#b57d50", "#8a5a3a"


class _Look(NamedTuple):
    backdrop: str
    coat: str
    skin: str
    front: tuple[tuple[str, str], ...]
    """Each shape's colour and path. A colour after ``~`` is a line's, not a filling."""
    behind: tuple[tuple[str, str], ...] = ()


def _dot(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0 {radius} {radius} 0 1 0 {-2 * radius} 0"


_TRESSES = "M14 20c-1-14 19-14 18 0l2 13H12z"
_WHISKERS = "M23 24.5q-3-2-7 1 4 2 7 0 3 2 7 0-4-3-7-1z"
# fmt: off
_LOOKS = (
    _Look("#f2c777", "#8a5a2b", _PALE, (("#d9622b", "M15 21l-2-6 3 1-1-6 4 2 2-6 3 5 4-4 1 5 4-1-2 4 2 1-2 5q-2-5-8-5t-8 5z"), ("~" + _WOOD, "M42 40V3"), (_RED, "M43 4h12l-4 3.5 4 3.5H43z"), ("#2f6fb0", "M36 20h16v8q-1 7-8 10-7-3-8-10z"), (_WHITE, "m36 28 8-5 8 5-1 3.5-7-4.5-7 4.5z"))),
    _Look("#f5b8cb", "#a83a68", _TAN, (("#4a2a17", "M15.5 21c-2-14 17-14 15 0q-3-6-7.5-6t-7.5 6z"), ("~" + _STEEL, "M42 9l8 18m2-18-8 18"), (_GOLD, _dot(43, 30, 3) + _dot(51, 30, 3))), (("#4a2a17", _dot(23, 7, 5)),)),
    _Look("#e8806f", "#3d4a63", _BROWN, ((_INK, _WHISKERS), (_STEEL, "M9 13q5 3 7 1c0-12 14-12 14 0q2 2 7-1-2 6-14 4-12 2-14-4z"), ("~" + _WOOD, "M46 40V4"), (_STEEL, "M46 8q5 0 8-3v13q-3-3-8-3z"))),
    _Look("#cdbb9a", "#5a4632", _PALE, (("#e6e6e6", "M16 16q-6 2-2 9l2-2zm14 0q6 2 2 9l-2-2z"), ("none", _dot(19.5, 21, 3) + _dot(26.5, 21, 3)), ("#2f8f83", "M43 13h8l-2 5c8 5 4 12 1 16h-6c-3-4-7-11 1-16z"), ("~" + _GOLD, "M42 25h10"))),
    _Look("#b99be0", "#542a85", _DEEP, ((_WHITE, "M12 32l4-3 3 2 4-1 4 1 3-2 4 3-4 4H16z"), ("#542a85", "M11 16c-3-11 27-11 24 0q-12-3-24 0z"), (_WHITE, "M26 11q3-11 15-9-4 9-15 9z"), (_GOLD, "M41 17h12v9q-1 6-6 8-5-2-6-8z"), (_RED, "M41 17h4l8 9-2 4-10-11z"))),
    _Look("#fbf3dc", "#2f6fb0", _TAN, (("#4a2a17", "M20 27h6l-3 6z"), (_RED, "M8 16c0-11 25-12 24-1q-11-2-24 1zM21 8V5h2v3z"), ("#e2b877", "M47 14c11 0 11 19 0 19-4 0-1-5-5-5-6-2-4-14 5-14z"), (_RED, _dot(45, 19, 1.8)), ("#2f6fb0", _dot(51, 21, 1.8)), ("#2d8a4e", _dot(50, 28, 1.8)))),
    _Look("#6f9fe0", _STEEL, _PALE, ((_STEEL, "M14 30V17c0-12 18-12 18 0v13l-9 3z"), (_INK, "M17 18h12v3h-5v7h-2v-7h-5z"), (_RED, "M22 8c-2-9 12-8 14 1-5-4-9-4-11-1z"), (_WHITE, "m47 3 2.5 4v21h-5V7z"), ("~" + _GOLD, "M41 29h12m-6 0v8"))),
    _Look("#a9d47f", "#3f7a34", _BROWN, ((_GOLD, "M5 18q7-4 11-4c0-9 14-9 14 0q4 0 11 4z"), ("~" + _GOLD, "M48 38V8m0 7-4-4m4 4 4-4m-4 10-4-4m4 4 4-4m-4 10-4-4m4 4 4-4")), (("#2a2118", "M15 18l-3 17h4l2-12zm16 0 3 17h-4l-2-12z"),)),
    _Look("#8fdcd6", "#14625a", _PALE, (("#14625a", "M15 18c-1-13 16-12 16-3l5 3z"), (_WHITE, "M17 14 6 4l1 6 2 1-1 2 4 1v2z"), (_WHITE, "M39 18h15v12H39z"), ("none", "m39 18 7.5 7 7.5-7"), (_RED, _dot(46.5, 25, 2)))),
    _Look("#38407c", "#7f8fd6", _TAN, ((_WHITE, "M16 23q7 4 14 0 0 9-7 16-7-7-7-16z"), ("#7f8fd6", "M9 18l7-3 9-14 5 14 7 3z"), (_GOLD, "M43 29h8l2 6H41z"), ("#cdeefb", _dot(47, 23, 7)), ("#7f5fc6", "m47 18.5 1.2 3.3 3.3 1.2-3.3 1.2-1.2 3.3-1.2-3.3-3.3-1.2 3.3-1.2z"), (_GOLD, _dot(24, 11, 1.5)))),
    _Look("#9aa3a8", "#33383d", _DEEP, (("~" + _GOLD, _dot(47, 12, 4.5) + "M47 17v17m0-1h5m-5-5h4"),), (("#33383d", "M11 33c-3-17 4-26 12-29 8 3 15 12 12 29z"),)),
    _Look("#a8325e", "#f0c35a", _PALE, (("#f6e3a0", "M15.5 21c-1-10 16-10 15 0q-7-8-15 0z"), ("#8fdcd6", "M16 15 12 1l18 12q-7-1-14 2z"), (_WHITE, "m47 33-9-13q9-8 17 0z"), ("none", "m47 33-4-16m4 16 3-16")), (("#f6e3a0", _TRESSES),)),
    _Look("#f59a45", _WHITE, _BROWN, (("#4a2a17", _WHISKERS), (_WHITE, "M16 16v-5c-7-3-2-10 3-7 2-4 6-4 8 0 5-3 10 4 3 7v5z"), (_RED, "m18 31 5 2 5-2-5 7z"), ("~" + _STEEL, "M47 26V8q2-3 5 0"), (_STEEL, "M40 26h14c0 10-14 10-14 0z"))),
)
# fmt: on


def _shape(colour: str, path: str) -> str:
    if colour.startswith("~"):
        line = f'<path fill="none" stroke-width="3.4" d="{path}"/>'
        return line + line.replace('stroke-width="3.4"', f'stroke="{colour[1:]}" stroke-width="2"')
    return f'<path fill="{colour}" d="{path}"/>'


@cache
def portrait(who: int) -> Html:
    """Draw a character."""
    look = _LOOKS[who]
    bust = (
        (look.coat, "M6 41q1-10 17-11 16 1 17 11z"),
        (look.skin, "M15.5 20c0-11 15-11 15 0 0 14-15 14-15 0z"),
        (_INK, _dot(19.8, 21, 0.5) + _dot(26.2, 21, 0.5)),
        ("none", "M21 26q2 1.5 4 0"),
    )
    shapes = "".join(_shape(*shape) for shape in (*look.behind, *bust, *look.front))
    pen = f'stroke="{_INK}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round"'
    frame = f'viewBox="0 0 56 40" style="background:{look.backdrop}" aria-hidden="true"'
    return Html(f'<svg class="km-portrait" {frame} {pen}>{shapes}</svg>')
