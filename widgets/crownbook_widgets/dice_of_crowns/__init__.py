"""Dice of Crowns: what the chapter's pages call."""

from crownbook_engine.dice_of_crowns.game import GAME
from crownbook_engine.dice_of_crowns.model.solo_position import GOALS

from ..chapter import Chapter
from ..play.equipment import Equipment
from ..play.seating import Variant
from .board import CrownsBoard
from .companion import CrownsCompanion
from .editions import EDITIONS
from .entry import OPTIONS
from .example import teach
from .labs import LABS
from .lessons import BY_EDITION, LESSONS, PATH
from .pieces import DIE, STYLE
from .referee import Referee
from .reference import Checker, faces, summary
from .tips import TIPS
from .unboxing import steps

__all__ = [
    "ask",
    "checker",
    "companion",
    "explain",
    "faces",
    "glossary",
    "lab",
    "lesson",
    "play",
    "referee",
    "rules",
    "rulings",
    "short_path",
    "strategy",
    "summary",
    "unbox",
]

_AT_A_TABLE = range(2, 7)
_PASSING = {False: "Stays with that rival (Italian rulebook)", True: "Goes to anyone (published)"}
_VARIANTS = (
    Variant("goal", "Play to", {goal: f"{goal} tokens" for goal in GOALS}, range(1, 2)),
    Variant("dagger_passing", "A dagger that a rival rolls", _PASSING, _AT_A_TABLE),
    *(
        Variant(key, label, {False: "Off", True: "On"}, _AT_A_TABLE)
        for key, label in OPTIONS.items()
        if key != "dagger_passing"
    ),
)

EQUIPMENT = Equipment(
    GAME, STYLE, lambda _: CrownsBoard(), _VARIANTS, die=DIE, editions=EDITIONS, tips=TIPS
)
_CHAPTER = Chapter(EQUIPMENT, LESSONS, LABS, PATH, steps, teach, BY_EDITION)
play, lesson, lab, rules = _CHAPTER.play, _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules
ask, rulings, glossary = _CHAPTER.ask, _CHAPTER.rulings, _CHAPTER.glossary
unbox, explain, short_path = _CHAPTER.unbox, _CHAPTER.explain, _CHAPTER.short_path
strategy = _CHAPTER.strategy


def companion() -> CrownsCompanion:
    """Show the adviser for a real table."""
    return CrownsCompanion()


def referee() -> Referee:
    """Show Uncle Varrick, for a solo game with real dice."""
    return Referee(EQUIPMENT)


def checker() -> Checker:
    """Show the checker of hands."""
    return Checker()
