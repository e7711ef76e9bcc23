"""Set-up, a round and the end of the game."""

from collections import Counter
from random import Random

import pytest

from crownbook_engine import CHANCE, new_game
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.cards import IDOL
from crownbook_engine.crypt.model.moves import END_CLAIM, RECOVER, Deal, Place, Top
from tests.engine.crypt.support import (
    claim,
    deal,
    dealt,
    dice,
    hand,
    play,
    random_game,
    refusal,
    roll,
    row,
    written,
)

ROW = "J3 T2 r4"
THREE = ("", "", "")


@pytest.mark.parametrize(
    ("players", "values", "up", "down", "rounds"),
    [(1, "1234", 2, 1, 8), (2, "1234", 2, 1, 8), (3, "122334", 3, 1, 9), (4, "11223344", 4, 2, 8)],
)
def test_cry_1_each_table_has_its_deck_deal_and_length(players, values, up, down, rounds):
    start = new_game("crypt", players)
    assert Counter(start.deck) == Counter((kind, int(v)) for kind in range(6) for v in values)
    assert Counter(slot.card.face_down for slot in dealt(start).row) == {False: up, True: down}
    *_, (end, _) = random_game(start, Random(1))
    assert (end.round, end.deck) == (rounds, ())


def test_cry_1_collectors_mix_freely_and_anyone_may_lead():
    assert new_game("crypt").sides == "AAAAAA"
    assert new_game("crypt", collectors="b", Pottery="a").sides == "BBBABB"
    assert new_game("crypt", collectors="AB-BA-BA", idol="B").sides == "BBBABA"
    assert dealt(new_game("crypt", 3, first=2)).to_move == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"collectors": "ABC"}, "a letter each"),
        ({"collectors": None}, "a letter each"),
        ({"idol": "C"}, "idol collector has sides"),
        ({"first": 2}, "from 0 to 1"),
        ({"first": True}, "from 0 to 1"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("crypt", **options)


@pytest.mark.parametrize("players", range(1, 5))
def test_cry_2_every_die_is_ready_placed_or_exhausted(players):
    start = new_game("crypt", players)
    assert dice(start) == (3, 0)
    for state, _ in random_game(start, Random(2)):
        for seat in range(players):
            placed = sum(slot.dice for slot in state.row if slot.seat == seat)
            assert sum(dice(state, seat)) + placed == 3


def test_cry_3_the_face_up_cards_come_first_and_a_back_shows_the_type():
    state = play(new_game("crypt", 3), *deal("I3 P1 P2 R4"))
    assert row(state.view(0).table) == "I3 P1 P2 R0"
    assert refusal(play(new_game("crypt"), *deal("I3")), Deal(IDOL, 3)) == "CRY-3"


@pytest.mark.parametrize(("players", "order"), [(2, [1, 0, 1]), (3, [1, 2, 0]), (4, [1, 2, 3, 0])])
def test_cry_4_turns_go_clockwise_from_the_leader(players, order):
    state = dealt(new_game("crypt", players, first=1))
    assert state.last_seat == order[-1]
    for seat in order:
        assert state.to_move == seat
        state = play(state, RECOVER)
    assert state.round == 2


def test_cry_4_a_turn_is_not_both_a_claim_and_a_recover():
    assert refusal(play(position(ROW, spent=[1]), Place(0, 1, 1)), RECOVER) == "CRY-4"


def test_cry_5_a_claim_spreads_ready_dice_over_cards():
    state = claim(position(ROW), (2, 1, 6), (0, 2, 3))
    assert [slot.bid for slot in state.row] == [6, 0, 6]
    assert (dice(state), state.to_move) == ((0, 0), 1)
    for bad in (Place(0, 3, 1), Place(0, 1, 7), Place(0, 0, 1), Place(3, 1, 1), Place(0, True, 1)):
        assert refusal(position(ROW, spent=[1]), bad) == "CRY-5"


def test_cry_6_only_a_higher_bid_pushes_out_and_it_frees_every_die():
    state = claim(position(ROW), (0, 2, 2))
    assert refusal(state, Place(0, 1, 4)) == "CRY-6"
    state = claim(state, (0, 1, 5))
    assert (state.row[0].seat, dice(state)) == (1, (3, 0))


def test_cry_7_lights_out_covers_one_card_with_any_number_of_dice():
    state = position("J3 T2 P1 r4", THREE, turn=2)
    assert Place(0, 3, 2) in state.moves()
    assert play(state, Place(0, 1, 2)).stage == "roll"


def test_cry_8_recover_readies_every_exhausted_die():
    assert dice(play(position(ROW, spent=[3]), RECOVER)) == (3, 0)


def test_cry_9_a_player_pushed_out_of_everything_recovers():
    state = position("J3 T2 P1 r4", THREE, turn=2, spent=[1, 2], bids={0: (0, 1, 1), 1: (1, 1, 1)})
    state = play(state, Place(1, 1, 2))
    assert (dice(state, 0), dice(state, 1)) == ((2, 1), (3, 0))


def test_cry_10_cards_without_dice_are_discarded_unseen():
    state = play(position(ROW, turn=2), Place(0, 1, 1))
    assert written(state.view(0).table.discards) == "T2 R0"


@pytest.mark.parametrize(("face", "left"), [(3, (2, 1)), (4, (3, 0)), (5, (3, 0))])
def test_cry_11_a_roll_equal_to_the_effort_keeps_the_die(face, left):
    assert dice(play(position(ROW, turn=2), Place(0, 1, 4), roll(face))) == left


def test_cry_11_each_die_faces_its_own_effort_in_turn_order_and_a_1_is_not_rolled():
    state = claim(position(ROW, leader=1), (0, 1, 5), (1, 1, 2))
    state = claim(claim(state, (2, 1, 1)), (2, 1, 3))
    assert (state.to_move, state.seat, state.in_air) == (CHANCE, 1, 3)
    assert dice(play(state, roll(4, 2, 3)), 1) == (2, 1)
    assert play(position(ROW, turn=2), Place(0, 3, 1)).round == 2


def test_cry_12_the_cards_are_taken_whatever_is_rolled():
    state = play(position(ROW, turn=2, bids={2: (0, 1, 6)}), Place(0, 2, 6), roll(1, 1, 1))
    assert (hand(state), dice(state)) == ("J3 R4", (0, 3))


def test_cry_13_both_torches_pass_until_the_deck_is_used_up():
    state = play(position("J3 T2 P1 r4", THREE, turn=2), RECOVER)
    assert (state.leader, state.last_seat) == (1, 0)
    assert play(position(ROW, round=8, turn=2), Place(0, 1, 1)).to_move is None


def test_cry_27_cards_bonuses_and_unexhausted_dice_add_up():
    state = position(ROW, ("J4", "M1 M2"), round=8, turn=2, spent=[1, 0], bids={1: (1, 1, 1)})
    end = play(state, Place(0, 1, 1))
    assert [score.total for score in end.scores()] == [4 + 3 + 4 + 2, 8 + 2 + 5 + 3]
    assert end.winners == (1,)


def tie():
    return play(position(ROW, ("I2", "I4"), round=8, turn=2, spent=[1, 0]), Place(0, 1, 1))


def test_cry_28_tied_leaders_roll_their_dice_and_the_roll_changes_no_score():
    state = tie()
    assert (state.in_air, play(state, roll(6, 6)).in_air) == (2, 3)
    end = play(state, roll(6, 6), roll(1, 4, 6))
    assert end.winners == (0,)
    assert [score.total for score in end.scores()] == [7, 7]


def test_cry_28_a_tied_roll_is_rolled_again():
    assert play(tie(), roll(3, 3), roll(1, 2, 3)) == tie()


def test_r10_no_dice_total_nothing_and_if_nobody_has_any_the_win_is_shared():
    bids = {0: (0, 1, 6), 1: (1, 1, 6)}
    level = position("J3 P3 r1", ("", "M1"), round=8, turn=2, spent=[1, 2], bids=bids)
    assert play(level, Place(2, 1, 6), roll(1, 1), roll(1)).winners == (0, 1)
    one_die = position("J3 P3 r1", ("", ""), round=8, turn=2, spent=[1, 2], bids=bids)
    end = play(one_die, Place(2, 1, 6), roll(1, 1), roll(6))
    assert ([score.total for score in end.scores()], end.winners) == ([4, 4], (1,))


def test_r1_a_leader_who_claims_again_gets_no_free_recovery():
    state = claim(claim(position(ROW, spent=[2]), (0, 1, 1)), (0, 1, 2))
    assert dice(play(state, Place(1, 1, 1))) == (1, 2)


def test_r2_a_claim_needs_a_die_and_recover_leaves_placed_dice_alone():
    assert refusal(position(ROW), END_CLAIM) == "CRY-5"
    assert position(ROW, spent=[3]).moves() == [RECOVER]
    state = play(position(ROW, turn=2, spent=[1], bids={0: (0, 1, 4)}), RECOVER)
    assert (dice(state), state.row[0].bid) == ((2, 0), 4)


def test_r3_with_two_players_only_the_leaders_second_turn_is_restricted():
    state = claim(position(ROW), (0, 2, 1), (1, 1, 1))
    state = claim(state, (0, 1, 3), (2, 1, 1))
    assert state.lights_out
    assert play(state, Place(0, 2, 2)).stage == "roll"
    rested = play(position(ROW, spent=[3]), RECOVER, RECOVER)
    assert Place(0, 3, 1) in rested.moves()


def test_r4_nobody_adds_to_or_outbids_their_own_dice():
    assert refusal(position(ROW, turn=2, bids={0: (0, 1, 1)}), Place(0, 1, 6)) == "CRY-6"


def test_cry_29_bids_types_and_face_up_values_are_public():
    state = claim(position(ROW, ("I1* j2", "M3")), (2, 2, 3))
    seen = state.view(1).table
    assert (hand(seen), row(seen), seen.row[2].bid) == ("I1* J0", "J3 T2 R0", 6)


def test_cry_30_a_face_down_value_is_known_only_to_its_taker_until_it_is_scored():
    state = play(position(ROW, turn=2), Place(2, 1, 1))
    assert (hand(state.view(0).table), hand(state.view(1).table)) == ("R4", "R0")
    other = play(position("J3 T2 r1", turn=2), Place(2, 1, 1))
    assert state.view(0) != other.view(0)
    end = play(position(ROW, round=8, turn=2), Place(2, 1, 1))
    assert hand(end.view(1).table) == "R4"


def test_r11_the_top_of_the_deck_shows_its_type_and_nothing_else():
    state = play(new_game("crypt"), *deal("I3 P1 R4"), Top(IDOL), RECOVER, RECOVER, RECOVER)
    assert [move for move, _ in state.chances()] == deal("I1 I2 I4")
    assert refusal(state, *deal("P2")) == "CRY-29"
    other = play(new_game("crypt"), *deal("I3 P1 R2"), Top(IDOL), RECOVER, RECOVER, RECOVER)
    assert state.view(0) == other.view(0)


def test_the_table_is_shown_a_face_down_card_without_its_value():
    start = new_game("crypt")
    assert str(start.shown(*deal("I3"))) == "Deal Idol 3"
    assert str(play(start, *deal("I3 P1")).shown(*deal("R4"))) == "Deal a face-down Remains"


def test_r16_there_are_no_expansion_modes():
    with pytest.raises(ValueError, match="1 to 4 players"):
        new_game("crypt", 6)
