import random

from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.cards import CARDS
from crownbook_engine.to_court_the_king.rules import RULES
from crownbook_widgets import to_court_the_king as court
from tests.widgets.reader import actions, press, text


def entered(taps):
    companion = court.companion()
    companion.settle()
    press(companion, *taps.split())
    return companion


def test_a_real_position_gets_every_move_ranked():
    companion = entered("own:farmer kept:2 active:6 active:2 active:2 target:hunter")
    assert companion.advice.best.value == chance("hunter", ["farmer"], kept="2", active="622")
    assert "Keep 2-2, then roll. That makes your chance of the Hunter 16.7%." in text(companion)
    legal = set(companion.entry.position().moves())
    assert "Keep the 2, then roll" in text(companion)
    assert "Keep 6-2-2, then finish 0%" in text(companion)
    assert {option.move for option in companion.advice.options} == legal


def test_tapping_a_move_leaves_only_the_new_roll_to_enter():
    companion = entered("own:guard target:hunter active:6 active:2 active:2")
    assert companion.advice.choices()[0].words == "Keep 2-2, then roll"
    press(companion, "do:0", "active:2")
    assert companion.entry.kept == (2, 2)
    assert companion.advice.best.value == 1


def test_an_impossible_position_is_refused_with_its_cause_and_stays_entered():
    companion = entered("own:guard active:6 active:5 active:2 active:2")
    assert "These cards put 3 dice in play, but there are 4" in text(companion)
    assert companion.entry.active == (2, 2, 5, 6)
    assert companion.advice is None
    press(companion, "spend:guard")
    assert companion.advice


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
    assert all(card.italian in court.all_cards()._repr_html_() for card in CARDS.values())
    assert all(f"<td>{total}</td>" in court.set_up()._repr_html_() for total in (25, 37, 46, 60))
