"""The families' emblems, the roles' badges, and the cards that bear them."""

from functools import cache, lru_cache
from pathlib import Path

from crownbook_engine.courtisans.model.missions import MISSIONS, WHITE
from crownbook_engine.courtisans.model.pieces import FAMILY, NOBLE, ROLE, SPY
from crownbook_engine.courtisans.words.names import FAMILIES, MISSION_TEXTS, MISSION_TITLES, ROLES

from ..kit.markup import Html, states, tag

STYLE = Path(__file__).with_name("courtisans.css")
QUEEN = 6
COLUMNS = (0, 1, 2, QUEEN, 3, 4, 5)
"""The mat from left to right: the families, with the Queen in the middle."""

# Each emblem is a shape, lines in the same ink, and marks cut out of it in the card's colour.
_EMBLEMS = (
    (
        "M12 11C10 5 5 3 2 4c-1 4 1 8 5 8.5C3 14 3 19 6 20c3 .5 5-3 6-6 1 3 3 6.5 6 6 "
        "3-1 3-6-1-7.5C21 12 23 8 22 4c-3-1-8 1-10 7z",
        "M12 9v10M12 9 10 4m2 5 2-5",
        "M5.5 7.5l1.5 1m11.5-1-1.5 1M7.5 16.5h0m9 0h0",
    ),
    (
        "M5 10a3.2 3.2 0 1 1 5.6-3h2.8A3.2 3.2 0 1 1 19 10c1.5 2 1 4 0 5 "
        "3-2 5 1 2 4l2 2H1l2-2c-3-3-1-6 2-4-1-1-1.5-3 0-5z",
        "",
        "M7.4 7v.6M16.6 7v.6M7.5 12q4.5 2.5 9 0M8 17l1 3m7-3-1 3",
    ),
    (
        "M.5 7.5 5 6.5C6 3 11 3 12 7c1 3 5 3 11-2-.5 5-3.5 7-5 8-1 4-4 5-7 5-4 0-6-4-6-9z",
        "M10 18l-1 4m4-4v4M6 22h10",
        "M8.2 7h0M9.5 11.5q2 3.5 6 1",
    ),
    (
        "M7 9C6 5 7 1 9 1c1.5 2 1 5 .5 7C10 4 13 1 15 2c0 3-2 6-4 8.5 5-1.5 9 2.5 8.5 "
        "7.5a2 2 0 1 1-.5 4H6c0-1.5 1-2 2-2v-4.5c-3 0-6-.5-6-2.5C2 11 4 9 7 9z",
        "",
        "M6.5 12h0M15.5 15q-4 1-2.5 5",
    ),
    (
        "M8 11h8l5.5-1-3.5 4-2.3.3L14 22q-2 2-4 0l-1.7-7.7L6 14l-3.5-4z",
        "M10 11C9 7 5 8 4 2m2.3 4.7L1.5 6M8.3 8V2.5M14 11c1-4 5-3 6-9m-2.3 4.7L22.5 6m-6.8 2V2.5",
        "M10.3 14.5h0m3.4 0h0M12 20.5h0",
    ),
    (
        "M1 12c3-5 7-6 9-6l4-3 .5 4.5 3.5 3 5-4-1.5 5.5 1.5 5.5-5-4-4 3-1 4-3-2.5c-3 0-6-1-9-6z",
        "",
        "M5 11h0M8 9q2 3 0 6m4-4.5q1 1.5 0 3",
    ),
)
_MASK = "M1 7q6-3 11 1 5-4 11-1c0 11-7 13-11 8C8 20 1 18 1 7z"
_BADGES = (
    ("M12 3a4.5 4.5 0 1 0 .01 0zM4 22c0-11 16-11 16 0z", "", ""),
    ("M3 21 1 6l6.5 5.5L12 2l4.5 9.5L23 6l-2 15z", "", "M6 17.5h12"),
    ("M12 1q4 3 9 3c0 10-2 15-9 19C5 19 3 14 3 4q5 0 9-3z", "", "M12 6v12m-5-7.5h10"),
    (_MASK, "", "M5 10.5l3.5 1.5M19 10.5 15.5 12"),
    ("M23 1l-1.5 7-10 9L7 12.5l9-10zM5 10l9 9-2 2-3-3-5 5-3-3 5-5-3-3z", "", "M11 13l7-7"),
)


def _picture(kind: str, shape: str, lines: str, cuts: str) -> Html:
    paths = (("", shape), ("cou-line", lines), ("cou-cut", cuts))
    drawn = (tag(f"path.{look}".rstrip("."), d=path) for look, path in paths if path)
    return tag(f"svg.cou-art.{kind}", drawn, viewBox="0 0 24 24", aria_hidden=True)


@cache
def emblem(family: int) -> Html:
    """Draw a family's animal."""
    return _picture("cou-emblem", *_EMBLEMS[family])


@cache
def badge(role: int) -> Html:
    """Draw a role's sign."""
    return _picture("cou-badge", *_BADGES[role])


@cache
def seal(family: int) -> Html:
    """Draw an emblem on a disc of its family's colour, to stand in a line of text."""
    return tag(f"span.cou-seal.is-family-{family}", emblem(family))


@cache
def small_face(card: int) -> Html:
    """Draw a card in play. Its top edge has its role."""
    edge = tag("span.cou-edge", badge(ROLE[card]), "×2" if ROLE[card] == NOBLE else None)
    return tag(f"span.cou-card.is-family-{FAMILY[card]}", edge, emblem(FAMILY[card]))


def initial(seat: int, name: str) -> Html:
    """Draw the mark of whoever played a Spy."""
    return tag(f"span.cou-initial.is-seat-{seat}", name[:1])


@cache
def column_sign(column: int) -> Html:
    """Draw a family's animal, or the mask of the Queen's column."""
    return _picture("cou-emblem", *_BADGES[SPY]) if column == QUEEN else emblem(column)


def column_look(column: int) -> str:
    """Give the class that colours a column's cards."""
    return "is-back" if column == QUEEN else f"is-family-{column}"


def small_back(number: int, mark: Html) -> Html:
    """Draw a face-down Spy, with its player's initial or else the family that you remember."""
    return tag("span.cou-card.is-back", tag("span.cou-edge", str(number), mark), column_sign(QUEEN))


@lru_cache(maxsize=512)
def stack(column: int, marks: tuple[Html, ...], weight: int, fresh: int) -> Html:
    """Draw a pile as one card: a mark for each card on its edge, the last ``fresh`` of them lit."""
    old = len(marks) - fresh
    edge = (tag(f"i{states(fresh=at >= old)}", mark) for at, mark in enumerate(marks))
    return tag(
        f"span.cou-stack.{column_look(column)}{states(fresh=fresh, thick=marks[1:])}",
        tag("span.cou-marks", edge),
        tag("span.cou-weight", column_sign(column), tag("b", str(weight)) if weight > 1 else None),
        style=f"--cards:{len(marks)}",
    )


@cache
def large_face(card: int) -> Html:
    """Draw a card in the hand."""
    family, role = FAMILY[card], ROLE[card]
    return tag(
        f"span.cou-large.is-family-{family}",
        tag("span.cou-name", FAMILIES[family]),
        tag("span.cou-arch", emblem(family)),
        tag("span.cou-role", badge(role), ROLES[role], " ×2" if role == NOBLE else None),
    )


@cache
def mission_picture(mission: int) -> Html:
    """Draw what a mission is about."""
    _, kind, subject, _ = MISSIONS[mission]
    if kind in {"fewer", "disgrace"}:
        return seal(subject)
    sign = badge(subject) if kind == "role" else "▲" if kind == "few" else "▼"
    return tag("span.cou-seal", sign, aria_hidden=True)


def mission_look(mission: int) -> str:
    """Give the classes of a mission's card."""
    return f"cou-mission.is-{'white' if mission in WHITE else 'blue'}"


@cache
def mission_card(mission: int) -> Html:
    """Draw a mission's card."""
    words = tag("span", tag("b", MISSION_TITLES[mission]), " ", tag("span", MISSION_TEXTS[mission]))
    return tag(f"span.{mission_look(mission)}", mission_picture(mission), words)


def signed(points: float, places: int = 1) -> str:
    """Write points with their sign, and with no decimals if they are whole."""
    rounded = round(points, places)
    return f"{rounded:+g}".replace("-", "−") if rounded else "0"
