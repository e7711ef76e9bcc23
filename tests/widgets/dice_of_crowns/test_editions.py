"""The reader's box, at a real table and in the labs."""

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.arrange import position
from crownbook_widgets import dice_of_crowns as crowns
from tests.widgets.dice_of_crowns.test_pages import SET_UP, keys
from tests.widgets.reader import Browser, actions, link_on, press, text, visit

HAND = "CCDDKKS"
LABELS = {"italian": "Italian rulebook", "published": "Published game"}
OTHER = {"italian": "published", "published": "italian"}


def choose(key, stored):
    """Pick a box on another widget, and store nothing else."""
    theirs = dict(stored)
    press(visit(crowns.companion(), theirs), SET_UP, f"keep:edition:{key}")
    stored["dice_of_crowns-edition"] = theirs.get("dice_of_crowns-edition")
    return {key: text for key, text in stored.items() if text}


def advises_by(companion, key):
    expected = finish(rank_moves(position(hand=HAND, dagger_passing=key == "published")))
    return companion.panel.advice == expected and f"{LABELS[key]}. How your" in text(companion)


@pytest.mark.parametrize("key", LABELS)
def test_a_new_entry_is_by_the_stored_box_and_says_so(key):
    stored = choose(key, {})
    companion = visit(crowns.companion(), stored)
    assert f"{LABELS[key]}. The odds appear" in text(companion)
    assert "dice_of_crowns-table" not in stored
    press(companion, *keys(HAND))
    assert advises_by(companion, key)
    assert companion.panel.advice.measure == "your chance of winning"
    press(companion, *["undo"] * 7, *keys(HAND))
    assert advises_by(companion, key)
    assert "Use my box" not in text(companion)


def test_choosing_a_box_here_changes_the_advice_and_is_remembered():
    companion = visit(crowns.companion(), stored := {})
    press(companion, *keys(HAND), SET_UP, "keep:edition:published")
    assert advises_by(companion, "published")
    again = visit(crowns.companion(), stored)
    assert advises_by(again, "published")
    assert again.box.key == "published"
    press(again, SET_UP, "keep:edition:italian")
    assert advises_by(again, "italian")


@pytest.mark.parametrize("by_link", [False, True])
@pytest.mark.parametrize("key", LABELS)
def test_a_save_or_a_link_opens_as_what_it_was_until_the_reader_says(key, by_link):
    first = visit(crowns.companion(), stored := choose(key, {}))
    press(first, *keys(HAND), "keep:share")
    stored = choose(OTHER[key], {} if by_link else stored)
    companion = visit(crowns.companion(), stored, link_on(first) * by_link)
    assert advises_by(companion, key)
    assert companion.box.key == OTHER[key]
    assert f"the other box ({LABELS[key]})" in text(companion)
    press(companion, f"keep:edition:{OTHER[key]}")
    assert advises_by(companion, OTHER[key])
    assert "Use my box" not in text(companion)


def test_an_entry_can_be_left_by_the_other_rule():
    press(visit(crowns.companion(), stored := {}), *keys(HAND))
    companion = visit(crowns.companion(), choose("published", stored))
    press(companion, "keep:as-entered", "clear", *keys(HAND))
    assert advises_by(companion, "italian")
    assert "keep:as-entered" not in actions(companion)


def test_a_blank_form_follows_another_tab():
    browser = Browser()
    here, there = browser.open(crowns.companion()), browser.open(crowns.companion())
    press(there, SET_UP, "keep:edition:published")
    browser.sync()
    press(here, *keys(HAND))
    assert advises_by(here, "published")


def test_the_rule_outlasts_the_folding_of_old_taps():
    companion = visit(crowns.companion(), stored := choose("published", {}))
    for _ in range(110):
        companion.tap("add:crown")
        companion.tap("clear")
    press(companion, *keys(HAND))
    assert advises_by(visit(crowns.companion(), stored), "published")
