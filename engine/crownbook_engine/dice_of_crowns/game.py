"""The game's entry in the registry."""

from ..protocol import Game
from .adviser import CrownsAdviser
from .bots import BOTS
from .positions import start
from .rules import RULES
from .solo import GOALS
from .state import Options
from .text import TAG, read_format_1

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
