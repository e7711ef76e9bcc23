"""Value iteration, which every solver uses because turns can loop."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ....core.work import Work

Values = NDArray[np.float64]
Places = NDArray[np.intp]

TOLERANCE = 1e-13
"""Iteration ends when a sweep moves no value by more than this."""

TIE = 1e-12
"""Choices this close are equal, and the first is taken."""

_SWEEPS_WITH_LEAPS = 200


def converge(sweep: Callable[[Values], Values], values: Values) -> Work[Values]:
    """Repeat a sweep, which must return a new array, until the values stand still.

    Steps that shrink steadily are summed as a geometric series and taken in one leap. Leaps end
    after a while, so that convergence never rests on them.
    """
    sweeps = 0
    while True:
        first = sweep(values)
        second = sweep(first)
        values = sweep(second)
        sweeps += 3
        earlier, step = second - first, values - second
        if np.abs(step).max() <= TOLERANCE:
            return values
        ratio = np.vdot(step, earlier) / np.vdot(earlier, earlier)
        steady = ratio * np.vdot(step, earlier) > 0.9 * np.vdot(step, step)
        if steady and 0 < ratio < 0.95 and sweeps < _SWEEPS_WITH_LEAPS:
            values = values + step * (ratio / (1 - ratio))
        yield
