"""A finished game gone over: one seat's chance of winning, with luck told apart from skill."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis.advice import Appraisal
from ..analysis.evaluator import Chances
from ..core.work import Work
from .grader import Grader
from .match import Match, TakeBack

SLIP = 0.01
"""A move that gives up this much of the chance of winning is worth going back to."""


class Decision(NamedTuple):
    """A choice made at step ``at``, and what ``luck`` then gave or took before the next."""

    at: int
    appraisal: Appraisal
    luck: float

    @property
    def before(self) -> float:
        """The chance of winning with the best move."""
        return self.appraisal.advice.best.value

    @property
    def cost(self) -> float:
        """How much of that the move gave up."""
        return self.appraisal.cost

    @property
    def after(self) -> float:
        """What was left."""
        return self.before - self.cost

    @property
    def stake(self) -> float:
        """What the worst plan would have given up."""
        advice = self.appraisal.advice
        return max(self.cost, *map(advice.gap, (*advice.options, *advice.alternatives)))


@dataclass(frozen=True)
class Review:
    """One seat's game, by what it knew at the time. ``start + luck - cost`` is the ``result``.

    Luck is all that the seat did not choose, so its rivals' play is part of it.
    """

    seat: int
    start: float
    decisions: tuple[Decision, ...]
    result: float

    @property
    def cost(self) -> float:
        """What the seat's moves gave up against the best."""
        return sum(decision.cost for decision in self.decisions)

    @property
    def first_luck(self) -> float:
        """What luck gave before the seat had any choice."""
        return (self.decisions[0].before if self.decisions else self.result) - self.start

    @property
    def luck(self) -> float:
        """What luck gave beyond its average."""
        return self.first_luck + sum(decision.luck for decision in self.decisions)

    @property
    def accuracy(self) -> float | None:
        """The share that was kept of what was at stake, if anything was."""
        stake = sum(decision.stake for decision in self.decisions)
        return 1 - self.cost / stake if stake else None

    @property
    def slips(self) -> list[Decision]:
        """The decisions that are worth going back to, in order."""
        return [decision for decision in self.decisions if decision.cost >= SLIP]


def review(
    match: Match, seat: int, grader: Grader, progress: Callable[[float], None] = lambda share: None
) -> Work[Review]:
    """Measure each choice that a seat had. ``progress`` hears what share of them is done."""
    steps, made, measured = match.steps, dict[int, Appraisal](), 0
    own = [at for at, step in enumerate(steps) if step.state.to_move == seat]
    for done, at in enumerate(own, 1):
        if at >= measured and len(steps[at].state.moves()) > 1:
            made[at] = yield from grader.appraise(at, None)
            measured = at + made[at].moves
        progress(done / len(own))
        yield
    start = yield from match.game.evaluator.chances(steps[0].state.view(seat))
    result = Chances.at_the_end(match.now.state).seats[seat]
    landings = [*(appraisal.advice.best.value for appraisal in made.values()), result][1:]
    decisions = (
        Decision(at, appraisal, landed - (appraisal.advice.best.value - appraisal.cost))
        for (at, appraisal), landed in zip(made.items(), landings, strict=True)
    )
    return Review(seat, start.seats[seat], tuple(decisions), result)


def branch(match: Match, at: int) -> Match:
    """Begin a practice game from a step of another, which stays as it is. The dice are the same."""
    seat = match.steps[at].state.to_move
    assert isinstance(seat, int)
    other = Match(match.game, match.steps[0].state, bots=match.bots, seed=match.seed)
    other.steps = match.steps[: at + 1]
    earlier = (back for back in match.taken_back if back.at < at)
    other.taken_back = [*earlier, TakeBack(at, seat, informed=True, consent=())]
    return other
