"""Probabilities and means that say what they are: exact, a lower bound, or an estimate."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, fsum, inf, sqrt
from typing import Literal

Kind = Literal["exact", "bound", "estimate"]

_Z95 = 1.959964


def percent(value: float, places: int = 1) -> str:
    """Write a probability as a percentage. Only a certainty reads 100%, and only a nil 0%."""
    step = 10.0**-places
    if value <= 0:
        return "0%"
    if value >= 1:
        return "100%"
    if value * 100 < step:
        return f"<{step:.{places}f}%"
    if value * 100 > 100 - step:
        return f">{100 - step:.{places}f}%"
    return f"{value * 100:.{places}f}%"


def hundredths_down(value: float, places: int) -> str:
    """Write a value out of 100, rounded down so that a lower bound stays one."""
    steps = 10 ** (places + 2)
    whole = floor(value * steps + 1e-9)  # 0.29 * 100 falls just short of 29
    return f"{(min(whole, steps - 1) if value < 1 else whole) / 10**places:.{places}f}"


@dataclass(frozen=True)
class Probability:
    """A figure with its standing. The true value lies from ``low`` to ``high``."""

    value: float
    kind: Kind
    low: float
    high: float

    @classmethod
    def exact(cls, value: float) -> "Probability":
        """Wrap a figure that is right to floating-point rounding."""
        return cls(value, "exact", value, value)

    @classmethod
    def at_least(cls, value: float) -> "Probability":
        """Wrap a figure that best play is sure to reach, and may pass."""
        return cls(value, "bound", value, 1.0)

    @classmethod
    def learnt(cls, value: float) -> "Probability":
        """Wrap an evaluator's figure, whose error is known only over many games."""
        return cls(value, "estimate", 0.0, 1.0)

    @classmethod
    def estimate(cls, hits: float, trials: int) -> "Probability":
        """Wrap a share of trials, with Wilson's 95% interval."""
        share, pull = hits / trials, _Z95**2 / trials
        centre = (share + pull / 2) / (1 + pull)
        reach = _Z95 * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
        low, high = centre - reach if hits else 0.0, centre + reach if hits < trials else 1.0
        return cls(share, "estimate", low, high)

    def short(self, places: int = 0) -> str:
        """Write the figure for a small space: ``31%``, ``≥31%`` or ``≈31%``."""
        if self.kind == "bound":
            return f"≥{hundredths_down(self.value, places)}%"
        if self.kind == "estimate":
            return f"≈{percent(self.value, places).lstrip('<>')}"
        return percent(self.value, places)

    def __str__(self) -> str:
        if self.kind == "bound":
            return f"at least {self.short(1)[1:]}"
        if self.kind == "estimate" and (self.low, self.high) == (0, 1):
            return f"about {self.short()[1:]}"
        if self.kind == "estimate":
            interval = f"{percent(self.low)} to {percent(self.high)}"
            return f"about {self.short(1)[1:]} (95% interval {interval})"
        return percent(self.value)


@dataclass(frozen=True)
class Mean:
    """An average. An estimate has a ``margin``: half the width of its 95% interval."""

    value: float
    margin: float | None = None

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Mean":
        """Estimate a mean, with Student's interval by the first terms of its series."""
        count = len(samples)
        mean = fsum(samples) / count
        if count < 2:
            return cls(mean, inf)
        spread = sqrt(fsum((sample - mean) ** 2 for sample in samples) / (count - 1))
        stretch = _Z95 + 2.3723 / (count - 1) + 2.8225 / (count - 1) ** 2
        return cls(mean, stretch * spread / sqrt(count))

    def short(self, places: int = 1) -> str:
        """Write the figure for a small space: ``3.1`` or ``≈3.1``."""
        figure = f"{self.value:z.{places}f}".replace("-", "−")
        return figure if self.margin is None else f"≈{figure}".replace("≈−", "≈\u00a0−")

    def __str__(self) -> str:
        if self.margin is None:
            return self.short(2)
        places = 2 if self.margin < 0.5 else 1
        low, value, high = (Mean(self.value + by * self.margin).short(places) for by in (-1, 0, 1))
        return f"about {value} (95% interval {low} to {high})"


class AtLeast(float):
    """A lower bound where a plain float would be exact. It prints as one."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"at least {float(self)!r}"
