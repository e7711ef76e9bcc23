"""The odds that a table shows, as plain records."""

from collections.abc import Iterable
from random import Random
from typing import Literal, NamedTuple, SupportsFloat

from ..core.protocol import State, View
from ..core.reading import quote
from ..core.registry import Game, game_of
from ..core.work import finish
from .probability import Probability


class Odds(NamedTuple):
    """The chance of one outcome. The question says what play or belief it assumes."""

    question: str
    outcome: str
    chance: float
    kind: Literal["exact", "bound", "estimate"]


def answers(
    question: str, outcomes: Iterable[str], chances: Iterable[Probability | SupportsFloat]
) -> list[Odds]:
    """Make a question's records. A bare number is exact."""
    figures = (p if isinstance(p, Probability) else Probability.exact(float(p)) for p in chances)
    return [
        Odds(question, outcome, min(1.0, max(0.0, float(figure.value))), figure.kind)
        for outcome, figure in zip(outcomes, figures, strict=True)
    ]


def odds(view: View) -> list[Odds]:
    """List the chances that the table shows to a seat, in a form that suits ``pandas.DataFrame``.

    >>> from crownbook_engine import new_game
    >>> first = odds(new_game("to_court_the_king").view(0))[0]
    >>> first.outcome, round(first.chance, 4), first.kind
    ('Farmer', 0.7942, 'exact')

    Raises:
        ValueError: for anything but a view.
    """
    return finish(game_seen(view, "Odds").report(view))


def game_seen(view: View, what: str) -> Game:
    """Find the game of a view that a user has passed in, or raise a ``ValueError``."""
    if isinstance(view, State):
        raise ValueError(
            f"{what} depend on what a seat knows. Call state.view(seat), and pass that."
        )
    if not isinstance(view, View):
        raise ValueError(f"{what} are for a view, from state.view(seat), not for {quote(view)}.")
    return game_of(view.redeal(Random(0)))
