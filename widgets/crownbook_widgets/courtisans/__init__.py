"""Courtisans: what the chapter's pages call."""

import ipywidgets

from crownbook_engine.courtisans.game import GAME

from ..chapter import Chapter
from ..play.seating import Variant
from ..play.table import Table
from .board import CourtBoard
from .companion import Scorer, SpyOdds
from .labs import LABS
from .lessons import LESSONS
from .pieces import STYLE
from .reference import Gallery, missions, roles, set_up, summary

__all__ = [
    "gallery",
    "lab",
    "lesson",
    "missions",
    "play",
    "roles",
    "rules",
    "scorer",
    "set_up",
    "spy_odds",
    "summary",
]

_NOBLES = {True: "Count double (house ruling)", False: "Count once"}
_VARIANTS = (Variant("double_nobles", "Nobles in missions", _NOBLES, GAME.players),)

_CHAPTER = Chapter(GAME, STYLE, LESSONS, LABS)
lesson, lab, rules = _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules


def play(seed: int | None = None) -> ipywidgets.VBox:
    """Show the whole game. A ``seed`` gives the same cards every time."""
    return Table(GAME, STYLE, lambda _: CourtBoard(), seed, _VARIANTS).with_replay()


def scorer() -> Scorer:
    """Show the end-of-game scorer."""
    return Scorer()


def spy_odds() -> SpyOdds:
    """Show the odds for a real game in progress."""
    return SpyOdds()


def gallery() -> Gallery:
    """Show every card."""
    return Gallery()
