"""Fit a network to samples, by Adam on the cross-entropy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..analysis.network import Array, Inputs, Network, of_others, softmax
from .course import Size

Layers = dict[str, Array]

_CHUNK = 2000
_DECAY = 0.02
_AVERAGED = 300
"""The steps over which the weights that play are averaged."""


class Batch(NamedTuple):
    """Samples of one shape, in the order that they came."""

    inputs: Inputs
    targets: Array
    said: Array
    traces: Array

    def targets_now(self, network: Network) -> Array:
        """Correct the targets for what a network has since learnt of the positions that follow."""
        if not self.traces.any():
            return self.targets
        parts = (slice(at, at + _CHUNK) for at in range(0, len(self.targets), _CHUNK))
        news = np.concatenate([network.chances(self.inputs.pick(p)) for p in parts]) - self.said
        carried, shift = self.traces[:, None], np.zeros_like(news)
        shift[1:] = (1 - carried[1:]) * (carried[1:] > 0) * news[:-1]
        # A running sum that fades by each trace, in doubling strides.
        for stride in (1, 2, 4, 8, 16, 32):
            shift[stride:] += carried[stride:] * shift[:-stride]
            carried = np.concatenate([carried[:stride], carried[stride:] * carried[:-stride]])
        found: Array = self.targets + shift
        return found


def first_layers(size: Size, inputs: Inputs, rng: np.random.Generator) -> Layers:
    """Make a network that agrees with the guess, and is ready to learn."""

    def noise(rows: int, columns: int, scale: float = 1) -> Array:
        return rng.normal(0, scale / rows**0.5, (rows, columns))

    facts, (own, both, part, *_) = inputs.facts.shape[-1], size
    layers = {"direct": np.zeros(facts)}
    if own:
        layers |= {"own": noise(facts, own), "guess": noise(1, own, 0.3)[0]}
        layers |= {"mine": noise(own, both), "theirs": noise(own, both, 0.5)}
        layers |= {"own_bias": np.full(own, 0.1), "both_bias": np.full(both, 0.1)}
        layers |= {"shift": np.zeros(both), "scale": np.zeros(both)}
    if inputs.parts is not None:
        layers |= {"part": noise(inputs.parts.shape[-1], part), "part_bias": np.zeros(part)}
        layers |= {"pool": noise(part, own, 0.3)}
    return Network(layers).layers


def gradients(network: Network, inputs: Inputs, targets: Array) -> Layers:
    """Differentiate the mean cross-entropy by each layer."""
    w, run = network.layers, network.run(inputs)
    error = ((softmax(run.scores) - targets) / len(targets)).astype(np.float32).ravel()
    found = {"direct": error @ run.facts}
    if run.own is None or run.both is None or run.others is None:
        return found
    scaled = error * run.guess
    both = (error[:, None] * w["shift"] + scaled[:, None] * w["scale"]) * (run.both > 0)
    others = (both @ w["theirs"].T).reshape(*targets.shape, -1)
    own = (both @ w["mine"].T + of_others(others, 1).reshape(run.own.shape)) * (run.own > 0)
    found |= {"shift": error @ run.both, "scale": scaled @ run.both, "both_bias": both.sum(0)}
    found |= {"mine": run.own.T @ both, "theirs": run.others.T @ both, "own_bias": own.sum(0)}
    found |= {"own": run.facts.T @ own, "guess": np.tanh(run.guess / 2) @ own}
    if run.parts is not None and run.each is not None and run.pooled is not None:
        awake = run.each.reshape(len(own), -1, len(w["pool"])) > 0
        each = ((own @ w["pool"].T)[:, None] * awake).reshape(run.each.shape)
        found |= {"pool": run.pooled.T @ own, "part": run.parts.T @ each, "part_bias": each.sum(0)}
    return found


class Learner(NamedTuple):
    """A network in training: its ``latest`` layers, their ``steady`` average, and Adam's sums."""

    latest: Layers
    steady: Layers
    drift: Layers
    spread: Layers

    @classmethod
    def of(cls, layers: Layers) -> "Learner":
        """Begin from some layers."""
        blanks = ({name: np.zeros_like(layer) for name, layer in layers.items()} for _ in range(2))
        return cls(layers, {name: layer.copy() for name, layer in layers.items()}, *blanks)

    def fit(
        self,
        batches: Sequence[Batch],
        samples: int,
        rows: int,
        rate: float,
        rng: np.random.Generator,
    ) -> None:
        """Learn from a number of samples, drawn evenly from some batches, ``rows`` at a time."""
        network, sizes = Network(self.latest), np.array([len(b.targets) for b in batches])
        targets = [batch.targets_now(Network(self.steady)) for batch in batches]
        steps = 1 + samples // rows
        blend = 1 / min(_AVERAGED, 1 + steps / 3)
        for at in rng.choice(len(batches), steps, p=sizes / sizes.sum()):
            drawn = rng.integers(sizes[at], size=rows)
            slopes = gradients(network, batches[at].inputs.pick(drawn), targets[at][drawn])
            for name, slope in slopes.items():
                layer, drift, spread = self.latest[name], self.drift[name], self.spread[name]
                drift += 0.1 * (slope - drift)
                spread += 0.01 * (slope * slope - spread)
                layer -= rate * (drift / (np.sqrt(spread) + 1e-7) + _DECAY * layer)
                self.steady[name] += blend * (layer - self.steady[name])
