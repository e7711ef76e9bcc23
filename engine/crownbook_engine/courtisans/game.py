"""The game's entry in the registry."""

from ..core.protocol import State
from ..core.registry import Game
from .analysis.adviser import CourtisansAdviser
from .analysis.bots import BOTS
from .analysis.evaluator import EVALUATOR
from .analysis.report import report
from .arrange import start
from .checks import check
from .format_1 import moves_meant
from .model.codec import TAG, read
from .model.state import CourtisansState
from .words.events import tell
from .words.position import TITLE
from .words.rules import RULES


def _read(body: str) -> State:
    check(state := read(CourtisansState, body))
    return state


GAME = Game(
    id="courtisans",
    title=TITLE,
    players=range(2, 6),
    options={"first": (0,), "double_nobles": (True, False)},
    start=start,
    tag=TAG,
    readers={1: _read},
    rulebook=RULES,
    bots=BOTS,
    adviser=CourtisansAdviser(),
    evaluator=EVALUATOR,
    tell=tell,
    report=report,
    format_1=moves_meant,
    secrets="every hand, mission and Spy",
)
