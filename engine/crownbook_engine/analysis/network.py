"""The one kind of network that the games learn. Importing this imports NumPy.

It scores some rivals for one prize, such as the seats of a table, by the same weights, so it
serves any number of them. Each score starts from a game's rough ``guess``, which the network
scales and corrects. The chances are the softmax of the scores; a lone score is set against 0.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


class Inputs(NamedTuple):
    """Axes: any number of positions, then the rivals.

    ``facts`` adds an axis of features. ``parts`` adds two: things that count alike in any order,
    such as the cards on offer, and the features of each.
    """

    guess: Array
    facts: Array
    parts: Array | None = None

    def pick(self, at: Any) -> "Inputs":
        """Copy out some of the positions."""
        parts = None if self.parts is None else self.parts[at].copy()
        return Inputs(self.guess[at].copy(), self.facts[at].copy(), parts)


def features(shape: tuple[int, ...], columns: Sequence[ArrayLike]) -> Array:
    """Spread each column over a shape, and lay them along a last axis."""
    found = np.empty((len(columns), *shape), dtype=np.float32)
    for at, column in enumerate(columns):
        found[at] = column
    return found.transpose(*range(1, len(shape) + 1), 0)


def positions_first(
    guess: Array, facts: Sequence[ArrayLike], parts: Sequence[ArrayLike] = (), count: int = 0
) -> Inputs:
    """Gather columns whose axes are the rival, for ``count`` parts the part, and the position.

    NumPy is several times quicker with the long axis last, so features are worked out that way.
    """
    rivals, positions = guess.shape
    each = features((rivals, count, positions), parts).transpose(2, 0, 1, 3) if parts else None
    return Inputs(guess.T, features(guess.shape, facts).transpose(1, 0, 2), each)


def softmax(scores: Array, axis: int = -1) -> Array:
    """Turn scores into chances."""
    if scores.shape[axis] == 1:
        alone: Array = 0.5 + 0.5 * np.tanh(scores / 2)
        return alone
    odds = np.exp(scores - scores.max(axis, keepdims=True))
    shares: Array = odds / odds.sum(axis, keepdims=True)
    return shares


def of_others(values: Array, axis: int) -> Array:
    """Give, for each rival along an axis, the mean of all the others."""
    others: Array = (values.sum(axis, keepdims=True) - values) / max(1, values.shape[axis] - 1)
    return others


class Pass(NamedTuple):
    """What each layer made of some inputs, with a row for each rival in each position."""

    scores: Array
    guess: Array
    facts: Array
    parts: Array | None = None
    each: Array | None = None
    pooled: Array | None = None
    own: Array | None = None
    others: Array | None = None
    both: Array | None = None


class Network:
    """With no ``layers`` it gives the guess, and with only ``direct`` it is a linear model."""

    def __init__(self, layers: Mapping[str, Any]) -> None:
        self.layers = {name: np.asarray(layer, dtype=np.float32) for name, layer in layers.items()}

    def chances(self, inputs: Inputs) -> Array:
        """Give each rival's chance in each position."""
        return softmax(self.run(inputs).scores.astype(float))

    def run(self, inputs: Inputs) -> Pass:
        """Score the rivals, keeping what training needs."""
        w, shape = self.layers, inputs.guess.shape
        guess = inputs.guess.astype(np.float32)
        guess = (guess - guess.mean(-1, keepdims=True) if shape[-1] > 1 else guess).ravel()
        facts = inputs.facts.reshape(guess.size, -1)
        scores = guess + facts @ w["direct"] if w else guess
        if "own" not in w:
            return Pass(scores.reshape(shape), guess, facts)
        own = facts @ w["own"] + np.tanh(guess / 2)[:, None] * w["guess"] + w["own_bias"]
        parts = each = pooled = None
        if inputs.parts is not None:
            parts = inputs.parts.reshape(-1, inputs.parts.shape[-1])
            each = np.maximum(parts @ w["part"] + w["part_bias"], 0)
            pooled = np.einsum("rpw->rw", each.reshape(guess.size, -1, len(w["pool"])))
            own += pooled @ w["pool"]
        own = np.maximum(own, 0)
        others = of_others(own.reshape(-1, shape[-1], own.shape[1]), 1).reshape(own.shape)
        both = np.maximum(own @ w["mine"] + others @ w["theirs"] + w["both_bias"], 0)
        scores = scores + both @ w["shift"] + guess * (both @ w["scale"])
        return Pass(scores.reshape(shape), guess, facts, parts, each, pooled, own, others, both)
