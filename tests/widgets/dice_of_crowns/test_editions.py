"""The reader's box, wherever it applies."""

from random import Random

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.arrange import position
from crownbook_widgets import dice_of_crowns as crowns
from crownbook_widgets.play.guide import guided_link
from tests.widgets.dice_of_crowns.test_pages import SET_UP, keys
from tests.widgets.reader import Browser, actions, link_on, press, text, visit
from tests.widgets.tables import quiet_table
from tests.widgets.teaching import lessons, owning

GAME = "dice_of_crowns"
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


def test_an_entry_keeps_its_rule_when_another_tab_changes_the_box():
    browser = Browser()
    here, there = browser.open(crowns.companion()), browser.open(crowns.unbox())
    press(here, *keys(HAND), SET_UP, "keep:edition:italian")
    press(there, "keep:edition:published")
    browser.sync()
    assert advises_by(here, "italian")
    assert "the other box (Italian rulebook)" in text(here)


def finding(name, key, **settings):
    lab = crowns.lab(name)
    visit(lab.results, owning(GAME, key))
    for control, value in settings.items():
        lab.controls[control].value = value
    lab.to_plotly()
    return lab.results.finding


@pytest.mark.parametrize("name", crowns.LABS)
def test_each_lab_and_its_trials_are_by_the_box(name, monkeypatch):
    def trials(state, *_):
        played.append(state.options.dagger_passing)
        return []
        yield

    monkeypatch.setattr("crownbook_widgets.dice_of_crowns.labs.trials", trials)
    played, found = [], {key: finding(name, key) for key in LABELS}
    for key, each in found.items():
        assert LABELS[key] in each.chart.note
        assert str(each.headline) in each.answer
        finish(each.trial(1, Random(0)))
    assert played == [False, True]
    assert abs(found["italian"].headline.value - found["published"].headline.value) > 0.01


@pytest.mark.slow
@pytest.mark.parametrize("name", crowns.LABS)
def test_games_with_dagger_passing_agree_with_each_lab(name):
    found = finding(name, "published")
    hits = finish(found.trial(4000, Random(1)))
    assert sum(hits) / 4000 == pytest.approx(found.headline.value, abs=0.02)


def test_the_solo_figures_are_the_same_for_either_box():
    assert len({finding("thumb", key, goal=3).answer for key in LABELS}) == 1


@pytest.mark.parametrize("players", [3, 4, 6])
def test_with_dagger_passing_a_scroll_helps_its_roller_and_still_goes_to_the_last(players):
    answer = finding("held", "published").answer
    assert "It can only help" in answer
    assert "−" not in answer
    state = position(players, rolled="CDKKKKS", dagger_passing=True)
    assert finish(rank_moves(state)).best.move.seat == players - 1


def test_every_published_lesson_for_a_table_has_dagger_passing():
    every = [lesson for series in lessons(GAME, "published").values() for lesson in series]
    assert all(each.start.options.dagger_passing for each in every if each.start.players > 1)
    for puzzle in lessons(GAME, "published")["puzzles"]:
        assert puzzle.hints[1] == f"{finish(rank_moves(puzzle.start)).best.move}."


@pytest.mark.parametrize("key", LABELS)
def test_the_guided_game_is_by_the_box_and_the_solo_game_opens_with_either(key):
    table = visit(quiet_table(GAME), owning(GAME, key), guided_link(GAME))
    assert table.match.now.state.options.dagger_passing == (key == "published")
    press(table, "seating", "seat:players:1", "begin")
    assert table.match.now.state.players == 1
