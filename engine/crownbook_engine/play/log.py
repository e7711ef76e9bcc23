"""The log, for every game: events put into words."""

from collections.abc import Iterable
from dataclasses import replace

from ..core.events import Event
from ..core.registry import Game
from ..core.words import Names, listed
from .match import TAKEN_BACK, TakeBack


def _taken_back(back: TakeBack, names: Names) -> str:
    words = f"{names.whose(back.seat)} move was taken back"
    words += " after what followed it was seen." if back.informed else "."
    if back.is_practice:
        return f"{words} This is now a practice game."
    return f"{words} {listed([names[seat] for seat in back.consent])} agreed."


def log_lines(game: Game, events: Iterable[Event], names: Names) -> list[str]:
    """Tell some events, in order."""
    runs: list[Event] = []
    for event in events:
        if event.joins and runs and (runs[-1].kind, runs[-1].seat) == (event.kind, event.seat):
            event = replace(event, pieces=runs.pop().pieces + event.pieces)
        runs.append(event)
    lines = (
        _taken_back(event.facts["back"], names)
        if event.kind == TAKEN_BACK
        else game.tell(event, names)
        for event in runs
    )
    return [line for line in lines if line]
