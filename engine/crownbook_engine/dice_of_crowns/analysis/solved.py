"""Exact chances of winning, in the games that are solved."""

from collections.abc import Callable
from typing import Any

from ...core.reading import native
from ...core.work import Work, finish
from ..arrange import solo_position
from ..model.state import AnyState, SoloState

Chance = Callable[[Any], float]
"""One seat's chance of winning, from any position of one game."""


def is_solved(state: AnyState) -> bool:
    """Tell whether this is the solo game, or the game for two with no option but dagger passing."""
    if isinstance(state, SoloState):
        return True
    return state.players == 2 and not any(state.options._replace(dagger_passing=False))


def solution(state: AnyState, seat: int = 0) -> Work[Chance]:
    """Solve a position's game, once, and return a look-up of one seat's chance of winning."""
    if isinstance(state, SoloState):
        from .solver.solo_game import solve_solo

        return (yield from solve_solo(state.goal)).chance
    if not is_solved(state):
        raise ValueError(
            "Only the solo game and the game for two with no option but dagger passing are solved."
        )
    from .solver.duel import duel_for

    duel = yield from duel_for(state.options.dagger_passing)
    return lambda position: duel.chance(position, seat)


def solo_win_chance(goal: int = 3, **position: Any) -> float:
    """Give the chance of beating Uncle Varrick with perfect play.

    >>> round(solo_win_chance(goal=3), 4)
    0.9361

    Args:
        goal: the tokens that win: 3, 5 or 7.
        **position: where the game stands; by default, at its start. ``tokens`` is yours and then
            his, ``varrick`` the dice that he holds, ``hand`` your dice, and ``rolled`` a roll that
            has just landed beside them. Dice are letters, as in ``CCDKKSS``.

    Raises:
        ValueError: naming what makes the position impossible.
    """
    state = solo_position(native(goal), **{name: native(v) for name, v in position.items()})
    return finish(solution(state))(state)
