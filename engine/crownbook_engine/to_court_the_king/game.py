"""The game's entry in the registry."""

from ..core.protocol import RandomBot
from ..core.registry import Game
from .analysis.adviser import CourtAdviser
from .analysis.bots import StrongBot
from .analysis.casual import CasualBot
from .model.codec import TAG, read_format_1
from .model.pieces import PLAYERS
from .model.state import Court
from .words.rules import RULES

GAME = Game(
    id="to_court_the_king",
    title="To Court the King",
    players=PLAYERS,
    options={"first": (0, 1)},
    start=Court.start,
    tag=TAG,
    readers={1: read_format_1},
    rulebook=RULES,
    bots={"random": RandomBot(), "casual": CasualBot(), "strong": StrongBot()},
    adviser=CourtAdviser(),
)
