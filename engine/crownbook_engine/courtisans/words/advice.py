"""What the coach says."""

from collections.abc import Sequence

from ...core.protocol import Move
from ...core.words import Names
from ..model.moves import Eliminate, EliminateSpy, Play
from ..model.pieces import DOMAIN, FACE_DOWN
from .names import CARD_NAMES, FAMILIES, MISSION_TITLES, place_words

MEASURE = "your chance of winning"
POINTS = "A point is one percentage point of your estimated chance of winning."
LUCK = "The cards and your rivals"
ASSUMES = "a rival’s face-down Spy is equally likely to be any Spy that you have not seen"
WHICH_VICTIM = "Which card here is doing most for a rival, or most harm to you?"
STURDIER = "That stands up better to what your rivals may hold."


def _play_words(play: Play, seat: int, names: Names) -> str:
    card = "a Spy" if play.card == FACE_DOWN else f"the {CARD_NAMES[play.card]}"
    if play.place < DOMAIN:
        return f"put {card} {place_words(play.place, names)}"
    if play.place == DOMAIN + seat:
        return f"keep {card}"
    return f"give {names.within(play.place - DOMAIN)} {card}"


def plan_words(plan: Sequence[Move], seat: int, names: Names) -> str:
    """Tell a turn as an order."""
    steps: list[str] = []
    for move in plan:
        if isinstance(move, Play):
            steps.append(_play_words(move, seat, names))
            continue
        strike = "spare everyone"
        if isinstance(move, EliminateSpy):
            strike = f"eliminate Spy {move.number}"
        elif isinstance(move, Eliminate):
            side = f" {place_words(move.place, names)}" if move.place < DOMAIN else ""
            strike = f"eliminate the {CARD_NAMES[move.card]}{side}"
        steps[-1:] = [" and ".join([*steps[-1:], strike])]
    told = "; ".join(steps)
    return told[0].upper() + told[1:]


def _stakes(margin: int, own: int, theirs: Sequence[int]) -> str:
    lean = f"{abs(margin)} {'up' if margin > 0 else 'down'}" if margin else "level"
    rivals = f"your rival’s {theirs[0]}" if len(theirs) == 1 else f"at most {max(theirs)} elsewhere"
    return f"{lean} at the table, with {own} in your domain against {rivals}"


def start_with(family: int, margin: int, own: int, theirs: Sequence[int]) -> str:
    """Point to a family, given its weight in the seat's domain and in each rival's."""
    stakes = _stakes(margin, own, theirs)
    return f"Start with the {FAMILIES[family]}. As far as you can see, it is {stakes}."


def leaves_family(family: int, margin: int, own: int, theirs: Sequence[int]) -> str:
    """Say where the better turn leaves a family."""
    return f"That leaves the {FAMILIES[family]} {_stakes(margin, own, theirs)}."


def helps_mission(mission: int) -> str:
    """Say that the better turn serves a mission."""
    return f"That does more for your mission “{MISSION_TITLES[mission]}”."
