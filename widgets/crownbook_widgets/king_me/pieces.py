"""The things on the table: characters, the castle, goal cards and vote cards."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from crownbook_engine.core.words import Names
from crownbook_engine.king_me.model.castle import (
    EMPTY,
    OUT,
    POINTS,
    ROOM,
    THRONE,
    WAITING,
    Castle,
    on,
    score,
)
from crownbook_engine.king_me.model.pieces import Card, favourites
from crownbook_engine.king_me.words.names import NAMES, RANKS, cast

from ..kit.markup import Attribute, Content, Html, button, html, states, tag
from .portraits import portrait

STYLE = Path(__file__).with_name("king.css")

_TURRET = Html(
    '<svg class="km-roof" viewBox="0 0 100 34" preserveAspectRatio="none" aria-hidden="true" '
    'stroke="#2a2118" '
    'stroke-linejoin="round"><path d="M50 13V1l15 4-15 4" fill="#e8b93f"/>'
    '<path d="M1 34Q34 28 50 11 66 28 99 34z" fill="#a3283c"/></svg>'
)
_SEAT = Html(
    '<svg class="km-throne" viewBox="0 0 56 50" aria-hidden="true" stroke="#6b4a0c" '
    'stroke-linejoin="round"><path d="M15 48V7l6 4 7-9 7 9 6-4v41h-4v-8H19v8z" fill="#e8b93f"/>'
    '<path d="M20 16h16v16H20zM12 32h32v6H12z" fill="#a3283c"/></svg>'
)
_WINDOW, _SPOT = tag("span.km-window"), tag("span.km-spot")
_MARKS = {True: "m4 11 4.5 5L17 4", False: "m4 4 12 12M16 4 4 16"}


def where(level: int) -> str:
    """Say where a level is."""
    places = {THRONE: "on the throne", OUT: "out", WAITING: "waiting"}
    return places.get(level, f"on floor {level}")


@lru_cache(maxsize=64)
def _face(who: int, name: str) -> Html:
    return html(portrait(who), tag("span.km-name", name))


def token(
    who: int,
    *marks: Content,
    action: str = "",
    name: str = "",
    look: str = "",
    able: bool = True,
    pressed: bool | None = None,
    **attributes: Attribute,
) -> Html:
    """Draw a character as a piece, which is a button if it has an ``action``."""
    face = _face(who, name or NAMES[who]), marks
    if action:
        return button(
            action, face, look=f"km-token{look}", able=able, pressed=pressed, **attributes
        )
    return tag(f"span.km-token{look}", face, **attributes)


@lru_cache(maxsize=8)
def _plaque(level: int) -> Html:
    return tag("span.km-plaque", tag("b", str(POINTS[level])), tag("span", RANKS[level]))


def castle(
    levels: Castle,
    piece: Callable[[int], Content],
    door: Callable[[int], Content],
    left: Content = None,
    right: Content = None,
) -> Html:
    """Draw the castle. ``door`` adds to each level; ``left`` and ``right`` lie by the tower.

    A character that is dropped on a level sends ``floor:`` and its number.
    """

    def level(at: int) -> Html:
        pieces = [piece(who) for who in on(levels, at)]
        gaps = [_WINDOW] * (ROOM - len(pieces))
        if at == THRONE:
            gaps = [] if pieces else [_SEAT]
        name = "The throne" if at == THRONE else f"Floor {at}"
        return tag(
            f"div.km-floor{states(throne=at == THRONE)}",
            _plaque(at),
            tag("div.km-rooms", pieces, gaps),
            door(at),
            role="group",
            aria_label=f"{name}, worth {POINTS[at]}",
            data_key=f"floor-{at}",
            data_place="throne table" if at == THRONE else f"floor:{at}",
            data_drop=f"floor:{at}",
        )

    tower = tag("div.km-tower", _TURRET, level(THRONE))
    sky = tag("div.km-sky", tag("div", left), tower, tag("div", right))
    return tag("div.km-castle", sky, map(level, reversed(range(THRONE))))


def empty_castle() -> Html:
    """Draw the castle in small, before anyone is placed."""
    return tag("div.km-model", castle(EMPTY, token, lambda _: None))


def yard(label: str, levels: Castle, level: int, piece: Callable[[int], Content]) -> Html:
    """Draw those who stand outside the castle. Each keeps a spot, whoever else has gone in."""
    spots = (piece(who) if at == level else _SPOT for who, at in enumerate(levels))
    return tag("div.km-spots", tag("span.km-sign", label), spots)


@lru_cache(maxsize=64)
def goal_card(
    title: str, card: Card, names: Names, levels: Castle | None = None, total: str = ""
) -> Html:
    """Draw a goal card and, given a castle, what each favourite is worth."""

    def favourite(who: int) -> Html:
        if levels is None:
            return token(who, name=cast(names)[who])
        level = levels[who]
        worth = {OUT: "out", WAITING: "–"}.get(level, str(POINTS[level]))
        return token(
            who, tag("b.km-worth", worth), name=cast(names)[who], look=states(out=level == OUT)
        )

    return tag(
        "div.km-goal",
        tag("div.km-goal-head", tag("span", title), tag("b", total)),
        tag("div.km-six", map(favourite, favourites(card))),
    )


def scored_card(seat: int, card: Card, names: Names, levels: Castle, last_round: bool) -> Html:
    """Draw a seat's goal card with its score for a finished round."""
    points = score(levels, card, last_round=last_round)
    total = f"+{points}" if points == score(levels, card) else f"Zero pays +{points}"
    return goal_card(names[seat], card, names, levels, total)


def vote_face(yes: bool) -> Content:
    """Draw the face of a vote card."""
    pen = 'fill="none" stroke="currentColor" stroke-width="3.5" stroke-linecap="round"'
    mark = f'<svg viewBox="0 0 20 20" aria-hidden="true"><path d="{_MARKS[yes]}" {pen}/></svg>'
    return Html(mark), tag("b", "Yes" if yes else "No")


def scrolling(label: str, table: Html) -> Html:
    """Let a table that is too wide for its panel scroll within it."""
    return tag("div.km-scroll", table, tabindex=0, role="group", aria_label=label)
