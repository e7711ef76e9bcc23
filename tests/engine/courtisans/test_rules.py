from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, permutations
from random import Random

import pytest

from crownbook_engine import CHANCE, new_game
from crownbook_engine.courtisans.arrange import position, start
from crownbook_engine.courtisans.model.missions import BLUE, SECRET, WHITE
from crownbook_engine.courtisans.model.moves import Deal, DealMission, EliminateSpy, Play, Spare
from crownbook_engine.courtisans.model.pieces import (
    ABOVE,
    BELOW,
    DECK,
    FACE_DOWN,
    FAMILY,
    HIDDEN,
    ROLE,
    removed,
)
from tests.engine.courtisans.support import (
    HARE,
    LEFT,
    MINE,
    THIRD,
    TOAD,
    after,
    dealt,
    ended,
    kill,
    lying,
    put,
    random_game,
    read_card,
    refused,
)

HAND = "hare, toad noble, carp guard"
ASSASSIN = "hare assassin, toad, carp"


def test_the_deck_has_six_families_of_fifteen():
    assert Counter(FAMILY[card] for card in DECK) == dict.fromkeys(range(6), 15)
    assert Counter(ROLE[card] for card in DECK) == {0: 24, 1: 24, 2: 18, 3: 12, 4: 12}


@pytest.mark.parametrize(
    ("players", "boxed", "pile"), [(2, 30, 54), (3, 18, 63), (4, 6, 72), (5, 0, 75)]
)
def test_cou_1_the_right_cards_are_removed_and_three_dealt_to_each(players, boxed, pile):
    state = dealt(players)
    assert [len(hand) for hand in state.hands] == [3] * players
    assert (removed(players), state.pile) == (boxed, pile)
    assert len(random_game(players)[-1].stock) == boxed
    first = dict(start(players).chances())
    assert first[Deal(read_card("hare noble"))] == Fraction(4, 90)


def test_cou_1_a_card_is_not_dealt_more_often_than_it_exists():
    spy = Deal(read_card("carp spy"))
    assert refused(after(start(2), spy, spy), spy) == "COU-1"


def test_cou_2_everyone_gets_a_white_and_a_blue_mission_of_their_own():
    whites, blues = zip(*dealt(5).missions, strict=True)
    assert len(set(whites) & set(WHITE)) == len(set(blues) & set(BLUE)) == 5
    state = next(state for state in random_game(2) if state.stage == "mission")
    assert refused(state, DealMission(BLUE[0])) == "COU-2"
    assert refused(after(state, DealMission(0), DealMission(10)), DealMission(0)) == "COU-2"


def test_cou_3_any_seat_may_start_and_turns_pass_left():
    seats = {s.turn: s.to_move for s in random_game(4, first=2) if s.stage == "play"}
    assert list(seats.values())[:6] == [2, 3, 0, 1, 2, 3]


def test_cou_4_areas_start_empty_and_have_no_limit():
    assert dealt(3).pieces == ()
    full = position(hand=HAND, above="4 stag, 4 stag nobles, 3 stag guards, 4 butterfly")
    assert len(lying(full.play(put("hare", ABOVE)), ABOVE)) == 16
    assert refused(full, put("hare", THIRD)) == "COU-4"


def test_cou_5_one_card_goes_to_each_area_in_any_order():
    state = position(3, hand=HAND, turns_left=2)
    assert len(state.moves()) == 3 * 5
    for order in permutations(
        [put("hare", BELOW), put("toad noble", MINE), put("carp guard", THIRD)]
    ):
        assert after(state, *order[:2]).to_move == 0
        assert after(state, *order).to_move == 1
    for first, second in [(ABOVE, BELOW), (MINE, MINE), (LEFT, THIRD)]:
        assert refused(state.play(put("hare", first)), put("toad noble", second)) == "COU-5"
    assert refused(state, put("stag", MINE)) == "COU-5"


def test_cou_6_a_table_card_counts_for_its_family_on_the_chosen_side():
    for side, status in [(ABOVE, 1), (BELOW, -1)]:
        tally = position(hand=HAND).play(put("hare", side)).tally()
        assert [tally.status(family) for family in range(6)] == [0, 0, 0, status, 0, 0]


def test_cou_7_three_cards_are_drawn_until_the_pile_is_empty():
    turn = put("hare", ABOVE), put("toad noble", MINE), put("carp guard", LEFT)
    state = after(position(hand=HAND, turns_left=3), *turn)
    for left in (3, 2, 1):
        assert (state.to_move, state.pile) == (CHANCE, left)
        assert refused(state, Spare()) == "COU-7"
        state = state.play(state.sample(Random(left)))
    assert (state.to_move, len(state.hands[0]), state.pile) == (1, 3, 0)
    last = after(position(hand=HAND, turns_left=2), *turn)
    assert (last.to_move, last.hands[0], last.turns_for(0)) == (1, (), 0)


def test_cou_8_a_noble_weighs_two_at_the_table_and_in_a_domain():
    state = ended(above="hare noble", below="hare guard", domains=["hare noble"])
    assert state.scores()[0].total == 2


def test_cou_9_only_a_spy_is_played_face_down():
    state = position(hand="hare spy, toad, carp")
    for place in (ABOVE, BELOW, MINE, LEFT):
        assert state.shown(put("hare spy", place)) == Play(FACE_DOWN, place)
        assert state.play(put("hare spy", place)).view(1).court.pieces[-1].card == FACE_DOWN
        assert state.shown(put("toad", place)) == put("toad", place)


def test_cou_10_a_spy_at_the_table_has_a_side_but_no_column():
    seen = position(hand="hare spy, toad, carp").play(put("hare spy", BELOW)).view(1).court.tally()
    assert seen.unknown[:2] == [0, 1]
    assert not any(seen.weight[BELOW])


def test_cou_11_an_assassin_may_strike_in_its_own_area_or_decline():
    state = position(hand=ASSASSIN, above="stag", domains=["stag noble", "butterfly"])
    home = state.play(put("hare assassin", MINE))
    assert home.moves() == [Spare(), kill("stag noble", MINE)]
    assert lying(home.play(Spare()), MINE) == ["Stag Noble", "Hare Assassin"]
    assert lying(home.play(kill("stag noble", MINE)), MINE) == ["Hare Assassin"]
    for move in (kill("stag", ABOVE), kill("butterfly", LEFT), put("toad", ABOVE)):
        assert refused(home, move) == "COU-11"


def test_cou_11_one_of_two_like_cards_goes():
    state = position(hand=ASSASSIN, above="2 stag").play(put("hare assassin", ABOVE))
    assert lying(state.play(kill("stag", ABOVE)), ABOVE) == ["Stag Courtier", "Hare Assassin"]


@pytest.mark.parametrize("side", [ABOVE, BELOW])
def test_cou_12_an_assassin_strikes_across_the_mat(side):
    state = position(hand=ASSASSIN, above="stag", below="butterfly")
    moves = state.play(put("hare assassin", side)).moves()
    assert moves == [Spare(), kill("stag", ABOVE), kill("butterfly", BELOW)]


def test_cou_13_every_role_but_the_guard_can_be_eliminated():
    state = position(hand=ASSASSIN, above="stag, stag noble, stag guard, stag spy, stag assassin")
    state = state.play(put("hare assassin", BELOW))
    named = [kill(card, ABOVE) for card in ("stag", "stag noble", "stag assassin")]
    assert set(state.moves()) == {Spare(), EliminateSpy(1), *named}
    assert refused(state, kill("stag guard", ABOVE)) == "COU-13"


def test_cou_14_an_eliminated_spy_counts_for_nothing_and_is_never_shown():
    def end(spy):
        state = position(hand="hare assassin", to_play="table", above=spy, domains=["toad, carp"])
        return after(state, put("hare assassin", ABOVE), EliminateSpy(1))

    assert end("toad spy").to_move is None
    assert end("toad spy").scores()[0].total == 0
    assert end("toad spy").view(0) == end("carp spy").view(0)


@pytest.mark.parametrize("players", range(2, 6))
def test_cou_15_the_game_ends_when_pile_and_hands_are_empty(players):
    for state in random_game(players):
        assert (state.to_move is None) == (
            not state.pile and not any(state.hands) and state.stage != "strike"
        )
    assert refused(state, Spare()) == "COU-15"


def test_cou_16_spies_are_turned_up_and_keep_their_side():
    state = position(hand="carp", to_play="own", above="hare spy", below="toad spy")
    assert state.view(0).court.tally().unknown[:2] == [1, 1]
    seen = state.play(put("carp", MINE)).view(0).court.tally()
    assert (seen.status(HARE), seen.status(TOAD), sum(seen.unknown)) == (1, -1, 0)


def test_cou_17_a_tied_or_absent_family_is_neutral():
    tally = ended(above="butterfly, nightingale noble", below="toad, 2 nightingale").tally()
    assert [tally.status(family) for family in range(6)] == [1, -1, 0, 0, 0, 0]


def test_cou_18_a_domain_scores_by_status():
    state = ended(above="butterfly", below="toad", domains=["butterfly noble, 3 toad, 4 carp"])
    assert state.scores()[0].families == (2, -3, 0, 0, 0, 0)


def test_cou_19_each_mission_that_holds_adds_three():
    state = ended(below="toad", domains=["", "carp"], missions=["white-6 blue-2", "white-1 blue-8"])
    assert [score.total for score in state.scores()] == [6, 3]


def test_cou_20_the_highest_total_wins_even_below_zero():
    assert ended(below="toad", domains=["2 toad", "toad guard"]).winners == (1,)


def test_cou_21_a_view_has_every_public_fact():
    for state in random_game(3)[::7]:
        seen = state.view(1).court
        assert seen.pile == state.pile
        assert [*map(len, seen.hands)] == [*map(len, state.hands)]
        for real, shown in zip(state.pieces, seen.pieces, strict=True):
            assert shown == real or (ROLE[real.card], shown) == (3, real._replace(card=FACE_DOWN))


def test_cou_22_hands_and_missions_are_private():
    state = dealt(3)
    seen = state.view(1).court
    assert seen.hands == ((HIDDEN,) * 3, state.hands[1], (HIDDEN,) * 3)
    assert seen.missions == ((SECRET,) * 2, state.missions[1], (SECRET,) * 2)
    for state, _ in pairwise(random_game(3)[:16]):
        assert len({state.shown(outcome) for outcome, _ in state.chances()}) == 1


def test_cou_23_nobody_can_tell_the_pile_from_the_box_or_a_rivals_hand():
    state = dealt(2)
    swapped = replace(
        state,
        hands=(state.hands[0], state.stock[:3]),
        stock=tuple(sorted(state.stock[3:] + state.hands[1])),
    )
    assert swapped != state
    assert swapped.view(0) == state.view(0)
    assert len(state.view(0).court.stock) == 87


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 6}, "2 to 5 players"),
        ({"first": 2}, "first player"),
        ({"double_nobles": "yes"}, "True or False"),
    ],
)
def test_a_bad_set_up_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("courtisans", **options)


@pytest.mark.parametrize("move", [Play([], 0), Play(15.0, 0), Play(15, True), Play(15, None)])
def test_a_malformed_move_is_refused(move):
    assert refused(position(hand=HAND), move) in {"COU-4", "COU-5"}
