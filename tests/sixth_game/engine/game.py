"""The game's entry in the registry."""

from functools import partial

from crownbook_engine.core.registry import Game

from .analysis.adviser import HighCardAdviser
from .analysis.bots import BOTS
from .analysis.evaluator import EVALUATOR
from .analysis.report import report
from .model.codec import TAG, read
from .model.state import HighCardState
from .words.events import tell
from .words.position import TITLE
from .words.rules import RULES

GAME = Game(
    id="high_card",
    title=TITLE,
    players=range(2, 3),
    options={"first": (0, 1)},
    start=lambda players, first=0: HighCardState(first),
    tag=TAG,
    readers={1: partial(read, HighCardState)},
    rulebook=RULES,
    bots=BOTS,
    adviser=HighCardAdviser(),
    evaluator=EVALUATOR,
    tell=tell,
    report=report,
    secrets="both players’ cards",
)
