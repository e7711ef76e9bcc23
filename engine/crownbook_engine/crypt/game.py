"""The game's entry in the registry."""

from ..protocol import Game, RandomBot
from ..search import SearchBot
from .adviser import CryptAdviser
from .casual import CasualBot
from .positions import KEYWORDS, start
from .rules import RULES
from .text import TAG, read_format_1

GAME = Game(
    id="crypt",
    title="Crypt",
    players=range(1, 5),
    # A collector's own keyword overrides ``collectors``, which reaches every side by itself.
    options={"first": (0,), "collectors": ("A", "B"), **dict.fromkeys(KEYWORDS, (None,))},
    start=start,
    tag=TAG,
    readers={1: read_format_1},
    rulebook=RULES,
    bots={"random": RandomBot(), "casual": CasualBot(), "strong": SearchBot(CryptAdviser.playouts)},
    adviser=CryptAdviser(),
    secrets="the value of every face-down card",
)
