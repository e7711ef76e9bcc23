"""The rules against Uncle Varrick, and the rulings on them."""

import pytest

from crownbook_engine import CHANCE, new_game
from crownbook_engine.dice_of_crowns.arrange import solo_position as solo
from crownbook_engine.dice_of_crowns.model.moves import (
    BOTH,
    SCROLLS,
    SKULLS,
    GiveDaggers,
    PassScroll,
    Roll,
    Stop,
)
from tests.engine.dice_of_crowns.support import GAME, broken_rule, play, told


def sides(state):
    return state.hand.letters, state.varrick.letters


def test_doc_21_the_turn_opens_with_all_but_his_crowns():
    assert new_game(GAME, 1) == solo()
    assert play(solo(varrick="CC"), Roll()).in_air == 5
    assert broken_rule(solo(), SKULLS) == "DOC-21"


def test_doc_22_each_fresh_dagger_is_kept_or_given():
    state = solo(rolled="CDDKKKS")
    assert state.moves() == [GiveDaggers(0), GiveDaggers(1), GiveDaggers(2)]
    assert sides(play(state, GiveDaggers(1))) == ("CDKKK", "D")
    assert broken_rule(state, GiveDaggers(3)) == broken_rule(state, SKULLS) == "DOC-22"


def test_doc_23_he_rolls_all_the_fresh_scrolls():
    state = solo(rolled="CCKKSSS")
    assert (state.to_move, state.stage, state.in_air) == (CHANCE, "varrick", 3)
    assert broken_rule(state, "CC") == broken_rule(state, PassScroll(0)) == "DOC-23"


def test_doc_24_his_scrolls_come_back():
    state = play(solo(rolled="CCKKKSS"), "SS")
    assert (sides(state), state.stage) == (("CCKKKSS", ""), "choosing")


def test_doc_25_three_crowns_score_for_him():
    state = solo(varrick="C", rolled="CKKSSS")
    assert sides(play(state, "CKS")) == ("CKKKS", "CC")
    assert play(state, "CCC") == solo(tokens=(0, 1))


@pytest.mark.parametrize(
    ("roll", "before", "after"),
    [
        ("CDDDKSS", (2, 0), solo(tokens=(1, 1))),
        ("CDDDKSS", (0, 0), solo(varrick="C")),
        ("DDDKKSS", (0, 0), solo()),
    ],
)
def test_doc_26_a_delivered_third_dagger_steals(roll, before, after):
    assert play(solo(tokens=before, rolled=roll), GiveDaggers(1), "KK") == after


def test_doc_26_each_skull_carries_one_dagger():
    assert sides(play(solo(varrick="DD", rolled="CKKSS"), "KS")) == ("CDKKKS", "D")


def test_doc_27_he_holds_the_daggers_he_rolls():
    assert sides(play(solo(rolled="CKKKSSS"), "DDS")) == ("CKKKS", "DD")


@pytest.mark.parametrize(
    ("roll", "given", "ending"),
    [
        ("CCCDDDK", 0, "betrayal"),
        ("CCCDDDK", 3, "nothing"),
        ("CCCDDDK", 1, "token"),
        ("DDKKKKK", 0, "token"),
        ("CCDKKKK", 0, None),
    ],
)
def test_doc_28_the_first_line_that_fits(roll, given, ending):
    state = solo(rolled=roll)
    check = next(e for e in told(state, GiveDaggers(given)) if e.facts["rule"] == "DOC-28")
    assert (check.facts["ending"], check.position.tokens) == (ending, (int(ending == "token"), 0))


def test_doc_28_a_hand_with_nothing_to_reroll_ends_the_turn():
    assert play(solo(varrick="C", rolled="CCDDDD"), GiveDaggers(2)) == solo(varrick="C")


def test_doc_29_an_earlier_dagger_of_his_keeps_the_crown():
    marked = play(solo(varrick="C", rolled="CCKKKS"), "D", "DDK", GiveDaggers(2))
    given = play(solo(varrick="C", rolled="CCDKKK"), GiveDaggers(1), "DDK", GiveDaggers(2))
    assert (marked, given) == (solo(varrick="C"), solo())


def test_doc_30_he_keeps_only_his_crowns():
    assert play(solo(rolled="CCCKKSS"), "CD") == solo(tokens=(1, 0), varrick="C")


@pytest.mark.parametrize("goal", [3, 5, 7])
def test_doc_31_the_first_to_the_goal_wins(goal):
    assert solo(goal, tokens=(goal - 2, 0), rolled="CCCKKKK").to_move == 0
    won = solo(goal, tokens=(goal - 1, 0), rolled="CCCKKKK")
    lost = play(solo(goal, tokens=(0, goal - 1), rolled="KKKKSSS"), "CCC")
    assert (won.winners, won.to_move, lost.winners, lost.to_move) == ((0,), None, (), None)
    assert broken_rule(lost, Roll()) == "DOC-31"


def test_r18_only_fresh_daggers_are_given_and_gifts_add_up():
    state = solo(hand="DD", varrick="D", rolled="DKKS")
    assert broken_rule(state, GiveDaggers(2)) == "DOC-22"
    assert sides(play(state, GiveDaggers(1))) == ("DDKK", "DD")


def test_r19_his_new_daggers_do_not_ride_back():
    assert sides(play(solo(rolled="CCKKSSS"), "DKS")) == ("CCKKKS", "D")


@pytest.mark.parametrize(("before", "after"), [((1, 0), (0, 2)), ((1, 2), (1, 3))])
def test_r20_he_scores_and_steals_unless_he_has_won(before, after):
    state = solo(tokens=before, varrick="CC", rolled="DDDSS")
    assert play(state, GiveDaggers(1), "CK").tokens == after


def test_r21_only_he_scores_when_both_have_three_crowns():
    assert play(solo(rolled="CCCKSSS"), "CCC").tokens == (0, 1)


def test_r22_the_last_die_can_be_the_third_crown():
    assert solo(hand="CCDD", varrick="CC", rolled="C").tokens == (1, 0)


def test_r23_there_is_no_stopping():
    state = solo(hand="CCDKKSS")
    assert state.moves() == [SKULLS, SCROLLS, BOTH]
    assert broken_rule(state, Stop()) == "DOC-28"
    assert solo(rolled="CCKKKK", varrick="C").in_air == 4


def test_r24_no_theft_from_a_hand_that_kept_three_daggers():
    state = play(solo(tokens=(1, 0), rolled="CCDDDDS"), GiveDaggers(1), "K")
    assert state == solo(tokens=(1, 0))
