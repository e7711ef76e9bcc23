"""The coach's words for the search's advice."""

from collections.abc import Hashable
from math import fsum

from ...analysis.advice import Advice, Option
from ...analysis.probability import percent
from ...analysis.search import Effort, Plan, SearchAdviser
from ...core.protocol import Move
from ...core.work import Work
from ..model.castle import JACKPOT, TOP_FLOOR
from ..model.moves import NO, Place, Raise
from ..model.pieces import NAMES, STAND_IN
from ..model.state import KingView
from .beliefs import beliefs_of
from .bots import KingPlayouts
from .habits import seeks_zero
from .odds import prospect

_REMEMBERED = 8


def _coronation(view: KingView, who: int) -> str:
    ahead = prospect(view, who)
    mean = fsum(ahead.rivals.values()) / len(ahead.rivals)
    return (
        f"Crowning {NAMES[who]} now scores you {ahead.points}, against about {mean:.0f} for the "
        f"average rival, and the chance that no rival vetoes is {percent(ahead.survival, 0)}."
    )


def _wants_zero(view: KingView) -> bool:
    return view.table.is_last_round and seeks_zero(view.table.castle, view.card)


class KingAdviser(SearchAdviser[KingView]):
    """Values a move by the chance of winning, if all then follow the model of play."""

    playouts = KingPlayouts(Effort(sifting=640, trials=240))
    measure = "your chance of winning"
    points = "A point is one hundredth of a win, estimated with everyone playing like a casual bot."

    def __init__(self) -> None:
        self._recent: dict[KingView, Advice] = {}

    def advise(self, view: KingView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        """Search once for a view, as a hint, a verdict and a puzzle all ask about the same one."""
        if view not in self._recent:
            advice = yield from super().advise(view)
            self._recent = dict(list(self._recent.items())[-_REMEMBERED:]) | {view: advice}
        return self._recent[view]

    def reason(self, view: KingView, advice: Advice, rival: Option) -> Work[str]:
        words = yield from super().reason(view, advice, rival)
        return f"{words} The goal cards are stand-ins." if view.table.deck == STAND_IN else words

    def ends_line(self, move: Move, after: KingView) -> bool:
        return True

    def words(self, view: KingView, plan: Plan) -> str:
        move, castle = plan[0], view.table.castle
        if not isinstance(move, Raise):
            return str(move)
        level = castle[move.who]
        return f"{move} to {'the throne' if level == TOP_FLOOR else f'floor {level + 1}'}"

    def nudge(self, view: KingView, advice: Advice) -> str:
        move = advice.best.move
        if not isinstance(move, Place | Raise):
            return "Set your score against your rivals’. Then ask who else might pay for a veto."
        if _wants_zero(view):
            return f"Few of your favourites still score, and nothing at all is worth {JACKPOT}."
        if isinstance(move, Raise) and view.table.castle[move.who] == TOP_FLOOR:
            return "It is a good moment for an election. Whom do you want crowned, or thrown out?"
        if view.card >> move.who & 1:
            return "Look at your favourites. Which of them are your rivals least likely to share?"
        return "Look at the characters who are not on your card. Where would one do you least harm?"

    def because(self, view: KingView, best: Option, rival: Option) -> str:
        move, table = best.move, view.table
        if not isinstance(move, Place | Raise):
            assert table.candidate is not None
            verdict = "That is worth a No card." if move == NO else "Keep your No card."
            return f"{_coronation(view, table.candidate)} {verdict}"
        name, mine = NAMES[move.who], view.card >> move.who & 1
        if isinstance(move, Raise) and table.castle[move.who] == TOP_FLOOR:
            words = _coronation(view, move.who)
            if mine and _wants_zero(view):
                return f"{words} A veto brings you nearer to nothing, which scores {JACKPOT}."
            return words if mine else f"{words} If {name} is vetoed, you lose no points."
        sharers = fsum(row[move.who] for row in beliefs_of(view).backing.values())
        backed = f"about {sharers:.1f} of your {table.players - 1} rivals"
        if mine:
            return f"{name} is on your card, and by their play so far on those of {backed}."
        if isinstance(move, Place):
            return f"{name} is not on your card, but should be on those of {backed}."
        return f"{name} is not on your card: the move changes who has room, and hides your aims."
