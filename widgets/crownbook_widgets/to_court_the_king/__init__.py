"""To Court the King: what the chapter's pages call."""

import ipywidgets

from crownbook_engine.to_court_the_king.cards import CARDS
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.positions import position
from crownbook_engine.to_court_the_king.state import Court

from ..lab import Lab
from ..lessons import Lessons
from ..practice import Practice
from ..reference import Sheet, numbered_rules
from ..table import Table
from .board import CourtBoard
from .cards import STYLE
from .companion import CourtCompanion
from .curriculum import LESSONS
from .labs import LABS
from .reference import Checker, all_cards, set_up, summary
from .tray import Tray

__all__ = [
    "all_cards", "checker", "companion", "lab", "lesson", "play", "rules", "set_up", "summary",
    "taste",
]  # fmt: skip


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


def lesson(name: str) -> Lessons:
    """Show one series of lessons."""
    return Lessons(GAME, STYLE, LESSONS[name])


def play(seed: int | None = None) -> ipywidgets.VBox:
    """Show the whole game. A ``seed`` gives the same dice every time."""
    return Table(GAME, STYLE, CourtBoard.lay, seed).with_replay()


def lab(name: str) -> Lab:
    """Show one lab. Its ``to_plotly()`` gives the chart as a ``go.Figure``."""
    return LABS[name]()


def companion() -> CourtCompanion:
    """Show the adviser for a real table."""
    return CourtCompanion()


def checker() -> Checker:
    """Show the checker of results."""
    return Checker()


def rules(first: int, last: int) -> Sheet:
    """Show a run of the numbered rules."""
    return numbered_rules(GAME.rulebook, first, last)
