"""King Me!: what the chapter's pages call."""

from crownbook_engine.king_me.game import GAME

from ..chapter import Chapter
from ..play.equipment import Equipment
from .board import KingMeBoard
from .companion import Scorer
from .example import example
from .labs import LABS
from .lessons import LESSONS, PATH
from .owner import BoxEditor, OwnersBox
from .pieces import STYLE
from .reference import characters, set_up, stand_ins, summary
from .tips import TIPS
from .unboxing import steps

__all__ = [
    "ask",
    "characters",
    "explain",
    "glossary",
    "lab",
    "lesson",
    "my_box",
    "play",
    "rules",
    "rulings",
    "scorer",
    "set_up",
    "short_path",
    "stand_ins",
    "strategy",
    "summary",
    "unbox",
]

EQUIPMENT = Equipment(
    GAME, STYLE, lambda _: KingMeBoard(), players=4, own_copy=OwnersBox, tips=TIPS
)
_CHAPTER = Chapter(EQUIPMENT, LESSONS, LABS, PATH, steps, example)
play, lesson, lab, rules = _CHAPTER.play, _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules
ask, rulings, glossary = _CHAPTER.ask, _CHAPTER.rulings, _CHAPTER.glossary
unbox, explain, short_path = _CHAPTER.unbox, _CHAPTER.explain, _CHAPTER.short_path
strategy = _CHAPTER.strategy


def scorer() -> Scorer:
    """Show the score pad for a real table."""
    return Scorer()


def my_box() -> BoxEditor:
    """Show the field for an owner's real goal cards and names."""
    return BoxEditor()
