"""To Court the King: what the chapter's pages call."""

from functools import partial

from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import NAMES

from ..chapter import Chapter
from ..kit.art import PIPS
from ..play.equipment import Equipment
from ..play.practice import Practice
from .board import ToCourtBoard
from .companion import ToCourtCompanion
from .editions import EDITIONS
from .example import teach
from .labs import LABS
from .lessons import ENGLISH_LESSONS, LESSONS, PATH
from .pieces import STYLE
from .reference import Checker, all_cards, set_up, summary
from .tips import TIPS
from .tray import Tray
from .unboxing import steps

__all__ = [
    "all_cards",
    "ask",
    "checker",
    "companion",
    "explain",
    "glossary",
    "lab",
    "lesson",
    "play",
    "rules",
    "rulings",
    "set_up",
    "short_path",
    "strategy",
    "summary",
    "taste",
    "unbox",
]

EQUIPMENT = Equipment(GAME, STYLE, ToCourtBoard.lay, die=PIPS, editions=EDITIONS, tips=TIPS)
_CHAPTER = Chapter(EQUIPMENT, LESSONS, LABS, PATH, steps, teach, {"english": ENGLISH_LESSONS})
play, lesson, lab, rules = _CHAPTER.play, _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules
ask, rulings, glossary = _CHAPTER.ask, _CHAPTER.rulings, _CHAPTER.glossary
unbox, explain, short_path = _CHAPTER.unbox, _CHAPTER.explain, _CHAPTER.short_path
strategy = _CHAPTER.strategy


def taste() -> Practice:
    """Offer one turn with real dice, for the front page."""
    turn = partial(position, ["farmer, guard", ""])
    start = turn()
    shelf = ("laborer", "hunter", "astronomer", "merchant", "noblewoman", "knight")

    def lay(state: ToCourtState) -> ToCourtBoard:
        return ToCourtBoard(Tray.lay(state.turn), shelf, seats=False)

    def ending(state: ToCourtState) -> str | None:
        if state.seat == start.seat:
            return None
        won = [NAMES[card] for card in state.hands[0] if card not in start.hand]
        return f"The {won[0]} joins your court." if won else "No card this time."

    return Practice(EQUIPMENT, turn, lay, ending)


def companion() -> ToCourtCompanion:
    """Show the adviser for a real table."""
    return ToCourtCompanion()


def checker() -> Checker:
    """Show the checker of results."""
    return Checker()
