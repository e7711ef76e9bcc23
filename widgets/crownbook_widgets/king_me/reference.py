"""The rules page's sheets."""

from collections.abc import Iterator

from crownbook_engine.king_me.model.castle import (
    ALLOWANCE,
    JACKPOT,
    PLAYERS,
    POINTS,
    ROOM,
    THRONE,
    left_over,
)
from crownbook_engine.king_me.model.pieces import STAND_IN, favourites
from crownbook_engine.king_me.words.names import CAST, NAMES, RANKS

from ..kit.markup import Html, grid, tag
from ..teach.reference import Answer, Sheet, one_sheet
from .pieces import token

_ITALIAN = ("Servi", "Artigiani", "Mercanti", "Ufficiali", "Dignitari", "Nobili", "Re")
_IN_SHORT = (
    ("Deal", "each player a secret goal card of six favourites, a Yes card and their No cards."),
    ("Place", "characters in turn on floors 1 to 4, four to a floor. The rest go to floor 0."),
    ("Climb:", "in turn, raise any character one level, if there is room."),
    ("Vote", "in secret when one reaches the throne. Any No throws it out; each No is spent."),
    ("Score", "your favourites when all vote Yes. The player after the crown starts afresh."),
    ("Round three", f"pays {JACKPOT} for a score of nothing. Then the highest total wins."),
    ("A tie", "goes to whoever has more third-round favourites that are not out."),
)


def _set_up() -> Html:
    rows = ([str(n), *[str(ALLOWANCE[n])] * 2, str(left_over(n))] for n in PLAYERS)
    return grid(["Players", "No cards each", "Each places", "Left for floor 0"], rows)


def _levels() -> Html:
    rows = (
        (
            "Throne" if level == THRONE else f"Floor {level}",
            (f"{RANKS[level]} ", tag("i", _ITALIAN[level], lang="it")),
            str(POINTS[level]),
            str(1 if level == THRONE else ROOM),
        )
        for level in range(THRONE, -1, -1)
    )
    return grid(["Level", "Rank", "Points", "Room"], rows)


def set_up() -> Sheet:
    """Show what each number of players takes, and what each level is worth."""
    return Sheet(tag("div.km-reference", _set_up(), _levels()))


def characters() -> Sheet:
    """Show the cast, with what is known of each."""
    figures = (
        tag(
            "div.km-figure",
            token(who),
            tag("span", tag("b", each.trade), tag("span.cb-small", "stand-in" * each.is_stand_in)),
        )
        for who, each in enumerate(CAST)
    )
    return Sheet(tag("div.km-cast", figures))


def stand_ins() -> Sheet:
    """List the stand-in goal cards."""
    cards = (tag("li", ", ".join(NAMES[who] for who in favourites(card))) for card in STAND_IN)
    return Sheet(tag("ol.km-columns", cards, aria_label="The stand-in goal cards"))


def answers() -> Iterator[Answer]:
    """List what a question can find beside the rules: set-up, the levels and the cast."""
    asked = "How many No cards does each player get? Quante carte No a testa?"
    title, rules = "No cards and placings", ["KM-2", "KM-6"]
    yield Answer("Set-up", title, _set_up(), rules, "setting-up", asked=asked)
    names, asked = ", ".join((*RANKS[:-1], *_ITALIAN[:-1])), "What are the floors called?"
    yield Answer("Set-up", "The levels", _levels(), ["KM-14", "KM-5"], "setting-up", names, asked)
    cast = (f"{c.name} the {c.trade}{' (a stand-in)' * c.is_stand_in}" for c in CAST)
    text = tag("p", "No character has any power. They are ", ", ".join(cast), ".")
    asked = "Who are the characters? Do characters have powers? I personaggi hanno poteri?"
    yield Answer("Cards", "The characters", text, ["KM-3"], "the-characters", asked=asked)


def summary() -> Sheet:
    """Put the game on one sheet."""
    return one_sheet("King Me!", _IN_SHORT, _set_up(), _levels())
