"""The game's entry in the registry."""

from ..protocol import Game, RandomBot
from .adviser import CourtAdviser
from .cards import PLAYERS
from .casual import CasualBot
from .rules import RULES
from .state import Court
from .strong import StrongBot
from .text import TAG, read_format_1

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
