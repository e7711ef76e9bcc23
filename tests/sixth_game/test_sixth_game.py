"""A game that the shared code has never heard of gets all that the shared code offers."""

from random import Random

import pytest

from tests.engine.conformance import CHECKS, check_bot, check_ledger, check_odds, play_out
from tests.sixth_game import widgets
from tests.sixth_game.engine.game import GAME
from tests.sixth_game.inventory import inventory
from tests.widgets.reader import actions, figures, link_on, press, text, visit


def play(seed=None):
    return widgets.play(seed).children[0]


@pytest.mark.parametrize("level", GAME.bots)
@pytest.mark.parametrize("first", GAME.options["first"])
def test_it_conforms(level, first):
    states = play_out(GAME.start(2, first), GAME.bots[level], Random(first))
    for check in CHECKS:
        check(GAME, states)
    check_ledger(inventory, states)
    for state in states:
        check_odds(GAME, state.view(0))
    check_bot(GAME.bots[level], states)


def test_it_gets_a_table_with_odds_a_coach_a_bot_and_a_review():
    table = play(seed=1)
    table.settle()
    assert len(figures(table)) == 1
    press(table, "ask", "ask")
    assert "An unseen card wins half the time." in text(table)
    press(table, "stand")
    assert "Indigo bot s" in text(table)
    assert "cb-winner" in table.html
    press(table, "review:0")
    assert "Luck and your rivals" in text(table)


def test_it_gets_a_save_and_a_link():
    table = visit(play(), stored := {})
    press(table, "seating", "seat:1:person", "seat:first:0", "begin", "lift", "swap")
    assert visit(play(), stored).match.now.state == table.match.now.state
    press(table, "lift", "keep:share", "keep:link:1")
    assert visit(play(), {}, link_on(table)).match.now.state == table.match.now.state


def test_it_gets_a_lesson():
    lesson = widgets.lesson("swap")
    press(lesson, "stand")
    assert "“Stand” makes your chance of winning ≈1%" in text(lesson)
    assert "undo" in actions(lesson)
    press(lesson, "undo", "swap")
    assert lesson.verdict.solved
