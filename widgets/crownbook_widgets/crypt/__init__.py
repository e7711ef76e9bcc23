"""Crypt: what the chapter's pages call."""

import ipywidgets

from crownbook_engine.crypt.arrange import KEYWORDS
from crownbook_engine.crypt.game import GAME
from crownbook_engine.crypt.model.cards import KINDS, NAMES

from ..chapter import Chapter
from ..play.seating import Variant
from ..play.table import Table
from .board import CryptBoard
from .companion import Scorer
from .ghost import Ghost
from .labs import EXACT_LABS
from .lessons import LESSONS
from .pieces import OFFERS, STYLE
from .played_labs import PLAYED_LABS
from .reference import Checker, collectors, setups, summary

__all__ = [
    "checker",
    "collectors",
    "ghost",
    "lab",
    "lesson",
    "play",
    "rules",
    "scorer",
    "setups",
    "summary",
]

LABS = EXACT_LABS | PLAYED_LABS
_VARIANTS = [
    Variant(
        KEYWORDS[kind],
        f"{NAMES[kind]} collector",
        {side: f"{side}. {words}" for side, words in OFFERS[kind].items()},
        GAME.players,
    )
    for kind in KINDS
]

_CHAPTER = Chapter(GAME, STYLE, LESSONS, LABS)
lesson, lab, rules = _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules


def play(seed: int | None = None) -> ipywidgets.VBox:
    """Show the whole game. A ``seed`` gives the same cards and dice every time."""
    return Table(GAME, STYLE, lambda _: CryptBoard(), seed, _VARIANTS).with_replay()


def scorer() -> Scorer:
    """Show the scorer for a real table."""
    return Scorer()


def ghost() -> Ghost:
    """Show the Ghost, for a solo game with the real cards."""
    return Ghost()


def checker() -> Checker:
    """Show what a set of cards pays under each side of its collector."""
    return Checker()
