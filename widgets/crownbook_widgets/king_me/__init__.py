"""King Me!: what the chapter's pages call."""

import ipywidgets

from crownbook_engine.king_me.game import GAME

from ..chapter import Chapter
from .companion import Scorer
from .labs import LABS
from .lessons import LESSONS
from .owner import BoxEditor, KingLessons, KingTable
from .pieces import STYLE
from .reference import characters, set_up, stand_ins, summary

__all__ = [
    "characters", "lab", "lesson", "my_box", "play", "rules", "scorer", "set_up", "stand_ins",
    "summary",
]  # fmt: skip

_CHAPTER = Chapter(GAME, STYLE, LESSONS, LABS)
lab, rules = _CHAPTER.lab, _CHAPTER.rules


def lesson(name: str) -> KingLessons:
    """Show one series of lessons."""
    return KingLessons(LESSONS[name], name)


def play(seed: int | None = None) -> ipywidgets.VBox:
    """Show the whole game. A ``seed`` gives the same deals every time."""
    return KingTable(seed).with_replay()


def scorer() -> Scorer:
    """Show the score pad for a real table."""
    return Scorer()


def my_box() -> BoxEditor:
    """Show the field for an owner's real goal cards and names."""
    return BoxEditor()
