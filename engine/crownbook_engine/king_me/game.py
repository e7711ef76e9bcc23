"""The game's entry in the registry."""

from ..protocol import Game
from .adviser import KingAdviser
from .bots import BOTS
from .castle import PLAYERS
from .positions import start
from .rules import RULES
from .text import TAG, read_format_1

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
