from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from crownbook_engine import CHANCE, new_game
from crownbook_engine.king_me.arrange import played
from crownbook_engine.king_me.model.castle import EMPTY, OUT, THRONE, on
from crownbook_engine.king_me.model.moves import NO, YES, Deal, Election, Place, Raise, Step, Vote
from crownbook_engine.king_me.model.pieces import IDS, STAND_IN, card_of, favourites
from crownbook_engine.king_me.model.position import HIDDEN
from tests.engine.king_me.support import (
    E1,
    E2,
    GAME,
    PLACING,
    broken_rule,
    dealt,
    game,
    level,
    next_round,
    table,
)

NOTHING = (0, 0, 0, 0)
ZERO = {OUT: "bdemn", 0: "p", 5: "a", 4: "cf", 3: "gi", 2: "lo"}


def test_the_stand_in_deck_is_balanced():
    assert [STAND_IN[n] for n in (0, 12, 13, 25)] == [
        *map(card_of, ["bdemnp", "acdlmo", "cfgilo", "befgin"])
    ]
    lists = [favourites(card) for card in STAND_IN]
    assert Counter(who for card in lists for who in card) == dict.fromkeys(range(13), 12)
    pairs = Counter(pair for card in lists for pair in combinations(card, 2))
    assert pairs == dict.fromkeys(combinations(range(13), 2), 5)
    shared = Counter((a & b).bit_count() for a, b in combinations(STAND_IN, 2))
    assert shared == {0: 13, 2: 78, 3: 234}


def test_km_1_any_card_may_come_first_and_any_seat_may_start():
    assert new_game(GAME, 4).chances() == [(Deal(n), Fraction(1, 26)) for n in range(26)]
    assert dealt(first=2).to_move == 2
    assert broken_rule(new_game(GAME, 4).play(Deal(3)), Deal(3)) == "KM-1"
    with pytest.raises(ValueError, match="from 0 to 3, not 4"):
        new_game(GAME, 4, first=4)


@pytest.mark.parametrize(("players", "noes"), [(3, 4), (4, 3), (5, 2), (6, 2)])
def test_km_2_each_round_opens_afresh(players, noes):
    states = game(players, 1)
    openings = [s for s in states if s.stage == "placing" and not s.story]
    assert [(s.round, s.castle, s.noes, len(s.goals)) for s in openings] == [
        (number, EMPTY, (noes,) * players, players) for number in (1, 2, 3)
    ]
    assert broken_rule(states[0], "a1") == "KM-2"


def test_km_3_players_may_share_favourites():
    first, second = (dealt().view(seat).card for seat in (0, 1))
    assert (first.bit_count(), first & second) == (6, card_of("en"))


def test_km_4_anyone_is_placed_on_floors_one_to_four():
    state = dealt()
    assert set(state.moves()) == {Place(who, n) for who in range(13) for n in (1, 2, 3, 4)}
    assert played(state, "a1 b4 c2").to_move == 3
    assert {broken_rule(state, wrong) for wrong in ("a0", "a5", "a1 a2", "a1 a")} == {"KM-4"}


def test_km_5_a_floor_holds_four():
    assert broken_rule(dealt(), "a2 b2 c2 d2 e2") == "KM-5"
    assert broken_rule(table(E1), "e") == "KM-5"


@pytest.mark.parametrize(("players", "servants"), [(3, "p"), (4, "p"), (5, "mnp"), (6, "p")])
def test_km_6_the_rest_go_to_floor_zero(players, servants):
    state = played(dealt(players), PLACING[: 3 * (13 - len(servants))])
    assert "".join(IDS[who] for who in on(state.castle, 0)) == servants
    assert broken_rule(state, "p1") == "KM-6"


@pytest.mark.parametrize("first", range(4))
def test_km_7_the_starter_climbs_first(first):
    state = played(dealt(first=first), PLACING)
    assert (state.stage, state.to_move) == ("climbing", first)


def test_km_8_a_turn_raises_one_character_one_level():
    before = table(E1)
    after = played(before, "m")
    assert [b - a for a, b in zip(before.castle, after.castle, strict=True)].count(0) == 12
    assert (level(after, "m"), after.to_move) == (2, 1)
    assert broken_rule(before, Raise(13)) == "KM-8"


def test_km_9_the_throne_calls_an_election():
    state = played(table(E2, turn=2), "o")
    assert (state.stage, state.crown, level(state, "o")) == ("voting", 2, THRONE)
    assert broken_rule(table(E2), YES) == "KM-9"


def test_km_10_everyone_votes_before_anything_happens():
    state = played(table(E2, turn=2), "o")
    voters = []
    for _ in range(4):
        assert (state.moves(), state.noes, level(state, "o")) == ([YES, NO], (3,) * 4, THRONE)
        assert broken_rule(state, "a") == broken_rule(state, Vote(None)) == "KM-10"
        voters.append(state.to_move)
        state = state.play(NO)
    assert voters == [2, 3, 0, 1]


def test_km_11_all_yes_makes_a_king():
    state = played(table(E2), "a ++++")
    assert (state.stage, state.to_move, len(state.past)) == ("crowned", CHANCE, 1)


def test_km_12_every_no_is_spent():
    state = played(table(E2), "a --+-")
    assert (level(state, "a"), state.noes) == (OUT, (2, 2, 3, 2))
    assert broken_rule(state, "a") == "KM-12"


def test_km_13_play_resumes_after_the_crown():
    assert played(table(E2, turn=3), "a ++-+").to_move == 0


def test_km_14_scores_add_up_and_the_eliminated_are_worth_nothing():
    state = played(table(E2, earlier=[(1, 2, 3, 4)]), "o -+++ a ++++")
    assert state.totals == (26, 15, 11, 25)


@pytest.mark.parametrize(("rounds", "points"), [(0, 0), (1, 0), (2, 33)])
def test_km_15_zero_is_33_in_round_three_alone(rounds, points):
    state = table(ZERO, noes=(1, 2, 2, 2), earlier=[NOTHING] * rounds)
    assert played(state, "a ++++").past[-1].scores[1] == points


def test_km_16_the_next_round_starts_after_the_crown():
    state = next_round(played(table(E2, turn=1), "a ++++"))
    assert (state.round, state.to_move, state.crown) == (2, 2, None)


def test_km_17_the_highest_total_wins():
    state = played(table(E2, earlier=[(0, 10, 0, 0), (0, 10, 0, 0)]), "a ++++")
    assert (state.to_move, state.winners) == (None, (1,))
    assert broken_rule(state, "b") == "KM-17"


def test_km_18_a_tie_goes_to_more_favourites_left():
    state = played(table(E2, earlier=[NOTHING, (0, 0, 0, 4)]), "o -+++ a ++++")
    assert (state.totals[0], state.totals[3], state.winners) == (25, 25, (0,))


def test_km_19_moves_votes_and_old_cards_are_public():
    state = played(table(E2, turn=2, earlier=[NOTHING]), "o -++-")
    for seat in range(4):
        seen = state.view(seat).table
        assert seen.story == (Step(2, 11, THRONE), Election(2, 11, (1, 2)))
        assert (seen.castle, seen.past, seen.crown) == (state.castle, state.past, 2)
    assert played(state, "a ++++").view(1).table.goals == state.goals


def test_km_20_cards_and_committed_votes_are_private():
    one = played(table(E2), "a +-+")
    other = played(table(E2, cards=(5, 1, 6, 7)), "a ---")
    assert one.view(1) == other.view(1)
    assert one.view(1).table.goals == (HIDDEN, 0, HIDDEN, HIDDEN)
    assert one.view(1).table.votes == (None, False, None)
    assert one.view(3) == played(table(E2), "a -+-").view(3)
    assert one.shown(YES) == one.shown(NO) == Vote(None)
    assert one.shown(Deal(3)) == Deal(None)
