"""Crypt: what the chapter's pages call."""

from crownbook_engine.crypt.arrange import KEYWORDS
from crownbook_engine.crypt.game import GAME
from crownbook_engine.crypt.model.cards import KINDS
from crownbook_engine.crypt.words.names import NAMES

from ..chapter import Chapter
from ..kit.art import PIPS
from ..play.equipment import Equipment, OwnCopy
from ..play.seating import Variant
from .board import CryptBoard
from .companion import Scorer
from .example import teach
from .ghost import Ghost
from .labs import EXACT_LABS
from .lessons import LESSONS, PATH
from .pieces import OFFERS, STYLE
from .played_labs import PLAYED_LABS
from .reference import Checker, collectors, setups, summary
from .tips import TIPS
from .unboxing import steps

__all__ = [
    "ask",
    "checker",
    "collectors",
    "explain",
    "ghost",
    "glossary",
    "lab",
    "lesson",
    "play",
    "rules",
    "rulings",
    "scorer",
    "setups",
    "short_path",
    "strategy",
    "summary",
    "unbox",
]

LABS = EXACT_LABS | PLAYED_LABS
_VARIANTS = [
    Variant(
        KEYWORDS[kind],
        f"{NAMES[kind]} collector",
        {side: f"{side}. {words}" for side, words in OFFERS[kind].items()},
        GAME.players,
    )
    for kind in KINDS
]


class _Copy(OwnCopy):
    options = {"choose_idols": True}  # noqa: RUF012


EQUIPMENT = Equipment(
    GAME, STYLE, lambda _: CryptBoard(), _VARIANTS, own_copy=_Copy, die=PIPS, tips=TIPS
)
_CHAPTER = Chapter(EQUIPMENT, LESSONS, LABS, PATH, steps, teach)
play, lesson, lab, rules = _CHAPTER.play, _CHAPTER.lesson, _CHAPTER.lab, _CHAPTER.rules
ask, rulings, glossary = _CHAPTER.ask, _CHAPTER.rulings, _CHAPTER.glossary
unbox, explain, short_path = _CHAPTER.unbox, _CHAPTER.explain, _CHAPTER.short_path
strategy = _CHAPTER.strategy


def scorer() -> Scorer:
    """Show the scorer for a real table."""
    return Scorer()


def ghost() -> Ghost:
    """Show the Ghost, for a solo game with the real cards."""
    return Ghost()


def checker() -> Checker:
    """Show what a set of cards pays under each side of its collector."""
    return Checker()
