"""The worked examples."""

import pytest

from crownbook_engine import new_game
from crownbook_engine.crypt.arrange import cards, position
from crownbook_engine.crypt.model.ghost import GHOST, groups
from crownbook_engine.crypt.model.moves import RECOVER, Place
from crownbook_engine.crypt.model.scoring import scores
from tests.engine.crypt.support import claim, deal, dice, hand, play, refusal, roll, row

ROW = "J3 T2 r4"


def test_e1_reveal():
    state = play(new_game("crypt"), *deal("I3 P1 R4"))
    assert (row(state.view(0).table), state.undealt, len(state.deck)) == ("I3 P1 R0", 21, 21)


@pytest.mark.parametrize(("held", "bid"), [((1, 5), (3, 2)), ((2, 3), (2, 4)), ((1, 1), (1, 2))])
def test_e2_pushing_out(held, bid):
    state = claim(claim(position(ROW), (0, *held)), (0, *bid))
    assert (state.row[0].seat, dice(state)) == (1, (3, 0))
    assert refusal(claim(position(ROW), (0, 2, 3)), Place(0, 1, 6)) == "CRY-6"


def test_e3_exhaustion():
    state = play(position(ROW, turn=2), Place(0, 2, 3), roll(3, 2))
    assert (dice(state), hand(state)) == ((2, 1), "J3")


def test_e4_solo_order():
    assert row(play(new_game("crypt", 1), *deal("I2 P4 R1"))) == "P4 R1 I2"
    assert groups((3, 3, 6)) == ((2, 3), (1, 6))


def test_e5_the_ghost():
    state = claim(position("P4 r1 I2", ("",)), (0, 1, 5), (1, 1, 4), (2, 1, 2))
    state = play(state, roll(3, 3, 4))
    assert [slot[1:] for slot in state.row] == [(GHOST, 2, 3), (0, 1, 4), (GHOST, 1, 4)]
    assert dice(state) == (2, 0)


@pytest.mark.parametrize(("sides", "totals"), [("AAAAAA", [38, 16]), ("BBBBBB", [24, 11])])
def test_e6_scoring(sides, totals):
    hands = [cards("J2 J3 M1 M3 P1 P2 P4 T4"), cards("T1 T3 I4")]
    assert [score.total for score in scores(sides, hands, [2, 3])] == totals


def test_e7_free_recovery():
    state = claim(position("J3 T2 P1 r4", ("", "", ""), spent=[2]), (0, 1, 3))
    state = claim(state, (0, 1, 4))
    assert (dice(state), dice(play(state, RECOVER))) == ((1, 2), (3, 0))
