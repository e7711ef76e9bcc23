"""What readers stored under a released format still opens whole. Never edit a sample: add one."""

import json
from importlib import import_module

import pytest

from crownbook_widgets.kit.formats import read_link, read_save
from tests.widgets.reader import actions, text, visit
from tests.widgets.tables import SAMPLES, chapter, quiet_table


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


def test_a_link_begins_a_guided_game_that_skips_what_was_told():
    stored = {"crypt-guide": '{"version":2,"stamp":"90eeb2db","data":{"told":["goal"]}}'}
    link = "#open=1.crypt-game.eNqrVkovzUxJTVGyKikqTa0FACvrBak"
    assert visit(quiet_table("crypt"), {}, link).guide.tip.key == "goal"
    assert visit(quiet_table("crypt"), stored, link).guide.tip.key != "goal"


def test_a_link_opens_its_lesson():
    link = "#open=1.lesson-side-a.eNqrVirISUxOVbIyqgUAFwEDrg"
    assert visit(chapter("crypt").lesson("side A"), {}, link).place == 2


def test_the_memory_aid_stays_on():
    stored = {"courtisans-memory": '{"version":2,"stamp":"121a7ada","data":{"on":true}}'}
    assert "keep:memory:off" in actions(visit(quiet_table("courtisans"), stored))
