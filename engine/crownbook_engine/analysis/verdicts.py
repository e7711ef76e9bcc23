"""Who is winning, and what to play, as plain values."""

from dataclasses import replace
from typing import NamedTuple

from ..core.protocol import Move, View
from ..core.words import NUMBERED, Names
from ..core.work import finish
from .advice import WIN, Advice, Adviser, Option
from .report import game_seen

_EXPLAINED = 6
"""So many of the best plans get the principle that parts them. The rest get the figures."""


class Advised(NamedTuple):
    """A legal move, the seat's chance of winning after it with the best play, and why."""

    move: Move
    chance: float
    why: str


def win_chances(view: View) -> tuple[float, ...]:
    """Give each seat's chance of winning, from what one seat knows. A shared win is split.

    They are exact where the game is solved, and otherwise estimates that assume strong play.

    >>> from crownbook_engine import new_game
    >>> [round(chance, 4) for chance in win_chances(new_game("dice_of_crowns").view(0))]
    [0.5844, 0.4156]

    Raises:
        ValueError: for anything but a view.
    """
    chances = finish(game_seen(view, "Chances").evaluator.refined(view))
    return tuple(min(1.0, max(0.0, float(chance))) for chance in chances.seats)


def _why(adviser: Adviser[View], view: View, advice: Advice, option: Option, names: Names) -> str:
    plan, best = f"{option.words(names)}.", advice.best
    if option is best:
        rival = advice.runner_up()
        why = finish(adviser.reason(view, advice, rival, names)) if rival else advice.sameness()
        return f"{plan} {why}"
    if not advice.gap(option):
        return f"{plan} That is as good as “{best.words(names)}”."
    if any(option is other for other in advice.options[:_EXPLAINED]):
        why = finish(adviser.reason(view, advice, option, names))
    else:
        why = advice.against(option, names)
    return f"“{best.words(names)}” is better. {why}"


def advise(view: View) -> list[Advised]:
    """List a seat's legal moves, best first. There are none unless it is to move.

    >>> from crownbook_engine import new_game
    >>> (only,) = advise(new_game("dice_of_crowns").view(0))
    >>> print(only.move.code, round(only.chance, 4))
    roll 0.5844

    Raises:
        ValueError: for anything but a view.
    """
    adviser = game_seen(view, "The best moves").adviser
    if not view.moves():
        return []
    advice, names = finish(adviser.advise(view, WIN, _EXPLAINED)), replace(NUMBERED, you=view.seat)
    ranked, ceiling = [], 1.0
    for option in advice.options:
        # Moves that differ by rounding alone are in the plainest order, so level them.
        ceiling = min(ceiling, max(0.0, float(option.value)))
        ranked.append(Advised(option.move, ceiling, _why(adviser, view, advice, option, names)))
    return ranked
