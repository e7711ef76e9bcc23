"""The game's entry in the registry."""

from ..core.protocol import RandomBot
from ..core.registry import Game
from .analysis.adviser import ToCourtAdviser
from .analysis.bots import StrongBot
from .analysis.casual import CasualBot
from .analysis.report import report
from .checks import check_position
from .format_1 import moves_meant
from .model.codec import TAG, read
from .model.pieces import PLAYERS
from .model.state import ToCourtState
from .words.events import tell
from .words.position import TITLE
from .words.rules import RULES


def _read(body: str) -> ToCourtState:
    check_position(state := read(ToCourtState, body))
    return state


GAME = Game(
    id="to_court_the_king",
    title=TITLE,
    players=PLAYERS,
    options={"first": (0, 1)},
    start=ToCourtState.start,
    tag=TAG,
    readers={1: _read},
    rulebook=RULES,
    bots={"random": RandomBot(), "casual": CasualBot(), "strong": StrongBot()},
    adviser=ToCourtAdviser(),
    tell=tell,
    report=report,
    format_1=moves_meant,
)
