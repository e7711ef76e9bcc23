"""The coach's judgement, and which of its sentences fits."""

from math import fsum

from ...analysis.advice import Advice, Option
from ...analysis.search import Plan, SearchAdviser
from ...core.protocol import Move
from ...core.words import Names
from ...core.work import Work
from ..model.castle import TOP_FLOOR
from ..model.moves import NO, Place, Raise
from ..model.view import KingMeView
from ..words import advice as words
from .beliefs import beliefs_of
from .evaluator import EVALUATOR
from .habits import seeks_zero
from .odds import prospect


def _coronation(view: KingMeView, who: int, moral: str, names: Names) -> str:
    ahead = prospect(view, who)
    moral = (
        "now"
        if moral in {"stranger", "favourite"} and (ahead.survival > 0.5) == (moral == "stranger")
        else moral
    )
    return words.coronation(who, ahead.points, ahead.mean, ahead.survival, moral, names)


def _wants_zero(view: KingMeView) -> bool:
    return view.table.is_last_round and seeks_zero(view.table.castle, view.card)


class KingMeAdviser(SearchAdviser[KingMeView]):
    """Values a move by the chance of winning, if all then play strongly."""

    search = EVALUATOR

    def reason(self, view: KingMeView, advice: Advice, rival: Option, names: Names) -> Work[str]:
        reason = yield from super().reason(view, advice, rival, names)
        return reason + words.deck_note(view.table.deck)

    def ends_line(self, move: Move, after: KingMeView) -> bool:
        return True

    def words(self, view: KingMeView, plan: Plan, names: Names) -> str:
        if isinstance(move := plan[0], Raise):
            return words.climb(move, view.table.castle[move.who] + 1, names)
        return move.words(names)

    def nudge(self, view: KingMeView, advice: Advice, names: Names) -> str:
        move = advice.best.move
        if not isinstance(move, Place | Raise):
            return words.NUDGES["vote"]
        if _wants_zero(view):
            return words.NUDGES["zero"]
        if view.table.castle[move.who] == TOP_FLOOR:
            return words.NUDGES["election"]
        return words.NUDGES["favourite" if view.card >> move.who & 1 else "stranger"]

    def because(self, view: KingMeView, best: Option, rival: Option, names: Names) -> str:
        move, table = best.move, view.table
        if not isinstance(move, Place | Raise):
            assert table.candidate is not None
            return _coronation(view, table.candidate, "veto" if move == NO else "assent", names)
        who, mine = move.who, bool(view.card >> move.who & 1)
        if table.castle[who] == TOP_FLOOR:
            moral = ("zero" if _wants_zero(view) else "favourite") if mine else "stranger"
            return _coronation(view, who, moral, names)
        other = rival.move
        if isinstance(other, Raise) and table.castle[other.who] == TOP_FLOOR:
            return _coronation(view, other.who, "not yet", names)
        sharers = fsum(row[who] for row in beliefs_of(view).backing.values())
        level = move.floor if isinstance(move, Place) else table.castle[who] + 1
        aim = "zero" if mine and _wants_zero(view) else "favourite" if mine else "stranger"
        return words.backers(who, level, sharers, table.players - 1, aim, names)
