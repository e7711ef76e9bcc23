"""The game's entry in the registry."""

from ..core.registry import Game
from .analysis.adviser import ADVISER
from .analysis.bots import BOTS
from .analysis.evaluator import EVALUATOR
from .analysis.report import report
from .arrange import KEYWORDS, read, start
from .format_1 import moves_meant
from .model.codec import TAG
from .words.events import tell
from .words.position import TITLE
from .words.rules import RULES

GAME = Game(
    id="crypt",
    title=TITLE,
    players=range(1, 5),
    # A collector's own keyword overrides ``collectors``, which reaches every side by itself.
    options={
        "first": (0,),
        "collectors": ("A", "B"),
        **dict.fromkeys(KEYWORDS, (None,)),
        "choose_idols": (False, True),
    },
    start=start,
    tag=TAG,
    readers={1: read},
    rulebook=RULES,
    bots=BOTS,
    adviser=ADVISER,
    evaluator=EVALUATOR,
    tell=tell,
    report=report,
    format_1=moves_meant,
    secrets="the value of every face-down card",
)
