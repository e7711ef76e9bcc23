"""An estimate of how the game will end, from play-outs of deals that fit one seat's view."""

from ...analysis.probability import Mean, Probability
from ...analysis.search import rng_for
from ...core.work import Work
from ..model.pieces import SIX
from ..model.scoring import DISGRACED, ESTEEMED, NEUTRAL
from ..model.view import CourtisansView
from .evaluator import EVALUATOR
from .playouts import Playout

STATUSES = (ESTEEMED, NEUTRAL, DISGRACED)


class Forecast:
    """Play-outs so far. In them every seat, this one too, follows the same rule of thumb."""

    def __init__(self, view: CourtisansView) -> None:
        self._view, self._rng = view, rng_for("forecast", view)
        self._statuses = [dict.fromkeys(STATUSES, 0) for _ in SIX]
        self._missions = [0] * len(view.missions)
        self._totals: list[int] = []

    @property
    def trials(self) -> int:
        """The number of play-outs."""
        return len(self._totals)

    def run(self, trials: int) -> Work[None]:
        """Add some play-outs."""
        view = self._view
        for deal in EVALUATOR.judge.beliefs.positions(view, trials, self._rng):
            game = Playout(deal, self._rng).run()
            totals = game.totals()
            for family in SIX:
                self._statuses[family][game.tally.status(family)] += 1
            for at, mission in enumerate(view.missions):
                self._missions[at] += game.tally.holds(mission, view.seat)
            self._totals.append(totals[view.seat])
            yield

    def standing(self, family: int) -> list[Probability]:
        """Estimate a family's chance of ending esteemed, neutral and disgraced."""
        return [Probability.estimate(n, self.trials) for n in self._statuses[family].values()]

    def missions(self) -> list[Probability]:
        """Estimate the chance of each of the seat's missions."""
        return [Probability.estimate(hits, self.trials) for hits in self._missions]

    def score(self) -> Mean:
        """Estimate the seat's final score."""
        return Mean.of(self._totals)
