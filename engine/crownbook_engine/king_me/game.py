"""The game's entry in the registry."""

from functools import partial

from ..core.registry import Game
from .analysis.adviser import KingMeAdviser
from .analysis.bots import BOTS
from .analysis.evaluator import EVALUATOR
from .analysis.report import report
from .arrange import position, start
from .format_1 import moves_meant
from .model.castle import PLAYERS
from .model.codec import TAG, read
from .words.events import tell
from .words.position import TITLE
from .words.rules import RULES

GAME = Game(
    id="king_me",
    title=TITLE,
    players=PLAYERS,
    options={"first": (0, 1), "deck": (None,)},
    start=start,
    tag=TAG,
    readers={1: partial(read, position)},
    rulebook=RULES,
    bots=BOTS,
    adviser=KingMeAdviser(),
    evaluator=EVALUATOR,
    tell=tell,
    report=report,
    format_1=moves_meant,
    secrets="every goal card and face-down vote",
)
