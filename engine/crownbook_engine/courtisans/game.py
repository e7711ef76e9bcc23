"""The game's entry in the registry."""

from ..protocol import Game
from .adviser import CourtAdviser
from .bots import BOTS
from .positions import start
from .rules import RULES
from .text import TAG, read_format_1

GAME = Game(
    id="courtisans",
    title="Courtisans",
    players=range(2, 6),
    options={"first": (0,), "double_nobles": (True, False)},
    start=start,
    tag=TAG,
    readers={1: read_format_1},
    rulebook=RULES,
    bots=BOTS,
    adviser=CourtAdviser(),
    secrets="every hand, mission and Spy",
)
