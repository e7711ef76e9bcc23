"""The twenty secret missions. A mission is its place in ``MISSIONS``."""

from typing import Literal, NamedTuple

from ...core.reading import quote
from .pieces import ASSASSIN, FAMILIES, GUARD, NOBLE, SPY

REWARD = 3
SECRET = 20
"""Stands for a mission that the seat has not seen."""

Kind = Literal["fewer", "role", "disgrace", "fallen", "few", "deep", "every"]


class Mission(NamedTuple):
    """A condition on the final position. ``subject`` is a family or a role, where one is named."""

    id: str
    kind: Kind
    title: str
    text: str
    subject: int = -1
    number: int = 0


def _collect(place: int, role: int, number: int, many: str) -> Mission:
    text = f"Your domain has at least {number} {many}."
    return Mission(f"white-{place}", "role", f"{number}+ {many}", text, role, number)


MISSIONS = (
    *(
        Mission(
            f"white-{family + 1}",
            "fewer",
            f"Less {name}",
            f"You have less {name} than the player on your left.",
            family,
        )
        for family, name in enumerate(FAMILIES)
    ),
    _collect(7, NOBLE, 3, "Nobles"),
    _collect(8, ASSASSIN, 2, "Assassins"),
    _collect(9, GUARD, 4, "Guards"),
    _collect(10, SPY, 3, "Spies"),
    *(
        Mission(
            f"blue-{family + 1}",
            "disgrace",
            f"{name} falls",
            f"The {name} family ends in disgrace.",
            family,
        )
        for family, name in enumerate(FAMILIES)
    ),
    Mission("blue-7", "fallen", "2+ disgraced", "At least 2 families end in disgrace.", number=2),
    Mission("blue-8", "few", "At most 3 esteemed", "At most 3 families end esteemed.", number=3),
    Mission(
        "blue-9", "deep", "5+ of one below", "One family has 5 or more below the mat.", number=5
    ),
    Mission("blue-10", "every", "All six below", "All six families have a card below the mat."),
)
WHITE, BLUE = range(10), range(10, 20)
COLOURS = (WHITE, BLUE)


def read_mission(name: str) -> int:
    """Read a mission's id, such as ``blue-4``."""
    for mission, known in enumerate(MISSIONS):
        if isinstance(name, str) and known.id == name.strip().lower():
            return mission
    raise ValueError(f"Missions run from white-1 to white-10 and blue-1 to blue-10: {quote(name)}.")
