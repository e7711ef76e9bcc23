"""The network's sums, and the trainer."""

import json
import subprocess
import sys
from importlib import import_module
from random import Random

import numpy as np
import pytest

from crownbook_engine import GAMES
from crownbook_engine.analysis.network import Inputs, Network
from crownbook_engine.analysis.weights import weights_of
from crownbook_engine.learning.course import Course, Sample, Size, Stop, certain, hindsight
from crownbook_engine.learning.fitting import Batch, first_layers, gradients
from crownbook_engine.learning.trainer import Trainer


def noise(rng, count, seats):
    shape = count, seats
    return Inputs(*(rng.normal(size=shape + more) for more in ((), (5,), (3, 4))))


def some_network(rng, inputs):
    layers = first_layers(Size(6, 5, 4), inputs, rng)
    return Network({name: rng.normal(0, 0.4, layer.shape) for name, layer in layers.items()})


@pytest.mark.parametrize("seats", [1, 3])
def test_the_gradients_are_the_slopes_of_the_loss(seats):
    rng = np.random.default_rng(0)
    inputs, targets = noise(rng, 7, seats), rng.dirichlet([1] * 3, 7)[:, :seats]
    network = some_network(rng, inputs)

    def loss():
        p = network.chances(inputs)
        lost = (1 - targets) * np.log(1 - p) if seats == 1 else 0
        return -(targets * np.log(p) + lost).sum() / 7

    for name, slope in gradients(network, inputs, targets).items():
        step, layer = 1e-3 * rng.normal(size=slope.shape), network.layers[name]
        ends = []
        for sign in (1, -1):
            network.layers[name] = layer + sign * step
            ends.append(loss())
        network.layers[name] = layer
        assert (ends[0] - ends[1]) / 2 == pytest.approx((slope * step).sum(), rel=0.03, abs=1e-7), (
            name
        )


def test_seats_and_parts_count_alike_in_any_order():
    rng = np.random.default_rng(1)
    inputs, order = noise(rng, 4, 3), [2, 0, 1]
    network = some_network(rng, inputs)
    moved = Inputs(inputs.guess[:, order], inputs.facts[:, order], inputs.parts[:, order, ::-1])
    assert network.chances(moved) == pytest.approx(network.chances(inputs)[:, order], abs=1e-5)


def test_old_targets_are_brought_up_to_what_a_new_network_would_have_given():
    rng = np.random.default_rng(2)
    inputs = noise(rng, 18, 2)
    old, new = some_network(rng, inputs), some_network(rng, inputs)

    def two_games(network):
        said = network.chances(inputs)
        stops = [
            Stop("value", inputs.pick(at), row, np.add(row, [0.1, -0.1]))
            for at, row in enumerate(said)
        ]
        return [*hindsight(stops[9:], [1, 0], 0.7), *hindsight(stops[:9], [0, 1], 0.7)]

    _, _, *columns = zip(*two_games(old), strict=True)
    batch = Batch(inputs.pick(slice(None, None, -1)), *map(np.array, columns))
    assert batch.targets_now(new) == pytest.approx(np.array([s.target for s in two_games(new)]))


def races(weights, done):
    """Two runners, of whom the first wins three times in four."""

    def play(rng):
        inputs = Inputs(np.zeros(2), np.eye(2))
        return [Sample("value", inputs, certain(int(rng.random() < 0.25), 2))]

    return play


RACES = Course({"value": Size(4, 4, memory=3, repeats=60)}, races, generations=6, games=400)


def trained(folder, seed=0, generations=RACES.generations):
    trainer = Trainer(RACES, seed, folder)
    while trainer.generation < generations:
        trainer.advance()
    return trainer.weights


def test_training_learns_is_seeded_and_resumes(tmp_path):
    whole = trained(tmp_path / "whole")
    chances = Network(whole["value"]).chances(Inputs(np.zeros(2), np.eye(2)))
    assert chances == pytest.approx([0.75, 0.25], abs=0.04)
    assert trained(tmp_path / "paused", generations=4) != whole
    assert trained(tmp_path / "paused") == whole != trained(tmp_path / "other", seed=1)


@pytest.mark.parametrize("game", GAMES)
def test_each_course_teaches_the_networks_that_its_game_ships(game):
    course, weights = (
        import_module(f"crownbook_engine.{game}.analysis.training").COURSE,
        weights_of(game),
    )
    assert set(weights) == set(course.networks)
    samples = list(course.player(weights, 0.5)(Random(3)))
    assert len(samples) > 10
    for sample in samples[::7]:
        chances = Network(weights[sample.network]).chances(sample.inputs)
        assert chances.shape == sample.target.shape
        assert len(chances) == 1 or sample.target.sum() == pytest.approx(1)


@pytest.mark.slow
def test_the_command_shows_progress_and_writes_weights(tmp_path):
    command = [sys.executable, "-m", "crownbook_engine.train", "crypt", "--games", "1"]
    done = subprocess.run(
        [*command, "--out", "w.json"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert "generations" in done.stderr
    assert set(json.loads((tmp_path / "w.json").read_bytes())) == {"value"}
