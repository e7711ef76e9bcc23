"""The game's entry in the registry."""

from ..core.registry import Game
from .analysis.adviser import CrownsAdviser
from .analysis.bots import BOTS
from .analysis.evaluator import EVALUATOR
from .analysis.report import report
from .arrange import read_text, start
from .format_1 import format_1
from .model.codec import TAG
from .model.position import Options
from .model.solo_position import GOALS
from .words.events import tell
from .words.position import TITLE
from .words.rules import RULES

GAME = Game(
    id="dice_of_crowns",
    title=TITLE,
    players=range(1, 7),
    options={"first": (0, 1), **dict.fromkeys(Options._fields, (False, True)), "goal": GOALS},
    start=start,
    tag=TAG,
    readers={1: read_text},
    rulebook=RULES,
    bots=BOTS,
    adviser=CrownsAdviser(),
    evaluator=EVALUATOR,
    tell=tell,
    report=report,
    format_1=format_1,
)
