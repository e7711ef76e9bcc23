"""The table's odds as records: exact if the game ended now, and a forecast of its real end."""

from ...analysis.report import Odds, answers
from ...core.words import NUMBERED
from ...core.work import Work
from ..model.missions import SECRET
from ..model.pieces import SIX
from ..model.view import CourtisansView
from ..words import report as ask
from ..words.names import MISSION_TITLES
from .evaluator import EVALUATOR
from .forecast import Forecast
from .odds import Sight

TRIALS = 300


def report(view: CourtisansView) -> Work[list[Odds]]:
    """List the odds. An onlooker has only the families', and a deal has no forecast."""
    found: list[Odds] = []
    if view.to_move is None:
        return found
    sight = Sight.of(view)
    for family in SIX:
        found += answers(ask.standing(family), ask.STATUSES, sight.standing(family))
    if SECRET in view.missions:
        return found
    totals, held = sight.score()
    missions = [MISSION_TITLES[mission] for mission in view.missions]
    found += answers(ask.score(view.seat, NUMBERED), map(ask.points, totals), totals.values())
    found += answers(ask.mission(), missions, held)
    if view.court.stage in {"play", "strike"}:
        forecast = Forecast(view)
        yield from forecast.run(TRIALS)
        wins = (yield from EVALUATOR.chances(view)).probabilities()
        found += answers(ask.WINNER, NUMBERED.each(view.court.players), wins)
        found += answers(ask.mission(TRIALS), missions, forecast.missions())
        for family in SIX:
            found += answers(ask.standing(family, TRIALS), ask.STATUSES, forecast.standing(family))
    return found
