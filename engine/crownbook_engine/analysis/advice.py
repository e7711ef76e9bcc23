"""What a coach needs from a game: every move ranked, and words for the difference."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple

from ..core.protocol import Move, V
from ..core.words import Names
from ..core.work import Work
from .evaluator import roughly
from .probability import Kind, Probability

EQUAL = 1e-11
"""Values this close differ by rounding alone."""
TOO_SMALL = {"exact": 0.0005, "bound": 0.0005, "estimate": 0.005}
"""Moves whose chances are this close are called equal."""
_QUOTED = 64
"""A plan in more letters than this would crowd the reason out."""
WINNING = "your chance of winning"
WIN = "win"
"""The aim of winning, solved exactly wherever that can be done, however slowly."""


@dataclass(frozen=True)
class Option:
    """A legal move and its chance.

    ``line`` is the move and the best moves after it, up to the next roll; ``words`` tells it.
    Lines that a player would call the same, such as one plan in two orders, have an equal ``plan``.
    ``doubt`` is how far its gap to the best may be out, through guessing at secrets.
    """

    move: Move
    value: float
    line: tuple[Move, ...]
    words: Callable[[Names], str] = field(compare=False)
    plan: Hashable = None
    doubt: float = 0.0

    def at_most(self, value: float) -> "Option":
        """Hold the value down to that of the best move."""
        return replace(self, value=min(self.value, value))


@dataclass(frozen=True)
class Advice:
    """Every legal move, best first. ``measure`` says what their values are the chance of.

    ``alternatives`` are further lines, which do not follow their first move up in the best way.
    """

    options: tuple[Option, ...]
    measure: str
    kind: Kind = "exact"
    alternatives: tuple[Option, ...] = ()

    @property
    def best(self) -> Option:
        """The recommended move."""
        return self.options[0]

    @property
    def exact(self) -> bool:
        """Whether the values are neither bounds nor estimates."""
        return self.kind == "exact"

    @property
    def is_estimate(self) -> bool:
        """Whether the values are learnt, and assume strong play."""
        return self.kind == "estimate"

    def gap(self, option: Option) -> float:
        """Say how far an option falls short of the best: by nothing, unless that matters."""
        gap = self.best.value - option.value
        # Of a long shot, a tenth matters however small it is.
        least = min(TOO_SMALL[self.kind], 1 if self.is_estimate else self.best.value / 10)
        return gap if gap > max(EQUAL, least, option.doubt) else 0.0

    def choices(self) -> list[Option]:
        """List the different plans, best first, each in its best form."""
        others = (*self.options[1:], *self.alternatives)
        plans: dict[Hashable, Option] = {}
        for option in (self.best, *sorted(others, key=lambda o: -round(o.value / EQUAL))):
            plans.setdefault(option.line if option.plan is None else option.plan, option)
        return list(plans.values())

    def runner_up(self) -> Option | None:
        """Find the best line that is worse than the best, if any is."""
        return next((o for o in self.choices() if self.gap(o)), None)

    def sameness(self) -> str:
        """Say why there is nothing to choose, for advice that has no runner-up."""
        if len(self.choices()) == 1:
            return (
                "There is only one move." if len(self.options) == 1 else "There is only one plan."
            )
        if self.choices()[-1].value < self.best.value - EQUAL:
            return (
                f"The moves are as good as equal: {self.measure} is {self.figure(self.best.value)}."
            )
        return f"Every move makes {self.measure} {self.figure(self.best.value)}."

    def against(self, rival: Option, names: Names) -> str:
        """Set the best move's figure beside another's."""
        best, other = self.figures(self.best.value, rival.value)
        told = rival.words(names)
        instead = f"for “{told}”" if len(told) <= _QUOTED else "the other way"
        return f"{self.measure[0].upper()}{self.measure[1:]} is {best}, against {other} {instead}."

    def verdict(self, names: Names) -> str:
        """Give the best move and its value in words."""
        best = self.best
        return f"{best.words(names)}. That makes {self.measure} {self.figure(best.value)}."

    def option(self, move: Move) -> Option:
        """Find a legal move among the options."""
        return next(option for option in self.options if option.move == move)

    def cost(self, move: Move) -> float:
        """Say how much a move gives up against the best. Equal moves cost exactly nothing."""
        return self.gap(self.option(move))

    def figure(self, value: float, places: int = 1) -> str:
        """Write a value in this measure."""
        if self.is_estimate:
            return roughly(value, places - 1)
        return (Probability.exact if self.exact else Probability.at_least)(value).short(places)

    def figures(self, first: float, second: float) -> tuple[str, str]:
        """Write two values with enough digits, up to four, to tell them apart."""
        for places in range(1, 5):
            pair = self.figure(first, places), self.figure(second, places)
            if pair[0] != pair[1]:
                return pair
        return self.figure(first), self.figure(second)


class Appraisal(NamedTuple):
    """What was ``played``, beside the ``advice``. It accounts for a number of ``moves``."""

    advice: Advice
    played: Option
    moves: int = 1

    @property
    def cost(self) -> float:
        """How much it clearly gave up against the best."""
        return self.advice.gap(self.played)


class Adviser(ABC, Generic[V]):
    """A game's judgement of moves, from one seat's view alone.

    ``aim`` is something that the player has chosen to play for; with ``None`` it is to win, by
    figures that come quickly. ``luck`` names what acts between two of a seat's moves.
    """

    luck = "The dice"

    @abstractmethod
    def advise(self, view: V, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        """Rank every legal move, and follow the best ``lines`` of them to the next roll."""

    def appraise(self, view: V, advice: Advice, made: Sequence[Move]) -> Work[Appraisal]:
        """Value the first of the moves that a seat made in a row from this view."""
        yield from ()
        return Appraisal(advice, advice.option(made[0]))

    @abstractmethod
    def nudge(self, view: V, advice: Advice, names: Names) -> str:
        """Point toward the best move without giving it away."""

    @abstractmethod
    def reason(self, view: V, advice: Advice, rival: Option, names: Names) -> Work[str]:
        """Say why the best move beats another, in the game's words and with numbers."""

    @abstractmethod
    def ends_line(self, move: Move, after: V) -> bool:
        """Tell whether a move completes a decision, so that a puzzle can stop there."""
