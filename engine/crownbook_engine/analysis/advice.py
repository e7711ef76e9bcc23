"""What a coach needs from a game: every move ranked, and words for the difference."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from ..core.protocol import CHANCE, Move, V
from ..core.words import Names
from ..core.work import Work
from .probability import Mean, Probability, hundredths_down, percent

EQUAL = 1e-11
"""Values this close differ by rounding alone."""


@dataclass(frozen=True)
class Option:
    """A legal move and its value, from 0 to 1.

    ``line`` is the move and the best moves after it, up to the next roll; ``words`` tells it.
    An estimate has ``samples``: its value in each of the trials, which all options share.
    Lines that differ but come to the same, such as one plan in two orders, have an equal ``plan``.
    """

    move: Move
    value: float
    line: tuple[Move, ...]
    words: Callable[[Names], str] = field(compare=False)
    samples: tuple[float, ...] = ()
    plan: Hashable = None


@dataclass(frozen=True)
class Advice:
    """Every legal move, best first; or, as estimates, the most promising.

    ``measure`` says what the values are: a chance if ``is_chance``, else a score that is shown
    out of 100. Unless ``exact``, each is only a lower bound. ``alternatives`` are tempting
    lines that do not follow their first move up in the best way.
    """

    options: tuple[Option, ...]
    measure: str
    is_chance: bool = True
    exact: bool = True
    alternatives: tuple[Option, ...] = ()

    @property
    def best(self) -> Option:
        """The recommended move."""
        return self.options[0]

    @property
    def is_estimate(self) -> bool:
        """Whether the values come from trials."""
        return any(option.samples for option in self.options)

    def gap(self, option: Option) -> float:
        """Say how far an option falls short of the best: by nothing, unless that is clear."""
        gap, doubt = self.best.value - option.value, 0.0
        if self.is_estimate:
            pairs = zip(self.best.samples, option.samples, strict=True)
            doubt = Mean.of([best - other for best, other in pairs]).margin or 0.0
        return gap if gap > EQUAL + doubt else 0.0

    def choices(self) -> list[Option]:
        """List the different lines of play, best first."""
        lines = {o.plan or o.line: o for o in (*self.options, *self.alternatives)}
        del lines[self.best.plan or self.best.line]
        others = lines.values()
        return [self.best, *sorted(others, key=lambda option: -round(option.value / EQUAL))]

    def runner_up(self) -> Option | None:
        """Find the best line that is worse than the best, if any is."""
        return next((o for o in self.choices() if self.gap(o)), None)

    def sameness(self) -> str:
        """Say why there is nothing to choose, for advice that has no runner-up."""
        if self.is_estimate:
            return "The best few moves are too close to call."
        if len(self.choices()) == 1:
            return "There is only one move."
        return f"Every move makes {self.measure} {self.figure(self.best.value)}."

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
        if self.is_estimate and self.is_chance:
            return f"≈{percent(value, places - 1).lstrip('<>')}"
        if self.is_estimate:
            return Mean(value * 100, 0.0).short(places)
        if not self.is_chance:
            return (
                f"{value * 100:.{places}f}" if self.exact else f"≥{hundredths_down(value, places)}"
            )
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

    ``aim`` is something that the player has chosen to play for; ``None`` is the game's default.
    ``points`` tells a reader what a hundredth of the default aim's value is, and ``luck`` what
    acts between two of a seat's moves.
    """

    points: str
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

    def landing(self, before: V, later: Iterator[V]) -> Work[float | None]:
        """Value where chance took a move, on the default aim; ``None`` if chance had no part.

        ``later`` holds the seat's views from just after the move to the end of the game.
        """
        if next(later).to_move is not CHANCE:
            return None
        return (yield from self.advise(next(later))).best.value
