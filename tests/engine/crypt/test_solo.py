"""The game against the Ghost."""

import pytest

from crownbook_engine import CHANCE, new_game
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.ghost import GHOST, groups
from crownbook_engine.crypt.model.moves import RECOVER, Place
from crownbook_engine.crypt.words.names import rank
from tests.engine.crypt.support import bonuses, claim, deal, dice, hand, play, roll, row, written

ROW = "J3 r4 T2"


def solo(cards=ROW, mine="", **more):
    return position(cards, (mine,), **more)


def bids(state):
    return [(slot.seat, slot.bid) if slot.dice else None for slot in state.row]


def test_cry_31_the_player_has_both_torches_in_odd_rounds_and_the_ghost_in_even():
    state = play(solo(), RECOVER)
    assert (state.to_move, state.stage) == (CHANCE, "ghost")
    state = play(state, roll(1, 1, 1))
    assert (state.to_move, state.lights_out) == (0, True)
    assert play(state, RECOVER).leader == GHOST
    even = play(solo(round=2, stage="ghost"), roll(1, 1, 1))
    assert (even.to_move, even.lights_out) == (0, False)
    assert claim(even, (0, 1, 4), (1, 1, 1)).lights_out


def test_cry_32_the_row_falls_in_value_and_equal_cards_keep_their_order():
    assert row(play(new_game("crypt", 1), *deal("T2 I2 R1"))) == "R1 T2 I2"
    assert row(play(new_game("crypt", 1), *deal("T3 I3 R4"))) == "T3 I3 R4"


def test_cry_33_matching_dice_group_and_act_by_bid_then_size():
    assert groups((1, 4, 6)) == ((1, 6), (1, 4), (1, 1))
    assert groups((2, 2, 5)) == ((1, 5), (2, 2))
    assert groups((2, 2, 4)) == ((2, 2), (1, 4))


def test_cry_34_a_group_takes_the_first_card_it_can_or_is_set_aside():
    state = play(claim(solo(), (0, 1, 6), (1, 1, 3), (2, 1, 2)), roll(1, 2, 4))
    assert bids(state) == [(0, 6), (GHOST, 4), (0, 2)]
    assert (dice(state), dice(state, GHOST)) == ((1, 0), (0, 2))


def test_r14_the_ghost_works_from_left_to_right():
    assert bids(play(solo(), RECOVER, roll(1, 3, 5))) == [(GHOST, 5), (GHOST, 3), (GHOST, 1)]


def pushed():
    state = play(solo(round=2, stage="ghost"), roll(1, 2, 3))
    return claim(state, (0, 1, 4), (1, 1, 3), (2, 1, 2))


def test_cry_35_in_lights_out_it_rolls_the_pushed_dice_and_places_one_group():
    assert pushed().in_air == 3
    assert bids(play(pushed(), roll(4, 5, 6))) == [(0, 3), (0, 2)]
    state = play(solo(round=2, stage="ghost"), roll(1, 2, 3))
    assert claim(state, (2, 1, 2)).in_air == 1
    assert play(state, RECOVER).round == 3


def test_r13_triples_own_cards_set_aside_dice_and_a_first_group_that_fits_nowhere():
    assert groups((2, 2, 2)) == ((3, 2),)
    state = claim(play(solo(round=2, stage="ghost"), roll(1, 2, 3)), (2, 1, 2))
    assert hand(play(state, roll(6))) == ""
    state = claim(play(solo(round=2, stage="ghost"), roll(1, 2, 3)), (1, 1, 6), (2, 1, 6))
    assert (state.in_air, bids(play(state, roll(4, 5)))) == (2, [(0, 6), (0, 6)])
    aside = play(claim(solo(), (0, 1, 6), (1, 1, 6), (2, 1, 6)), roll(1, 2, 3), RECOVER)
    assert (aside.stage, aside.seat) == ("roll", 0)


def test_cry_36_the_ghost_never_tires_and_its_cards_are_discarded_unseen():
    state = play(solo(), RECOVER, roll(4, 5, 6), RECOVER)
    assert (dice(state, GHOST), hand(state, GHOST)) == ((3, 0), "")
    assert written(state.view(0).table.discards) == "J3 R0 T2"


@pytest.mark.parametrize(
    ("total", "name"), [(29, "Fool"), (30, "Petty"), (39, "Petty"), (40, "Rich"), (49, "Rich")]
)
def test_cry_37_scores_earn_ranks(total, name):
    assert rank(total) == name


def test_r12_exactly_50_is_magnificent_and_only_that_rank_is_a_win():
    mine = "M1 M2 M3 M4 P1 P2 P3 P4 J1 J4"
    last = solo("I4 I3 r1", mine, round=8, turn=1, bids={2: (GHOST, 3, 6)})
    high, low = (play(claim(last, (slot, 1, 1))) for slot in (0, 1))
    assert [(end.scores()[0].total, end.winners) for end in (high, low)] == [(50, (0,)), (49, ())]
    assert rank(50) == "Magnificent"


def test_r15_the_ghost_contests_no_collector():
    assert bonuses("A", "T1") == [5]
    assert bonuses("B", "T1 T2 T3") == [7]
    state = solo("I3 r4 T2", "I1", collectors="B", round=7, turn=2, bids={1: (GHOST, 3, 6)})
    assert play(state, Place(0, 1, 1)).scores()[0].bonuses[0] == 5
