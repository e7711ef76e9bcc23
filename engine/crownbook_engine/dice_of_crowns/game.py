"""The game's entry in the registry."""

from ..core.registry import Game
from .analysis.adviser import CrownsAdviser
from .analysis.bots import BOTS
from .arrange import start
from .model.codec import TAG, read_format_1
from .model.solo import GOALS
from .model.state import Options
from .words.rules import RULES

GAME = Game(
    id="dice_of_crowns",
    title="Dice of Crowns",
    players=range(1, 7),
    options={"first": (0, 1), **dict.fromkeys(Options._fields, (False, True)), "goal": GOALS},
    start=start,
    tag=TAG,
    readers={1: read_format_1},
    rulebook=RULES,
    bots=BOTS,
    adviser=CrownsAdviser(),
)
