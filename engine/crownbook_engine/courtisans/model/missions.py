"""The twenty secret missions. A mission is its place in ``MISSIONS``."""

from typing import Literal, NamedTuple

from .pieces import ASSASSIN, GUARD, NOBLE, SIX, SPY

REWARD = 3
SECRET = 20
"""Stands for a mission that the seat has not seen."""

Kind = Literal["fewer", "role", "disgrace", "fallen", "few", "deep", "every"]


class Mission(NamedTuple):
    """A condition on the final position. ``subject`` is a family or a role, where one is named."""

    id: str
    kind: Kind
    subject: int = -1
    number: int = 0


MISSIONS = (
    *(Mission(f"white-{family + 1}", "fewer", family) for family in SIX),
    Mission("white-7", "role", NOBLE, 3),
    Mission("white-8", "role", ASSASSIN, 2),
    Mission("white-9", "role", GUARD, 4),
    Mission("white-10", "role", SPY, 3),
    *(Mission(f"blue-{family + 1}", "disgrace", family) for family in SIX),
    Mission("blue-7", "fallen", number=2),
    Mission("blue-8", "few", number=3),
    Mission("blue-9", "deep", number=5),
    Mission("blue-10", "every"),
)
WHITE, BLUE = range(10), range(10, 20)
COLOURS = (WHITE, BLUE)
