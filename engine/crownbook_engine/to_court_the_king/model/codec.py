"""Position texts. ``docs/formats.md`` has the format, whose letters never change."""

import re

from .costs import Strength
from .pieces import CARDS, Edition, Hand, in_order
from .position import P, Position
from .turn import Stage, Turn

TAG = "tck"
_LETTER = dict(zip(CARDS, "abcdefghijklmnopqrs", strict=False))
_CARD = {letter: card for card, letter in _LETTER.items()}
_STAGES: dict[str, Stage] = {"o": "opening", "r": "rolling", "c": "choosing", "f": "finished"}
_EDITIONS: dict[str, Edition] = {"i": "italian", "e": "english"}
_DAMAGED = "This To Court the King position is damaged or cut short."
_FORMAT_1 = re.compile(
    r"(?P<hands>[a-s-]+)\.(?P<marker>[0-9])(?P<seat>[0-9])"
    r"\.(?P<stage>[orcf])(?P<may_roll>[01])(?P<ready>[a-s]*)"
    r"\.(?P<cup>[0-9]{1,2})-(?P<active>[1-6]*)-(?P<kept>[1-6]*)"
    r"\.(?:n|(?P<round>[kf])(?P<king>[0-9])-(?P<size>[0-9]{1,2})x(?P<face>[1-6]))"
)


def _letters(cards: Hand) -> str:
    return "".join(map(_LETTER.__getitem__, cards))


def _cards(letters: str) -> Hand:
    return in_order(map(_CARD.__getitem__, letters))


def write(state: Position) -> str:
    """Write a position in the oldest format that holds it, which earlier releases can open."""
    turn, mark = state.turn, state.mark
    active, kept = ("".join(map(str, dice)) for dice in (turn.active, turn.kept))
    crown = f"{'f' if state.final else 'k'}{state.king}-{mark.size}x{mark.face}" if mark else "n"
    head = "1" if state.edition == "italian" else f"2.{state.edition[0]}"
    return (
        f"{TAG}{head}.{'-'.join(map(_letters, state.hands))}.{state.marker}{state.seat}"
        f".{turn.stage[0]}{turn.may_roll:d}{_letters(turn.ready)}"
        f".{turn.cup}-{active}-{kept}.{crown}"
    )


def read_format_2(kind: type[P], body: str) -> P:
    """Read what follows ``tck2.``: the edition, and then the fields of format 1."""
    letter, _, fields = body.partition(".")
    if letter not in _EDITIONS:
        raise ValueError(_DAMAGED)
    return read_format_1(kind, fields, _EDITIONS[letter])


def read_format_1(kind: type[P], body: str, edition: Edition = "italian") -> P:
    """Read what follows ``tck1.``, without asking whether a game could reach it."""
    field = _FORMAT_1.fullmatch(body)
    if field is None:
        raise ValueError(_DAMAGED)
    active, kept = (tuple(sorted(map(int, field[name]))) for name in ("active", "kept"))
    ready = _cards("".join(set(field["ready"])))
    crowned = field["round"] is not None
    return kind(
        hands=tuple(map(_cards, field["hands"].split("-"))),
        marker=int(field["marker"]),
        seat=int(field["seat"]),
        turn=Turn(
            _STAGES[field["stage"]],
            ready,
            int(field["cup"]),
            active,
            kept,
            field["may_roll"] == "1",
            must_roll=edition == "english" and field["stage"] == "o",
        ),
        king=int(field["king"]) if crowned else None,
        mark=Strength(int(field["size"]), int(field["face"])) if crowned else None,
        final=field["round"] == "f",
        edition=edition,
    )
