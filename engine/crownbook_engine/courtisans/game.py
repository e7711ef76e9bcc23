"""The game's entry in the registry."""

from ..core.registry import Game
from .analysis.adviser import CourtAdviser
from .analysis.bots import BOTS
from .arrange import start
from .model.codec import TAG, read_format_1
from .words.rules import RULES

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
