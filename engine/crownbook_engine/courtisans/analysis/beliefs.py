"""Guesses at the hidden cards, for estimates. The exact odds do not use them."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from ..model.missions import COLOURS, MISSIONS, SECRET
from ..model.position import Position
from ..model.view import CourtisansView
from .evaluator import Evaluator

_TELLING = 7
"""How many times likelier a rival is to hold a mission that has come true than one that has not.

It is about the odds ratio between holders and others at the end of a play-out.
"""


@lru_cache(maxsize=8)
def _suspicions(view: CourtisansView) -> list[list[float]]:
    """Weigh each mission for each seat, by how well it is going and how late the game is."""
    court = view.court
    evaluator = Evaluator(court.tally(), court.turns_left)
    pull = (_TELLING - 1) * court.turn / (court.turn + court.turns_left)
    return [
        [1 + pull * evaluator.mission(mission, seat) for mission in range(len(MISSIONS))]
        for seat in range(court.players)
    ]


def likely_deal(view: CourtisansView, rng: Random) -> Position:
    """Redeal a view, favouring for each rival the missions that it seems to be playing for."""
    weights, taken = _suspicions(view), set(view.missions)
    missions = [list(held) for held in view.court.missions]
    for seat, held in enumerate(missions):
        for at, mission in enumerate(held):
            if mission == SECRET:
                left = [other for other in COLOURS[at] if other not in taken]
                (held[at],) = rng.choices(left, [weights[seat][other] for other in left])
                taken.add(held[at])
    return replace(view.redeal(rng), missions=tuple(map(tuple, missions)))
