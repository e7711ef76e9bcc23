"""What readers stored under a released format still opens whole. Never edit a sample: add one."""

import json
from importlib import import_module

import pytest

from crownbook_widgets.kit.formats import read_link, read_save
from tests.widgets.reader import text, visit
from tests.widgets.tables import SAMPLES


def surface_for(sample):
    module, _, call = sample["call"].rpartition(".")
    made = getattr(import_module(f"crownbook_widgets.{module}"), call)(*sample.get("with", ()))
    surface = made.children[0] if call == "play" else getattr(made, "results", made)
    surface.settle = surface.show  # the odds are not needed here
    return surface


def those_with(part):
    samples = [sample for sample in SAMPLES if part in sample]
    names = [" ".join([sample["call"], *sample.get("with", ())]) for sample in samples]
    return pytest.mark.parametrize("sample", samples, ids=names)


@those_with("save")
def test_a_save_opens_and_is_written_back_with_nothing_lost(sample):
    surface = visit(surface_for(sample), stored := {sample["key"]: sample["save"]})
    assert sample["key"] in surface.shelves
    assert sample["shows"] in text(surface)
    assert "could not be opened" not in text(surface)
    assert read_save(stored[sample["key"]])["data"] == read_save(sample["save"])["data"]


@those_with("link")
def test_a_link_opens_exactly_there(sample):
    surface = visit(surface_for(sample), {}, sample["link"])
    assert "could not be opened" not in text(surface)
    surface.touch("lift")
    data = read_link(sample["link"])
    made = surface.link_choices()[-1].data()
    assert made != surface_for(sample).link_choices()[-1].data(), "the sample is the default"
    # A pad's link holds the fewest taps that it knows, and its save the taps as they came.
    assert json.loads(json.dumps(surface.save() if "taps" in data else made)) == data
