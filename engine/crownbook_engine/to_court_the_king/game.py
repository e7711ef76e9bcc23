"""The game's entry in the registry."""

from collections.abc import Callable
from functools import partial

from ..core.protocol import RandomBot
from ..core.registry import Game
from .analysis.adviser import ToCourtAdviser
from .analysis.bots import StrongBot
from .analysis.casual import CasualBot
from .analysis.evaluator import EVALUATOR
from .analysis.report import report
from .arrange import read_edition
from .checks import check_position
from .format_1 import moves_meant
from .model.codec import TAG, read_format_1, read_format_2
from .model.pieces import EDITIONS, PLAYERS
from .model.state import ToCourtState
from .words.events import tell
from .words.position import TITLE
from .words.rules import RULES


def _start(players: int, first: int = 0, edition: str = "italian") -> ToCourtState:
    return ToCourtState.start(players, first, read_edition(edition))


def _read(read: Callable[[type[ToCourtState], str], ToCourtState], body: str) -> ToCourtState:
    check_position(state := read(ToCourtState, body))
    return state


GAME = Game(
    id="to_court_the_king",
    title=TITLE,
    players=PLAYERS,
    options={"first": (0, 1), "edition": EDITIONS},
    start=_start,
    tag=TAG,
    readers={1: partial(_read, read_format_1), 2: partial(_read, read_format_2)},
    rulebook=RULES,
    bots={"random": RandomBot(), "casual": CasualBot(), "strong": StrongBot()},
    adviser=ToCourtAdviser(),
    evaluator=EVALUATOR,
    tell=tell,
    report=report,
    format_1=moves_meant,
)
