"""What a coach needs from a game: every move ranked, and words for the difference."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Generic

from .probability import Probability, hundredths_down
from .protocol import CHANCE, Move, V
from .work import Work

EQUAL = 1e-11
"""Values this close differ by rounding alone."""


@dataclass(frozen=True)
class Option:
    """A legal move and its value, from 0 to 1.

    ``line`` is the move and the best moves after it, up to the next roll; ``words`` tells it.
    """

    move: Move
    value: float
    line: tuple[Move, ...]
    words: str


@dataclass(frozen=True)
class Advice:
    """Every legal move, best first.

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

    def choices(self) -> list[Option]:
        """List the different lines of play, best first."""
        lines = {option.words: option for option in (*self.options, *self.alternatives)}
        others = (option for option in lines.values() if option.words != self.best.words)
        return [self.best, *sorted(others, key=lambda option: -round(option.value / EQUAL))]

    def runner_up(self) -> Option | None:
        """Find the best line that is worse than the best, if any is."""
        return next((o for o in self.choices() if self.best.value - o.value > EQUAL), None)

    def verdict(self) -> str:
        """Give the best move and its value in words."""
        return f"{self.best.words}. That makes {self.measure} {self.figure(self.best.value)}."

    def option(self, move: Move) -> Option:
        """Find a legal move among the options."""
        return next(option for option in self.options if option.move == move)

    def cost(self, move: Move) -> float:
        """Say how much a move gives up against the best. Equal moves cost exactly nothing."""
        gap = self.best.value - self.option(move).value
        return gap if gap > EQUAL else 0.0

    def figure(self, value: float, places: int = 1) -> str:
        """Write a value in this measure."""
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


class Adviser(ABC, Generic[V]):
    """A game's judgement of moves, from one seat's view alone.

    ``aim`` is something that the player has chosen to play for; ``None`` is the game's default.
    ``points`` tells a reader what a hundredth of the default aim's value is.
    """

    points: str

    @abstractmethod
    def advise(self, view: V, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        """Rank every legal move, and follow the best ``lines`` of them to the next roll."""

    @abstractmethod
    def nudge(self, view: V, advice: Advice) -> str:
        """Point toward the best move without giving it away."""

    @abstractmethod
    def reason(self, view: V, advice: Advice, rival: Option) -> Work[str]:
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
