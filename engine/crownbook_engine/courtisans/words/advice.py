"""What the coach says."""

from collections.abc import Sequence

from ...analysis.evaluator import roughly
from ...core.protocol import Move
from ...core.words import Names, plural
from ..model.missions import REWARD
from ..model.moves import Eliminate, EliminateSpy, Play
from ..model.pieces import DOMAIN, FACE_DOWN, GUARD, ROLE, SPY
from .names import CARD_NAMES, FAMILIES, MISSION_TITLES, place_words

LUCK = "The cards and your rivals"
ASSUMES = "a rival’s face-down Spy is equally likely to be any Spy that you have not seen"
WHICH_VICTIM = "Which card here is doing most for a rival, or most harm to you?"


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


Stakes = tuple[int, int, Sequence[int]]


def family_principle(family: int, now: Stakes, otherwise: Stakes) -> str:
    """Say what the better turn does for a family that the other does not."""
    (margin, own, theirs), (other_margin, other_own, other_theirs) = now, otherwise
    if margin != other_margin:
        is_mine = own * len(theirs) > sum(theirs)
        order = ("Sink a family that rivals hold", "Raise a family that you hold")[is_mine]
        if is_mine != (margin > other_margin):
            order = "Take sides first, then collect"
    elif own != other_own:
        order = "Keep a family that is up" if own > other_own else "Shed a family that is down"
    elif sum(theirs) > sum(other_theirs):
        order = "Give rivals a family that is down"
    else:
        order = "Keep a good family from your rivals"
    return f"{order}: that leaves the {FAMILIES[family]} {_stakes(*now)}."


def helps(mission: int, better: float, worse: float) -> str:
    """Say that the better turn serves a mission."""
    figures = f"from {roughly(worse)} to {roughly(better)}"
    return f"A mission is worth {REWARD} points: this lifts “{MISSION_TITLES[mission]}” {figures}."


def sturdier(plan: Sequence[Move], turns: int) -> str:
    """Say why a turn that shows no more lasts better."""
    roles = {ROLE[move.card] for move in plan if isinstance(move, Play) and move.place < DOMAIN}
    order = "Play for what can still change"
    if GUARD in roles:
        order = "A Guard at the table cannot be assassinated"
    elif SPY in roles:
        order = "A Spy at the table leaves rivals guessing"
    return f"{order}, with {plural(turns, 'turn')} to come."
