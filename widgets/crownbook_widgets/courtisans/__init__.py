"""Courtisans: what the chapter's pages call."""

from crownbook_engine.courtisans.game import GAME

from ..chapter import Chapter
from ..play.equipment import Equipment
from ..play.seating import Variant
from .board import CourtisansBoard
from .companion import Scorer, SpyOdds
from .example import example
from .labs import LABS
from .lessons import LESSONS, PATH
from .memory import MemoryAid
from .pieces import STYLE
from .reference import Gallery, missions, roles, set_up, summary
from .tips import TIPS
from .unboxing import steps

__all__ = [
    "ask",
    "explain",
    "gallery",
    "glossary",
    "lab",
    "lesson",
    "missions",
    "play",
    "roles",
    "rules",
    "rulings",
    "scorer",
    "set_up",
    "short_path",
    "spy_odds",
    "strategy",
    "summary",
    "unbox",
]

_NOBLES = {True: "Count double (house ruling)", False: "Count once"}
_VARIANTS = (Variant("double_nobles", "Nobles in missions", _NOBLES, GAME.players),)

EQUIPMENT = Equipment(
    GAME, STYLE, lambda _: CourtisansBoard(), _VARIANTS, own_copy=MemoryAid, tips=TIPS
)
_CHAPTER = Chapter(EQUIPMENT, LESSONS, LABS, PATH, steps, example)
play, lesson, lab, rules = _CHAPTER.play, _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules
ask, rulings, glossary = _CHAPTER.ask, _CHAPTER.rulings, _CHAPTER.glossary
unbox, explain, short_path = _CHAPTER.unbox, _CHAPTER.explain, _CHAPTER.short_path
strategy = _CHAPTER.strategy
scorer, spy_odds, gallery = Scorer, SpyOdds, Gallery
