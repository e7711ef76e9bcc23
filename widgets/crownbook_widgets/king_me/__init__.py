"""King Me!: what the chapter's pages call."""

from crownbook_engine.king_me.game import GAME

from ..chapter import Chapter
from ..play.equipment import Equipment
from .board import KingMeBoard
from .companion import Scorer
from .labs import LABS
from .lessons import LESSONS
from .owner import BoxEditor, OwnersBox
from .pieces import STYLE
from .reference import characters, set_up, stand_ins, summary

__all__ = [
    "characters",
    "glossary",
    "lab",
    "lesson",
    "my_box",
    "play",
    "rules",
    "rulings",
    "scorer",
    "set_up",
    "stand_ins",
    "summary",
]

EQUIPMENT = Equipment(GAME, STYLE, lambda _: KingMeBoard(), players=4, own_copy=OwnersBox)
_CHAPTER = Chapter(EQUIPMENT, LESSONS, LABS)
play, lesson, lab, rules = _CHAPTER.play, _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules
rulings, glossary = _CHAPTER.rulings, _CHAPTER.glossary


def scorer() -> Scorer:
    """Show the score pad for a real table."""
    return Scorer()


def my_box() -> BoxEditor:
    """Show the field for an owner's real goal cards and names."""
    return BoxEditor()
