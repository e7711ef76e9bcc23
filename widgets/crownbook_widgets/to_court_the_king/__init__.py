"""To Court the King: what the chapter's pages call."""

import ipywidgets

from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.model.state import Court

from ..chapter import Chapter
from ..play.practice import Practice
from ..play.table import Table
from .board import CourtBoard
from .companion import CourtCompanion
from .labs import LABS
from .lessons import LESSONS
from .pieces import STYLE
from .reference import Checker, all_cards, set_up, summary
from .tray import Tray

__all__ = [
    "all_cards", "checker", "companion", "lab", "lesson", "play", "rules", "set_up", "summary",
    "taste",
]  # fmt: skip

_CHAPTER = Chapter(GAME, STYLE, LESSONS, LABS)
lesson, lab, rules = _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules


def taste() -> Practice:
    """Offer one turn with real dice, for the front page."""
    start = position(["farmer, guard", ""])
    shelf = ("laborer", "hunter", "astronomer", "merchant", "noblewoman", "knight")

    def ending(state: Court) -> str | None:
        if state.seat == start.seat:
            return None
        won = [CARDS[card].name for card in state.hands[0] if card not in start.hand]
        return f"The {won[0]} joins your court." if won else "No card this time."

    return Practice(
        GAME, STYLE, start, CourtBoard(Tray.lay(start.turn), shelf, seats=False), ending
    )


def play(seed: int | None = None) -> ipywidgets.VBox:
    """Show the whole game. A ``seed`` gives the same dice every time."""
    return Table(GAME, STYLE, CourtBoard.lay, seed).with_replay()


def companion() -> CourtCompanion:
    """Show the adviser for a real table."""
    return CourtCompanion()


def checker() -> Checker:
    """Show the checker of results."""
    return Checker()
