import random

import pytest

from crownbook_engine.core.words import NUMBERED
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.words.names import ITALIAN
from crownbook_engine.to_court_the_king.words.rules import RULES
from crownbook_widgets import to_court_the_king as court
from tests.widgets.reader import actions, press, text, visit


def entered(taps):
    companion = court.companion()
    companion.settle()
    for tap in taps.split():
        press(companion, *["keep:sheet:target"] * tap.startswith("target"), tap)
    return companion


def test_a_real_position_gets_every_move_ranked():
    companion = entered("own:farmer kept:2 active:6 active:2 active:2 target:hunter")
    assert companion.panel.advice.best.value == chance("hunter", ["farmer"], kept="2", active="622")
    assert "Keep 2-2, then roll. That makes your chance of the Hunter 16.7%." in text(companion)
    legal = set(companion.entry.position().moves())
    assert "Keep the 2, then roll" in text(companion)
    assert "Keep 6-2-2, then take the Guard 0%" in text(companion)
    assert {option.move for option in companion.panel.advice.options} == legal


def test_tapping_a_move_leaves_only_the_new_roll_to_enter():
    companion = entered("own:guard target:hunter active:6 active:2 active:2")
    assert companion.panel.advice.choices()[0].words(NUMBERED) == "Keep 2-2, then roll"
    press(companion, "do:0", "active:2")
    assert companion.entry.kept == (2, 2)
    assert companion.panel.advice.best.value == 1


def test_an_impossible_position_is_refused_with_its_cause_and_stays_entered():
    companion = entered("own:guard active:6 active:5 active:2 active:2")
    assert "These cards put 3 dice in play, but there are 4" in text(companion)
    assert companion.entry.active == (2, 2, 5, 6)
    assert companion.panel.advice is None
    press(companion, "spend:guard")
    assert companion.panel.advice


def test_a_half_entered_roll_is_not_called_a_mistake():
    assert "Tap in 2 more dice." in text(entered("active:6"))


def test_the_queen_needs_only_to_equal_the_mark():
    companion = entered("own:farmer own:general own:guard target:mark face:2")
    assert "7×3 or better" in text(companion)
    press(companion, "own:queen")
    assert "7×2 or better" in text(companion)


def test_no_run_of_taps_breaks_it():
    companion, rng = entered(""), random.Random(2)
    for _ in range(250):
        own = [action for action in actions(companion) if not action.startswith("own")]
        companion.touch(rng.choice([*own, *own, "own:guard", "own:fool", "do:99", "size:x"]))
    assert "went wrong" not in text(companion)
    assert len(companion.entries) > 20


def test_the_checker_says_what_a_result_buys():
    checker = court.checker()
    press(checker, "next-turn", "kept:5", "kept:5", "kept:5")
    assert "It pays for: Fool, Farmer, Serving Maid, Laborer, Guard." in text(checker)


def test_the_reference_sheets_quote_the_engine():
    rules = court.rules(1, 24)._repr_html_()
    assert all(f'id="{rule.id.lower()}"' in rules and rule.text in rules for rule in RULES)
    assert all(ITALIAN[card] in court.all_cards()._repr_html_() for card in CARDS)
    assert all(f"<td>{total}</td>" in court.set_up()._repr_html_() for total in (25, 37, 46, 60))


def do(companion, words):
    told = [option.words(NUMBERED) for option in companion.panel.advice.choices()]
    press(companion, f"do:{told.index(words)}")


@pytest.mark.parametrize(
    ("taps", "words", "ask"),
    [
        ("active:6 active:2 active:2", "Keep the 2, then roll", "Roll 2 dice, and tap"),
        ("active:6 active:2 active:2", "Keep 2-2, then roll", "Roll 1 die, and tap"),
        ("own:guard", "Roll", "Roll 3 dice, and tap"),
        ("own:guard", "Use the Guard to add a die to the roll, then roll", "Roll 4 dice, and tap"),
    ],
)
def test_after_a_roll_it_asks_for_the_dice_and_still_gives_the_odds(taps, words, ask):
    companion = visit(court.companion(), stored := {})
    press(companion, *taps.split())
    do(companion, words)
    for page in (companion, visit(court.companion(), stored)):
        assert ask in text(page)
        assert "do:0" not in actions(page)
        assert page.panel.odds.pins["farmer"].endswith("%")
    assert companion.announcement.startswith(ask)


def test_dice_kept_by_hand_or_not_yet_rolled_are_asked_for_too():
    assert "Roll 2 dice, and tap in what you get." in text(entered("kept:2"))
    assert "Roll 3 dice, and tap in what you get. Best play makes" in text(entered(""))


def test_the_best_card_is_named():
    best = "the Hunter. That makes your chance of winning against a like hand ≈"
    assert f"Take {best}" in text(entered("own:farmer" + " kept:2" * 4))
    assert f"Keep 2-2-2-2, then take {best}" in text(entered("own:farmer" + " active:2" * 4))


@pytest.mark.parametrize(
    ("taps", "words", "hand"),
    [
        ("kept:5 kept:5 kept:5", "Take the Guard", ("guard",)),
        ("kept:5 kept:5 kept:5 target:laborer", "Take the Laborer", ("laborer",)),
        ("kept:5 kept:5 kept:5", "Take no card", ()),
        ("own:fool kept:1 kept:2 kept:4", "Flip the Fool to a Charlatan", ("charlatan",)),
        ("own:farmer own:general own:charlatan" + " kept:4" * 7, "Take the King", None),
    ],
)
def test_tapping_a_purchase_adds_the_card_and_starts_the_next_turn(taps, words, hand):
    companion = entered(taps)
    before = companion.entry
    companion.settle = companion.show
    do(companion, words)
    assert companion.entry.hand == ((*before.hand, "queen") if hand is None else hand)
    assert (companion.entry.kept, companion.entry.target) == ((), "best")
    press(companion, "undo")
    assert companion.entry == before


def test_a_card_that_cannot_be_had_comes_last_on_the_strip():
    companion = entered("own:farmer kept:1 kept:2 active:6 active:5")
    first, *_, last = companion.panel.odds.panel.gauges
    assert (first.label, last.value) == ("Laborer", 0)


def test_a_target_closes_its_sheet_unless_the_mark_is_still_to_be_entered():
    assert "target:best" not in actions(entered("target:guard"))
    assert "size:8" in actions(entered("target:mark"))
