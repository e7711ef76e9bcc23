"""What a game tells the trainer: its networks, and how to play a game that teaches them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ..analysis.network import Array, Inputs
from ..analysis.weights import Weights


class Size(NamedTuple):
    """The widths of a network's layers; with none, it is linear.

    It learns from the last ``memory`` generations that taught it anything, and sees each sample
    about ``repeats`` times. Noisy targets want more ``rows`` in each step.
    """

    own: int = 0
    both: int = 0
    part: int = 0
    memory: int = 12
    repeats: int = 8
    rows: int = 192


class Sample(NamedTuple):
    """One position, and the chances that a network should give for it.

    With a ``trace``, the target leans on what the network ``said`` of the sample before this one,
    which is the game's next position. It is brought up to date as the network learns.
    """

    network: str
    inputs: Inputs
    target: Array
    said: Array | None = None
    trace: float = 0.0


class Course(NamedTuple):
    """``player`` takes the weights so far, and the part of the course that is done.

    It returns a function that plays one of a generation's ``games``.
    """

    networks: Mapping[str, Size]
    player: Callable[[Weights, float], Callable[[Random], Iterable[Sample]]]
    generations: int
    games: int


class Stop(NamedTuple):
    """A position on a game's way, and the chances that the network ``said`` there.

    ``due`` is what they were expected to be, before the dice or a trial move that led there.
    """

    network: str
    inputs: Inputs
    said: Array
    due: Array


def hindsight(stops: Sequence[Stop], end: Sequence[float], trace: float) -> Iterator[Sample]:
    """Correct each position by what came later, by TD(λ) with ``trace`` as λ.

    Only the difference between ``due`` and the position before counts as news, so a roll's luck
    and a trial move's cost teach nothing.
    """
    target, later = np.asarray(end, dtype=float), ""
    for stop in reversed(stops):
        yield Sample(stop.network, stop.inputs, target, stop.said, trace * (stop.network == later))
        target, later = stop.due + trace * (target - stop.said), stop.network


def certain(at: int, among: int) -> Array:
    """Make the target for a fact that is known."""
    target = np.zeros(among)
    target[at] = 1
    return target
