"""High Card: what the chapter's pages call."""

from pathlib import Path

from crownbook_widgets.chapter import Chapter
from crownbook_widgets.play.equipment import Equipment

from ..engine.game import GAME
from .board import HighCardBoard
from .lessons import LESSONS

EQUIPMENT = Equipment(GAME, Path(__file__).with_name("cards.css"), lambda view: HighCardBoard())
_CHAPTER = Chapter(EQUIPMENT, LESSONS, {})
play, lesson = _CHAPTER.play, _CHAPTER.lesson
