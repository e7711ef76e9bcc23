"""Run a course: each generation plays games on every core, and then the networks learn from them.

A game's seed depends only on its place in the course, so the number of cores changes nothing, and
nor does a pause.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from math import cos, pi
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from ..analysis.network import Inputs
from ..analysis.weights import Weights
from .course import Course, Sample
from .fitting import Batch, Learner, first_layers

Taught = dict[str, list[Batch]]
"""One generation's samples for each network."""

_FIELDS = (*Inputs._fields, *Batch._fields[1:])
_TASKS = 12
_RATE = 0.002
_PLACES = 4


def _joined(batches: Iterable[Batch]) -> list[Batch]:
    """Join the batches that have one shape."""
    alike: dict[object, list[Batch]] = defaultdict(list)
    for batch in batches:
        parts = batch.inputs.parts
        alike[batch.targets.shape[1:], None if parts is None else parts.shape[1:]].append(batch)

    def join(arrays: Any) -> Any:
        return None if arrays[0] is None else np.concatenate(arrays, dtype=np.float32)

    return [
        Batch(
            Inputs(*map(join, zip(*(batch.inputs for batch in group), strict=True))),
            *map(join, zip(*(batch[1:] for batch in group), strict=True)),
        )
        for group in alike.values()
    ]


def _batch(sample: Sample) -> Batch:
    said = sample.target if sample.said is None else sample.said
    return Batch(
        sample.inputs.pick(None), sample.target[None], said[None], np.array([sample.trace])
    )


def _play(course: Course, weights: Weights, seed: int, generation: int, task: int) -> Taught:
    play = course.player(weights, generation / course.generations)
    samples: list[Sample] = []
    for game in range(task, course.games, _TASKS):
        samples += play(Random(f"training {seed} {generation} {game}"))
    return {
        name: _joined(_batch(sample) for sample in samples if sample.network == name)
        for name in course.networks
    }


class Trainer:
    """A course in progress, which keeps all that it needs to resume in a ``folder``."""

    def __init__(self, course: Course, seed: int, folder: Path) -> None:
        self.course, self._seed, self._folder = course, seed, folder
        self.generation = 0
        self._learners: dict[str, Learner] = {}
        self._memory: dict[str, dict[int, list[Batch]]] = {name: {} for name in course.networks}
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "learners.npz").exists():
            self._resume()

    @property
    def weights(self) -> Weights:
        """The networks as they would be published."""
        return {
            name: {
                key: (layer.astype(float).round(_PLACES) + 0.0).tolist()
                for key, layer in learner.steady.items()
            }
            for name, learner in self._learners.items()
        }

    def write(self, path: Path) -> None:
        """Publish the weights."""
        path.write_text(json.dumps(self.weights, separators=(",", ":")) + "\n", encoding="utf-8")

    def advance(self, run: Callable[..., Iterable[Taught]] = map) -> None:
        """Play and learn one generation. ``run`` is ``map``, or a pool's."""
        course, generation = self.course, self.generation
        play = partial(_play, course, self.weights, self._seed, generation)
        taught = list(run(play, range(_TASKS)))
        rng = np.random.default_rng([self._seed, generation])
        rate = _RATE * (0.55 + 0.45 * cos(pi * generation / course.generations))
        for name, size in course.networks.items():
            if not (fresh := _joined(batch for task in taught for batch in task[name])):
                continue
            self._keep(name, fresh)
            if name not in self._learners:
                self._learners[name] = Learner.of(first_layers(size, fresh[0].inputs, rng))
            known = [batch for batches in self._memory[name].values() for batch in batches]
            samples = size.repeats * sum(len(batch.targets) for batch in fresh)
            pace = rate * (1 if size.own else 5)
            self._learners[name].fit(_joined(known), samples, size.rows, pace, rng)
        self.generation += 1
        self._save()

    def _keep(self, name: str, batches: list[Batch]) -> None:
        memory = [*self._memory[name].items(), (self.generation, batches)]
        self._memory[name] = dict(memory[-self.course.networks[name].memory :])
        arrays: dict[str, Any] = {
            f"{at} {field}": array
            for at, batch in enumerate(batches)
            for field, array in zip(_FIELDS, (*batch.inputs, *batch[1:]), strict=True)
            if array is not None
        }
        np.savez(self._folder / f"samples {name} {self.generation}.npz", **arrays)

    def _save(self) -> None:
        arrays: dict[str, Any] = {"generation": self.generation}
        for name, learner in self._learners.items():
            for field, layers in learner._asdict().items():
                arrays |= {f"{name} {field} {key}": layer for key, layer in layers.items()}
        np.savez(self._folder / "draft.npz", **arrays)
        (self._folder / "draft.npz").replace(self._folder / "learners.npz")
        for path in self._folder.glob("samples *.npz"):
            _, name, generation = path.stem.split()
            if int(generation) not in self._memory[name]:
                path.unlink()

    def _resume(self) -> None:
        with np.load(self._folder / "learners.npz") as saved:
            self.generation = int(saved["generation"])
            for name, field, key in (file.split() for file in saved.files if " " in file):
                learner = self._learners.setdefault(name, Learner({}, {}, {}, {}))
                getattr(learner, field)[key] = saved[f"{name} {field} {key}"]
        for name, size in self.course.networks.items():
            paths = (self._folder / f"samples {name} {at}.npz" for at in range(self.generation))
            kept = [(at, path) for at, path in enumerate(paths) if path.exists()]
            self._memory[name] = {at: _read(path) for at, path in kept[-size.memory :]}


def _read(path: Path) -> list[Batch]:
    with np.load(path) as saved:
        count = sum(file.endswith("targets") for file in saved.files)
        rows = [[saved.get(f"{at} {field}") for field in _FIELDS] for at in range(count)]
    return [Batch(Inputs(*row[:3]), *row[3:]) for row in rows]
