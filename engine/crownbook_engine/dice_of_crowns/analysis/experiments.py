"""The questions that the chapter's labs ask of the solved games."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

from ...analysis.probability import Probability
from ...core.work import Work
from ..arrange import FacesLike, position, read_faces, solo_position, start
from ..model.moves import Reroll, Stop, rerolls
from ..model.pieces import DICE, Faces, outcomes
from .aims import Aim
from .bots import trials
from .casual import thumb
from .evaluator import EVALUATOR
from .solved import is_solved, solution


class PushOrStop(NamedTuple):
    """The chance of winning by stopping, and by the best ``reroll`` if there is any."""

    stop: float
    push: float | None
    reroll: Reroll | None


class ThumbChances(NamedTuple):
    """The chance that the rule of thumb beats perfect play, moving first and moving second."""

    first: float
    second: float

    @property
    def overall(self) -> float:
        """The chance if a coin picks who starts. Perfect play would have one half."""
        return (self.first + self.second) / 2


def push_or_stop(
    hand: FacesLike,
    tokens: Sequence[int] = (0, 0),
    rival: FacesLike = "",
    *,
    dagger_passing: bool = False,
) -> Work[PushOrStop]:
    """Compare stopping with rerolling, for two players. ``rival`` is the dice not in the hand."""
    state = position(hand=hand, tokens=tokens, held=["", rival], dagger_passing=dagger_passing)
    chance = yield from solution(state)
    pushes = {move: chance(state.play(move)) for move in rerolls(state.hand)}
    best = max(pushes, key=pushes.__getitem__, default=None)
    return PushOrStop(chance(state.play(Stop())), pushes[best] if best else None, best)


def push_or_stop_map(
    tokens: Sequence[int] = (0, 0), rival: FacesLike = "", *, dagger_passing: bool = False
) -> Work[dict[Faces, PushOrStop]]:
    """Make that comparison for every unbetrayed hand of the dice that the rival does not hold."""
    found = {}
    for hand, _ in outcomes(DICE - read_faces(rival).size):
        if hand.daggers < 3:
            found[hand] = yield from push_or_stop(
                hand, tokens, rival, dagger_passing=dagger_passing
            )
            yield
    return found


def _holdings() -> list[tuple[int, int]]:
    return [(c, d) for c, d in product(range(DICE + 1), repeat=2) if c + d <= DICE]


def opening_win_chances(
    tokens: Sequence[int] = (0, 0), *, dagger_passing: bool = False
) -> Work[dict[tuple[int, int], float]]:
    """Give the chance of winning for two, by the crowns and daggers held as your turn opens."""
    opening = partial(position, tokens=tokens, dagger_passing=dagger_passing)
    chance = yield from solution(opening())
    return {held: chance(opening(held=[Faces(*held), ""])) for held in _holdings()}


def opening_token_chances(*, dagger_passing: bool = False) -> Work[dict[tuple[int, int], float]]:
    """Give the chance of a token in the same way, at any table where nobody else holds a die."""
    from .solver.one_turn import best_outlook

    outlook = yield from best_outlook(Aim(daggers_return=dagger_passing))
    return {held: outlook.opening(*held) for held in _holdings()}


def seat_chances(
    players: int, rng: Random, games: int = 2000, **options: bool
) -> Work[list[Probability]]:
    """Give each seat's chance of winning a new game, in turn order: solved, or by trials."""
    if is_solved(state := start(players, 0, 3, **options)):
        return (yield from EVALUATOR.at(state)).probabilities()
    ends = yield from trials(state, "thumb", games, rng)
    return [Probability.estimate(ends.count((seat,)), games) for seat in range(players)]


def thumb_against_perfect(*, dagger_passing: bool = False) -> Work[ThumbChances]:
    """Give the exact chance of the rule of thumb against a rival who makes the most of it."""
    from .solver.duel import duel_for

    duel = yield from duel_for(dagger_passing, thumb)
    starts = (position(seat=first, dagger_passing=dagger_passing) for first in (0, 1))
    return ThumbChances(*(duel.chance(state, 0) for state in starts))


def thumb_against_varrick(goal: int = 3) -> Work[float]:
    """Give the exact chance that ``SOLO_RULE_OF_THUMB`` wins the solo game."""
    from .solver.solo_game import solve_solo

    state = solo_position(goal)
    return (yield from solve_solo(goal, True)).chance(state)
