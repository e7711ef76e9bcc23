"""The coach's judgement. Its figures come from the shared search."""

from functools import reduce

from ...analysis.advice import Advice, Option
from ...analysis.search import Plan, SearchAdviser
from ...core.words import Names
from ..model.missions import REWARD
from ..model.moves import Play
from ..model.pieces import DOMAIN, FAMILY, SIX
from ..model.scoring import Tally
from ..model.view import CourtisansView
from ..words import advice as words
from .bots import PLAYOUTS
from .evaluator import Evaluator, worth


def _stakes(tally: Tally, family: int, seat: int) -> tuple[int, int, list[int]]:
    """Give a family's margin, a seat's weight in it, and each rival's."""
    held = [domain[family] for domain in tally.weight[DOMAIN:]]
    return tally.margin(family), held.pop(seat), held


def _edge(tally: Tally, family: int, seat: int, turns: int) -> float:
    """Guess what one family adds to a seat's lead."""
    margin, own, theirs = _stakes(tally, family, seat)
    return worth(turns)[margin] * (own - sum(theirs) / len(theirs))


class CourtisansAdviser(SearchAdviser[CourtisansView]):
    """Judges whole turns by the seat's chance of winning."""

    playouts, measure, points, luck = PLAYOUTS, words.MEASURE, words.POINTS, words.LUCK

    def nudge(self, view: CourtisansView, advice: Advice, names: Names) -> str:
        if not isinstance(play := advice.best.move, Play):
            return words.WHICH_VICTIM
        family = FAMILY[play.card]
        return words.start_with(family, *_stakes(view.court.tally(), family, view.seat))

    def because(self, view: CourtisansView, best: Option, rival: Option, names: Names) -> str:
        seat, turns = view.seat, view.court.turns_left - 1
        good, bad = (reduce(type(view).after, o.line, view).court.tally() for o in (best, rival))
        reasons = [(0.0, words.STURDIER)]
        for family in SIX:
            gain = _edge(good, family, seat, turns) - _edge(bad, family, seat, turns)
            reasons.append((gain, words.leaves_family(family, *_stakes(good, family, seat))))
        for mission in view.missions:
            better, worse = (Evaluator(t, turns).mission(mission, seat) for t in (good, bad))
            reasons.append((REWARD * (better - worse), words.helps_mission(mission)))
        return max(reasons, key=lambda reason: reason[0])[1]

    def words(self, view: CourtisansView, plan: Plan, names: Names) -> str:
        return words.plan_words(plan, view.seat, names)
