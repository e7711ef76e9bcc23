"""A portrait of each courtier, in a 64 × 44 frame: one bust, dressed twenty ways."""

from typing import NamedTuple

from ..kit.markup import Html

_GOLD, _STEEL, _WOOD, _LINEN, _RED = "#e8b93f", "#b9c3cc", "#8a5a2b", "#fbf6e6", "#b02a40"
_FAIR, _OLIVE, _BROWN, _DARK = "#f3cfa8", "#dcae7e", "#b57d50", "#8a5a3a"


def _p(fill: str, path: str) -> str:
    return f'<path fill="{fill}" d="{path}"/>'


def _o(fill: str, x: float, y: float, radius: float) -> str:
    return f'<circle fill="{fill}" cx="{x}" cy="{y}" r="{radius}"/>'


def _rod(colour: str, path: str) -> str:
    edge = f'<path fill="none" stroke-width="3" d="{path}"/>'
    return f'{edge}<path fill="none" stroke="{colour}" stroke-width="1.6" d="{path}"/>'


def _long(hair: str) -> str:
    return _p(hair, "M17 22c-1-13 19-13 18 0l2 13H15z")


def _beard(hair: str, length: int = 7) -> str:
    return _p(hair, f"M19 24q3 3 7 2 4 1 7-2q0 {length} -7 {length + 3}q-7-3-7-{length + 3}z")


def _fringe(hair: str) -> str:
    return _p(hair, "M18.5 23c-2-13 17-13 15 0q-2-5-7.5-6-5.5 1-7.5 6z")


def _star(x: int, y: int) -> str:
    return _p(_GOLD, f"M{x} {y - 4}l1.2 2.8 2.8 1.2-2.8 1.2-1.2 2.8-1.2-2.8-2.8-1.2 2.8-1.2z")


class _Dress(NamedTuple):
    robe: str
    skin: str
    head: str
    prop: str
    behind: str = ""


_MOUSTACHE = _p("#2a2118", "M26 25.5q-3-1.5-6 1 3 1.5 6-.3 3 1.8 6 .3-3-2.5-6-1z")
# fmt: off
_DRESS = {
    "fool": _Dress("#c0392b", _FAIR,
        _p("#2f8f83", "M26 19h-8q-2-7-8-4 6-11 16-3z") + _p(_RED, "M26 19h8q2-7 8-4-6-11-16-3z")
        + _p(_GOLD, "M21 18q0-9 5-13 5 4 5 13z") + _o(_GOLD, 10, 16, 2) + _o(_GOLD, 42, 16, 2),
        _o(_RED, 51, 30, 3) + _o(_GOLD, 56, 20, 3) + _o("#2f8f83", 50, 11, 3)),
    "charlatan": _Dress("#5b3a78", _OLIVE,
        _MOUSTACHE + _p("#33263f", "M14 18h24l-5-3 1-10H18l1 10z") + _p(_GOLD, "M19 12h14v3H19z"),
        _p(_LINEN, "m44 22 8-2 3 12-8 2z") + _p(_LINEN, "m52 20 8 2-3 12-8-2z") + _o(_RED, 54.5, 27, 1.6)),
    "farmer": _Dress("#5f8a3c", _OLIVE,
        _p("#e3c069", "M11 19q7-4 9-4c0-8 12-8 12 0q2 0 9 4z"),
        _rod(_WOOD, "M52 44V19") + _rod(_STEEL, "M47 7v8q5 6 10 0V7M52 6v12")),
    "serving_maid": _Dress("#5a87a8", _BROWN,
        _fringe("#3b2415") + _p(_LINEN, "M17 20c-4-15 22-15 18 0q-9-8-18 0z") + _p(_LINEN, "M21 36h10l2 8H19z"),
        _rod("#c97b4a", "M55 25q7 2 1 9") + _p("#c97b4a", "M46 21h9l-1 4q5 7 0 13h-6q-5-6 0-13z"), _long("#3b2415")),
    "philosopher": _Dress("#e9e2cf", _FAIR,
        _beard("#d8d8d8", 9) + _rod("#5f8a3c", "M18 20q2-4 5-4m6 0q3 0 5 4"),
        _p(_LINEN, "M42 24q5-2 9 1 4-3 9-1v11q-5-2-9 1-4-3-9-1zm9 1v11")),
    "laborer": _Dress("#9a6b3f", _DARK,
        _p("#66717d", "M18 19c-1-10 16-10 16-2l4 2z") + _p("#5d3b1c", "M20 36h12l1 8H19z"),
        _rod(_WOOD, "m48 42 4-22") + _p(_STEEL, "m45 13 15 3-1 7-15-3z")),
    "guard": _Dress("#3d5f94", _OLIVE,
        _p(_STEEL, "M14 20l4-3c0-11 16-11 16 0l4 3z") + _p(_GOLD, "M24 36h4v8h-4z"),
        _rod(_WOOD, "M51 44V10") + _p(_STEEL, "m51 2 2 8h-4zm1 10 7-2q3 5 0 10l-7-2z")),
    "hunter": _Dress("#35633f", _FAIR,
        _fringe("#a8541e") + _p(_RED, "M22 14Q14 11 13 3q8 2 11 9z") + _p("#35633f", "m15 19 9-11 16 10z"),
        _p("none", "M48 8v32") + _rod(_WOOD, "M48 8q17 16 0 32"), _long("#a8541e")),
    "astronomer": _Dress("#283a6b", _BROWN,
        _beard("#2a2118", 5) + _p(_LINEN, "M17 20c-6-16 24-16 18 0q-9-4-18 0z") + _o("#283a6b", 26, 14, 2),
        _rod(_WOOD, "m46 43 5-17 5 17") + _p(_GOLD, "m42 28 15-12 4 6-17 9z") + _star(50, 8)),
    "merchant": _Dress("#b5622d", _OLIVE,
        _p("#7a2438", "M18 19c-10-11 27-15 17 0z") + _rod(_GOLD, "M19 35q7 8 14 0"),
        _rod(_GOLD, "M52 14v24m-7-20h14") + _p(_GOLD, "M41 27h8q-4 6-8 0zm14 0h8q-4 6-8 0z") + _p("none", "m41 27 4-9 4 9m6 0 4-9 4 9")),
    "noblewoman": _Dress("#b2497a", _DARK,
        _fringe("#1f1510") + _p("#b2497a", "M18 18 20 1l14 16q-8-4-16 1z") + _rod(_LINEN, "M21 35q5 5 10 0"),
        _p("#f4d7e3", "M52 38 42 26q10-9 20 0zm0 0-4-15m4 15 4-15"), _p("#fbeef3", "M20 1Q5 14 9 34l10-12z")),
    "pawn_broker": _Dress("#3c3c46", _FAIR,
        _fringe("#9a9a9a") + _p("#3c3c46", "M17 17l1-6h16l1 6z") + _o("none", 23, 22.5, 2.5) + _o("none", 29, 22.5, 2.5),
        _p(_WOOD, "M43 28q9-10 18 0v11H43zm0 1h18") + _p(_GOLD, "M50 27h4v6h-4z") + _o(_GOLD, 52, 15, 3.2)),
    "knight": _Dress("#8e99a4", _STEEL,
        _p(_RED, "M26 12Q26 1 13 5q7 1 9 8z") + _p(_STEEL, "M18 31V19c0-10 16-10 16 0v12l-8 3z") + _p("#2a2118", "M20 21h12v2h-5v6h-2v-6h-5z"),
        _p(_RED, "M43 19h18v10q0 8-9 12-9-4-9-12z") + _p(_GOLD, "m43 30 9-7 9 7-1 4-8-6-8 6z")),
    "magician": _Dress("#4a3a9a", _OLIVE,
        _beard("#f1f1f1", 11) + _p("#4a3a9a", "M12 19l7-3Q23 3 33 1q-3 7 0 15l7 3z") + _star(26, 12),
        _rod("#2a2118", "m46 40 7-20") + _star(54, 14) + _star(46, 9) + _star(59, 25)),
    "alchemist": _Dress("#1f6d68", _BROWN,
        _p("#1f6d68", "M15 33C12 4 40 4 37 33l-4-2c3-19-17-19-14 0z"),
        _p("#e6f4f1", "M49 18h6v8l6 13H43l6-13z") + _p("#6cc04a", "M46.5 31h11l3.5 8H43z") + _o("#6cc04a", 53, 13, 1.8) + _o("#6cc04a", 50, 8, 1.3)),
    "bishop": _Dress("#7b3f98", _DARK,
        _p(_LINEN, "M19 19Q15 9 26 1q11 8 7 18z") + _p(_GOLD, "M24.5 3h3v13H33v3H19v-3h5.5z") + _p(_LINEN, "M23 35h6v9h-6z"),
        _rod(_GOLD, "M50 44V17c-2-12 11-12 9-4q-2 4-5 1")),
    "nobleman": _Dress("#24507e", _FAIR,
        _fringe("#4a2c14") + _MOUSTACHE + _p(_LINEN, "M28 12Q34 2 43 6q-8 2-11 8z") + _p("#24507e", "M13 18q6-3 7-8h12q1 5 7 8z") + _p(_LINEN, "m16 33 4-3 6 2 6-2 4 3-5 3H21z"),
        _p(_GOLD, "M46 21h12q0 9-5 10v6l4 2H47l4-2v-6q-5-1-5-10z")),
    "general": _Dress("#8c2030", _BROWN,
        _beard("#555", 5) + _p(_RED, "M14 13C17-2 35-2 38 13l-7 1H21z") + _p(_GOLD, "M17 27V19c0-11 18-11 18 0v8l-3-2v-6H20v6z") + _p(_GOLD, "M9 39q3-6 9-5v4zm34 0q-3-6-9-5v4z"),
        _p(_STEEL, "m53 4 2.5 5v22h-5V9z") + _rod(_GOLD, "M47 32h12m-6 0v8")),
    "queen": _Dress("#1f7a6b", _OLIVE,
        _fringe("#5a2a12") + _p(_GOLD, "m19 16-2-9 5.5 4L26 4l3.5 7L35 7l-2 9z") + _o(_RED, 26, 12.5, 1.4) + _rod(_LINEN, "M20 35q6 6 12 0"),
        _rod("#35633f", "M52 42V22m0 12 5-4") + _o(_RED, 52, 18, 5) + _o("#e0607a", 52, 18, 2), _long("#5a2a12")),
    "king": _Dress("#a31f35", _FAIR,
        _p(_LINEN, "M10 40q4-8 16-7 12-1 16 7l-10 1-6-4-6 4z") + _beard("#c9c9c9", 8) + _p(_GOLD, "m18 18-3-13 6 5 5-8 5 8 6-5-3 13z") + _o(_RED, 26, 13.5, 1.8),
        _rod(_GOLD, "M53 43V18") + _o(_GOLD, 53, 15, 4) + _o(_RED, 53, 15, 1.6) + _star(53, 7), _long("#c9c9c9")),
}
# fmt: on


def portrait(card: str) -> Html:
    """Draw a courtier."""
    dress = _DRESS[card]
    bust = (
        _p(dress.robe, "M8 45q1-12 18-13 17 1 18 13z")
        + _p(dress.skin, "M18.5 21c0-10 15-10 15 0 0 14-15 14-15 0z")
        + '<path stroke-width="1.7" d="M23 22.5h0m6 0h0"/>'
        + _p("none", "M24 27q2 1.5 4 0")
    )
    pen = 'stroke="#2a2118" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round"'
    drawing = dress.behind + bust + dress.head + dress.prop
    frame = 'viewBox="0 0 64 44" preserveAspectRatio="xMidYMax"'
    return Html(f'<svg class="tck-portrait" {frame} aria-hidden="true" {pen}>{drawing}</svg>')
