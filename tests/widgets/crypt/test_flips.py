"""Choosing the cards to flip, by tapping."""

import re

import pytest

from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.pieces import Action
from crownbook_widgets import crypt
from tests.engine.crypt.support import hand
from tests.engine.crypt.test_flips import CHOICES, ROW, race
from tests.widgets.crypt.player import make
from tests.widgets.crypt.test_table import table_at
from tests.widgets.reader import actions, press, text, visit


def chosen(table):
    buttons = re.findall(r'<button[^>]*"flip:\d"[^>]*>', table.html)
    return [re.search('aria-label="(.*?)"', b)[1] for b in buttons if 'aria-pressed="true"' in b]


@pytest.mark.parametrize("code", CHOICES)
def test_every_way_to_pay_can_be_tapped(code):
    state = CHOICES[code][0]
    for move in (move for move in state.moves() if isinstance(move, Action)):
        table = table_at(state)
        make(table, move)
        assert table.match.codes() == [[move.code]]


def test_the_usual_cards_are_suggested_and_a_tap_replaces_the_earliest():
    table = table_at(CHOICES["revive:12"][0])
    press(table, "card:0", "revive")
    assert chosen(table) == ["Remains 1, secret", "Remains 3, seen"]
    assert "This reveals a secret." in text(table)
    press(table, "flip:1")
    assert chosen(table) == ["Remains 2, secret", "Remains 3, seen"]
    press(table, "flip:2", "pay")
    assert "Choose 2 Remains to flip." in text(table)
    press(table, "unflip")
    assert (chosen(table), len(table.match.steps)) == ([], 1)
    assert table.area.board.bidding.bids


def test_a_second_tap_on_the_collector_flips_nothing():
    table = table_at(CHOICES["peek:2"][0])
    press(table, "peek", "flip:2", "peek")
    assert (chosen(table), len(table.match.steps)) == (["Manuscript 3, secret"], 1)


def test_nothing_is_asked_where_it_makes_no_difference():
    table = table_at(position(ROW, ("M1 M2", ""), collectors="B"))
    press(table, "peek")
    assert table.match.codes() == [["peek"]]


def test_idol_b_asks_by_itself_and_the_choice_is_saved():
    table = table_at(race(), "person", "casual")
    browser = {}
    visit(table, browser)
    press(table, "recover")
    assert chosen(table) == ["Idol 3, seen", "Idol 4, seen"]
    assert "unflip" not in actions(table)
    press(table, "ask")
    assert "Any two earn the bonus" in text(table)
    press(table, "flip:0", "pay")
    later = crypt.play().children[0]
    visit(later, browser)
    assert ["idols:02"] in later.match.codes()
    assert hand(later.match.now.state).startswith("I1* I3 I4*")


def test_a_new_game_at_the_table_lets_players_choose_their_idols():
    table = visit(crypt.play().children[0], {})
    press(table, "seating", "seat:idol:1", "begin")
    assert (table.match.now.state.sides[0], table.match.now.state.auto_idols) == ("B", False)


def test_the_curtain_hides_the_cards_on_offer():
    table = table_at(
        position("I3 I4 t4", ("", "i1"), bids={0: (1, 1, 1), 1: (1, 1, 1)}, turn=2, collectors="B")
    )
    press(table, "recover")
    assert "lift" in actions(table)
    assert "Idol 1" not in table.html
    press(table, "lift")
    assert "Idol 1, secret" in table.html
