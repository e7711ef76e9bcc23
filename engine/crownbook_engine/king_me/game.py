"""The game's entry in the registry."""

from ..core.registry import Game
from .analysis.adviser import KingAdviser
from .analysis.bots import BOTS
from .arrange import start
from .model.castle import PLAYERS
from .model.codec import TAG, read_format_1
from .words.rules import RULES

GAME = Game(
    id="king_me",
    title="King Me!",
    players=PLAYERS,
    options={"first": (0, 1), "deck": (None,)},
    start=start,
    tag=TAG,
    readers={1: read_format_1},
    rulebook=RULES,
    bots=BOTS,
    adviser=KingAdviser(),
    secrets="every goal card and face-down vote",
)
