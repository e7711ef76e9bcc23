"""Courtisans: what the chapter's pages call."""

from crownbook_engine.courtisans.game import GAME

from ..chapter import Chapter
from ..play.equipment import Equipment
from ..play.seating import Variant
from .board import CourtisansBoard
from .companion import Scorer, SpyOdds
from .labs import LABS
from .lessons import LESSONS
from .memory import MemoryAid
from .pieces import STYLE
from .reference import Gallery, missions, roles, set_up, summary

__all__ = [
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
    "spy_odds",
    "summary",
]

_NOBLES = {True: "Count double (house ruling)", False: "Count once"}
_VARIANTS = (Variant("double_nobles", "Nobles in missions", _NOBLES, GAME.players),)

EQUIPMENT = Equipment(GAME, STYLE, lambda _: CourtisansBoard(), _VARIANTS, own_copy=MemoryAid)
_CHAPTER = Chapter(EQUIPMENT, LESSONS, LABS)
play, lesson, lab, rules = _CHAPTER.play, _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules
rulings, glossary = _CHAPTER.rulings, _CHAPTER.glossary
scorer, spy_odds, gallery = Scorer, SpyOdds, Gallery
