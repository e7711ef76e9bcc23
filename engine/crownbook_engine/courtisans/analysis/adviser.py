"""The coach's judgement. Its figures come from the evaluator."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from ...analysis.advice import Advice, Appraisal, Option
from ...analysis.search import Plan, SearchAdviser
from ...core.protocol import Move
from ...core.words import Names
from ...core.work import Work
from ..model.missions import REWARD
from ..model.moves import Play
from ..model.pieces import DOMAIN, FACE_DOWN, FAMILY, ROLE, SIX, SPY
from ..model.scoring import Tally
from ..model.view import CourtisansView
from ..words import advice as words
from .evaluator import EVALUATOR
from .rough import Rough, worth

_TELLING = 0.02


def _stakes(tally: Tally, family: int, seat: int) -> tuple[int, int, list[int]]:
    """Give a family's margin, a seat's weight in it, and each rival's."""
    held = [domain[family] for domain in tally.weight[DOMAIN:]]
    return tally.margin(family), held.pop(seat), held


def _edge(tally: Tally, family: int, seat: int, turns: int) -> float:
    """Guess what one family adds to a seat's lead."""
    margin, own, theirs = _stakes(tally, family, seat)
    return worth(turns)[margin] * (own - sum(theirs) / len(theirs))


def _on_show(view: CourtisansView, names: Names) -> CourtisansView:
    return view if names.memory_aid else view.forgetful()


def _face_down(move: Move) -> Move:
    is_spy = isinstance(move, Play) and ROLE[move.card] == SPY
    return replace(move, card=FACE_DOWN) if is_spy else move


class CourtisansAdviser(SearchAdviser[CourtisansView]):
    """Judges whole turns by the seat's chance of winning.

    Its figures use the seat's memory of its own Spies. Its sentences do only with a memory aid.
    """

    search, luck = EVALUATOR, words.LUCK

    def appraise(
        self, view: CourtisansView, advice: Advice, made: Sequence[Move]
    ) -> Work[Appraisal]:
        found = yield from super().appraise(view, advice, made)
        line, down = found.played.line, found.moves
        unnamed = (*map(_face_down, line[:down]), *line[down:])

        def told(names: Names) -> str:
            return self.words(view, line if names.memory_aid else unnamed, names)

        return found._replace(played=replace(found.played, words=told))

    def nudge(self, view: CourtisansView, advice: Advice, names: Names) -> str:
        if not isinstance(play := advice.best.move, Play):
            return words.WHICH_VICTIM
        family, tally = FAMILY[play.card], _on_show(view, names).court.tally()
        return words.start_with(family, *_stakes(tally, family, view.seat))

    def because(self, view: CourtisansView, best: Option, rival: Option, names: Names) -> str:
        view, seat, turns = _on_show(view, names), view.seat, view.court.turns_left - 1
        good, bad = (reduce(type(view).after, o.line, view).court.tally() for o in (best, rival))
        reasons = []
        for family in SIX:
            gain = _edge(good, family, seat, turns) - _edge(bad, family, seat, turns)
            now, otherwise = (_stakes(tally, family, seat) for tally in (good, bad))
            if now != otherwise:
                reasons.append((gain, words.family_principle(family, now, otherwise)))
        for mission in view.missions:
            better, worse = (Rough(t, turns).mission(mission, seat) for t in (good, bad))
            if better > worse + _TELLING:
                reasons.append((REWARD * (better - worse), words.helps(mission, better, worse)))
        reasons.append((0.0, words.sturdier(best.line, turns)))
        return max(reasons, key=lambda reason: reason[0])[1]

    def words(self, view: CourtisansView, plan: Plan, names: Names) -> str:
        return words.plan_words(plan, view.seat, names)
