"""The game's entry in the registry."""

from ..analysis.search import SearchBot
from ..core.protocol import RandomBot
from ..core.registry import Game
from .analysis.adviser import CryptAdviser
from .analysis.casual import CasualBot
from .arrange import KEYWORDS, start
from .model.codec import TAG, read_format_1
from .words.rules import RULES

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
