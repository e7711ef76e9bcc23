"""Both sides of the six collectors."""

from dataclasses import replace
from itertools import permutations

from crownbook_engine import from_text
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.moves import (
    DECLINE,
    PEEK,
    RECOVER,
    REVIVE,
    Place,
    Reroll,
    Steal,
    Top,
)
from crownbook_engine.crypt.model.pieces import NOBODY
from tests.engine.crypt.support import bonuses, claim, dice, hand, play, refusal, roll, row

ROW = "J3 T2 r4"
SIX = "J3 T2 I1 I2 r4 m3"


def revealed(hands, sides, cards=ROW, **more):
    """Reach the moment after the Reveal through the rules, so that they choose who is asked."""
    state = position(cards, hands, collectors=sides, round=3, **more)
    state = replace(state, stage="top", top=NOBODY)
    return play(state, Top(state.deck[0][0]))


def test_cry_14_flipped_cards_still_score_and_other_cards_can_pay_again():
    state = play(position(ROW, ("I1 I2", ""), turn=2), Place(0, 1, 6), roll(1), Reroll(6), roll(2))
    assert hand(state) == "I1* I2 J3"
    state = play(state, Reroll(6), roll(3))
    assert (hand(state), state.stage, state.scores()[0].values[0]) == ("I1* I2* J3", "deal", 3)


def test_a_flip_gives_away_no_secret_that_it_need_not():
    state = play(position(ROW, ("i1 I2", ""), turn=2), Place(0, 1, 6), roll(1), Reroll(6))
    assert hand(state.view(1).table) == "I0 I2* J3"
    assert hand(play(state, roll(1), Reroll(6)).view(1).table) == "I1* I2* J3"


def test_cry_15_an_idol_won_this_round_rerolls_a_die():
    state = play(position("I3 T2 r4", turn=2), Place(0, 1, 4), roll(3))
    assert state.moves() == [Reroll(4), DECLINE]
    assert dice(play(state, Reroll(4), roll(4))) == (3, 0)
    assert dice(play(state, Reroll(4), roll(3))) == dice(play(state, DECLINE)) == (2, 1)


def test_r6_only_a_die_that_failed_this_round_is_rerolled():
    start = position(ROW, ("I1 I2", ""), turn=2, spent=[1], bids={1: (0, 1, 5)})
    assert play(start, Place(0, 1, 3), roll(3, 5)).stage == "deal"
    state = play(start, Place(0, 1, 3), roll(3, 4))
    assert state.moves() == [Reroll(5), DECLINE]
    assert refusal(state, Reroll(3)) == refusal(start, Reroll(5)) == "CRY-15"
    after = play(state, Reroll(5), roll(6))
    assert (after.stage, dice(after)) == ("deal", (2, 1))


def test_r6_remains_first_leave_the_idol_its_reroll():
    state = play(from_text("cry1.el2gx0futdd2jntc8zzpxdxvu"), REVIVE)
    assert state.moves() == [Reroll(4), Reroll(6), DECLINE]
    assert from_text(state.to_text()) == state


def test_r6_remains_ready_an_old_die_first_and_then_the_highest_effort():
    hands, bids = ("I1 R1 R2 R3 R4", ""), {1: (0, 1, 5)}
    start = position("J3 T2 p4", hands, turn=2, spent=[1], bids=bids)
    state = play(start, Place(0, 1, 3), roll(1, 1), REVIVE)
    assert state.moves() == [Reroll(3), Reroll(5), REVIVE, DECLINE]
    assert play(state, REVIVE).moves() == [Reroll(3), DECLINE]
    for face in (2, 3):
        idol_first = play(state, Reroll(3), roll(face), REVIVE)
        assert play(state, REVIVE, Reroll(3), roll(face)) == idol_first


def test_r6_a_die_that_remains_have_readied_is_not_rerolled():
    start = position("J3 T2 p4", ("I1 R1 R2", ""), turn=2)
    state = play(start, Place(0, 1, 6), roll(1), REVIVE)
    assert (state.stage, dice(state)) == ("deal", (3, 0))


def test_r5_the_collectors_of_the_window_work_in_any_order():
    hands = ("M1 P1 P2 R1 R2", "", "", "")
    start = revealed(hands, "AABBAA", SIX, spent=[1])
    ends = {play(start, *order) for order in permutations([PEEK, Steal(4), REVIVE])}
    assert [(end.stage, dice(end)) for end in ends] == [("claim", (3, 0))]


def test_cry_16_all_who_are_first_to_two_idols_get_5_and_later_players_2():
    hands = ("I1", "I2", "I2")
    start = position(
        "I3 I4 P1 r4", hands, collectors="B", turn=2, bids={0: (0, 1, 1), 1: (1, 1, 1)}
    )
    state = play(start, RECOVER)
    assert [hand(state, seat) for seat in range(3)] == ["I1* I3*", "I2* I4*", "I2"]
    late = position("I3 T2 r4", ("I4", "I1* I2*"), collectors="B", round=2, turn=2)
    late = play(late, Place(0, 1, 1))
    assert (hand(late), [score.bonuses[0] for score in late.scores()]) == ("I4 I3", [2, 5])
    assert [score.bonuses[0] for score in state.scores()] == [5, 5, 0]


def test_r8_an_idol_taken_with_pottery_is_no_earlier_than_the_rest_of_its_round():
    state = play(revealed(("I1 P1 P2", "I2"), "B", "I3 T2 i4"), Steal(2))
    assert hand(state) == "I1 P1* P2* I4"
    state = play(claim(play(state, RECOVER), (0, 1, 1)), RECOVER)
    assert [score.bonuses[0] for score in state.scores()] == [5, 5]


def test_cry_17_the_best_of_two_or_more_jewelry_scores_twice():
    assert bonuses("A", "J4", "J1 J3", "J2 J3 J2") == [0, 3, 3]


def test_cry_18_each_jewelry_earns_1():
    assert bonuses("B", "", "J4", "J1 J2 J3") == [0, 1, 3]


def test_cry_19_two_or_more_manuscripts_are_worth_4_each():
    assert bonuses("A", "M1", "M1 M2", "M3 M4 M2") == [0, 5, 3]


def test_cry_20_a_manuscript_shows_every_face_down_card_to_its_owner_alone():
    state = play(position(SIX, ("M1 M2", "", "", ""), collectors="B", round=2), PEEK)
    assert row(state.view(0).table).endswith("R4 M3")
    assert row(state.view(1).table).endswith("R0 M0")
    assert (hand(state), state.to_move, refusal(state, PEEK)) == ("M1* M2", 0, "CRY-20")
    state = play(claim(play(state, RECOVER), (4, 1, 1)), RECOVER, RECOVER)
    assert [hand(state.view(seat).table, 1) for seat in range(3)] == ["R4", "R4", "R0"]


def test_cry_21_pottery_sets_earn_2_4_and_8():
    assert bonuses("A", *("P2 " * n for n in range(1, 7))) == [0, 2, 4, 8, 8, 8]


def test_cry_22_two_pottery_take_a_face_down_card_with_priority_in_turn_order():
    state = revealed(("P1 P2", "P3 P4"), "B", leader=1)
    assert (state.to_move, state.moves()) == (1, [Steal(2), DECLINE])
    assert refusal(state, Steal(0)) == "CRY-22"
    assert play(state, DECLINE).moves() == [Steal(2), DECLINE]
    state = play(state, Steal(2))
    assert (hand(state, 1), hand(state.view(0).table, 1)) == ("P3* P4* R4", "P3* P4* R0")
    assert state.stage == "claim"
    assert refusal(position(ROW, ("P1 P2", ""), collectors="B"), Steal(2)) == "CRY-22"


def test_r7_a_theft_costs_no_turn_is_not_replaced_and_may_be_repeated():
    state = play(revealed(("P1 P1 P2 P2", "P3 P4", "", ""), "B", SIX), Steal(5), Steal(4))
    assert (row(state), dice(state), state.stage, state.to_move) == (
        "J3 T2 I1 I2",
        (3, 0),
        "claim",
        0,
    )


def test_cry_23_two_remains_ready_one_die():
    state = play(position(ROW, ("R1 R2 R3", ""), spent=[3]), REVIVE)
    assert (hand(state), dice(state), state.to_move) == ("R1* R2* R3", (1, 2), 0)
    assert refusal(state, REVIVE) == "CRY-23"


def test_r5_actions_come_after_the_reveal_before_acting_and_after_collecting():
    assert revealed(("", "R1 R2"), "A", spent=[0, 1]).moves() == [REVIVE, DECLINE]
    start = position(ROW, ("R1 R2", ""), spent=[1])
    assert refusal(play(start, Place(0, 1, 1)), REVIVE) == "CRY-23"
    last = position(ROW, ("R1", ""), round=8, turn=2, spent=[1])
    state = play(last, Place(2, 1, 1))
    assert state.moves() == [REVIVE, DECLINE]
    assert play(state, REVIVE).scores()[0].dice == 3


def test_r5_nobody_is_asked_about_an_action_that_would_do_nothing():
    assert revealed(("R1 R2 I1", "M1 P1 P2"), "A").stage == "claim"
    assert revealed(("M1* P1* P2* P3", "R1 R2"), "B", spent=[0, 1]).stage == "claim"
    assert play(revealed(("P1 P2", "M1"), "B"), Steal(2)).moves()[:2] == [RECOVER, Place(0, 1, 1)]
    assert play(position(ROW, ("I1 R1 R2", ""), turn=2), Place(0, 1, 6), roll(6)).stage == "deal"


def test_a_collector_on_its_other_side_offers_no_action():
    assert refusal(position(ROW, ("M1", "")), PEEK) == "CRY-1"
    assert (
        play(position(ROW, ("I1", ""), collectors="B", turn=2), Place(0, 1, 6), roll(1)).stage
        == "deal"
    )


def test_cry_24_four_remains_earn_10():
    assert bonuses("B", "R1 R2 R3", "R1 R2 R3 R4", "R1 R1 R2 R3 R4") == [0, 10, 10]


def test_cry_25_a_tie_for_tapestries_pays_every_tied_player():
    assert bonuses("A", "T4", "T1 T2") == [5, 0]
    assert bonuses("A", "T4", "T1 T3", "T3", "T2 T2") == [5, 5, 0, 5]


def test_r9_no_tapestry_earns_no_bonus():
    assert bonuses("A", "", "") == [0, 0]


def test_cry_26_three_tapestries_earn_7_alone_and_4_in_company():
    assert bonuses("B", "T1 T2 T3", "T4 T3") == [7, 0]
    assert bonuses("B", "T1 T2 T3", "T4 T3 T2 T1", "T4") == [4, 4, 0]
