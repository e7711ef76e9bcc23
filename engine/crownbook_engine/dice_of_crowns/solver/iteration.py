"""Value iteration, which every solver uses because turns can loop."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ...work import Work

Values = NDArray[np.float64]
Places = NDArray[np.intp]

TOLERANCE = 1e-13
"""Iteration ends when a sweep moves no value by more than this."""

TIE = 1e-12
"""Choices this close are equal, and the first is taken."""

_SWEEPS_IN_A_SLICE = 4


def converge(sweep: Callable[[Values], Values], values: Values) -> Work[Values]:
    """Repeat a sweep, which must return a new array, until the values stand still."""
    while True:
        for _ in range(_SWEEPS_IN_A_SLICE):
            before, values = values, sweep(values)
        if np.abs(values - before).max() <= TOLERANCE:
            return values
        yield
