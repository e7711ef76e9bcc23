"""The rulings, and then the worked examples."""

from itertools import combinations

import pytest

from crownbook_engine.king_me.arrange import castle_of, played
from crownbook_engine.king_me.model.castle import EMPTY, OUT, POINTS, THRONE, leaders, survivors
from crownbook_engine.king_me.model.moves import NO, YES, Election
from crownbook_engine.king_me.model.pieces import card_of
from tests.engine.king_me.support import (
    E1,
    E2,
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


def test_r1_there_is_always_a_move_and_never_a_pass():
    for state in (s for seed in range(8) for s in game(3 + seed % 4, seed, "random")):
        if state.stage in {"placing", "climbing"}:
            assert state.moves()
            assert all(state.play(move).castle != state.castle for move in state.moves()[:2])


@pytest.mark.parametrize(("players", "out"), [(3, 12), (4, 12), (5, 10), (6, 12)])
def test_r2_someone_is_always_crowned(players, out):
    state = dealt(players)
    while not state.has_king:
        vetoes = state.stage == "voting" and NO in state.moves() and all(state.votes)
        state = state.play(NO if vetoes else state.moves()[0])
    assert (state.castle.count(OUT), sum(state.noes)) == (out, 0)


def test_r3_floor_five_fills_and_servants_climb():
    state = table({5: "abcd", 4: "ef", 3: "gil", 2: "mno", 0: "p"})
    assert broken_rule(state, "e") == "KM-5"
    assert level(played(state, "p"), "p") == 1


def test_r4_the_shown_votes_give_every_count():
    for state in game(4, 3):
        seen = state.view(0).table
        spent = [seat for e in seen.story if isinstance(e, Election) for seat in e.vetoes]
        assert state.noes == tuple(3 - spent.count(seat) for seat in range(4))


def test_r5_anyone_may_veto_and_the_empty_handed_vote_yes():
    assert level(played(table(E2), "a -+++"), "a") == OUT
    state = played(table(ZERO, noes=(0, 1, 3, 3)), "a")
    assert (state.to_move, state.moves(), broken_rule(state, NO)) == (0, [YES], "KM-10")


def test_r6_used_cards_never_return():
    end = game(6, 2)[-1]
    assert len({goal for done in end.past for goal in done.goals}) == 18
    assert len(played(table(E2), "a ++++").chances()) == 22


def test_r7_several_players_can_earn_the_33():
    levels = {OUT: "abcdefmn", 0: "p", 5: "i", 4: "glo"}
    state = table(levels, (1, 21, 24, 14), noes=(1, 1, 1, 1), earlier=[(9, 0, 0, 0)] * 2)
    assert played(state, "i ++++").totals == (51, 33, 4, 22)


def test_r8_the_king_and_servants_count_and_a_second_tie_is_shared():
    castle = castle_of({THRONE: "a", 0: "b", OUT: "cdef", 3: "gilm", 2: "nop"})
    cards = [*map(card_of, ["abcdef", "cdefgi", "acdefg"])]
    assert [survivors(castle, card) for card in cards] == [2, 2, 2]
    assert leaders([40, 40, 39], castle, cards) == (0, 1)


def test_r9_no_round_scores_more_than_33():
    fullest = [THRONE, 5, 5, 5, 4, 4, 4, 4]
    assert max(sum(POINTS[at] for at in six) for six in combinations(fullest, 6)) == 33
    with pytest.raises(ValueError, match="at most 3"):
        table({THRONE: "a", 5: "bcde", 4: "fgil", 3: "mnop"})


def test_r10_players_place_the_characters_in_each_of_three_rounds():
    starts = [s for s in game(3, 4) if s.castle == EMPTY and s.moves()]
    assert [state.round for state in starts] == [1, 2, 3]


def test_e1_a_full_floor():
    state = played(dealt(), PLACING)
    assert (state.castle, broken_rule(state, "o")) == (castle_of(E1), "KM-5")
    state = played(state, "a")
    assert (level(state, "a"), state.stage, state.to_move) == (5, "climbing", 1)


def test_e2_rejection():
    state = played(table(E2, turn=2), "o -++-")
    assert (state.crown, level(state, "o"), state.noes, state.to_move) == (2, OUT, (3, 2, 2, 3), 3)
    assert level(played(table(E2, turn=2), "o +++-"), "o") == OUT


def test_e3_election():
    state = played(table(E2, turn=2), "o -++- a ++++")
    assert (state.has_king, state.candidate, state.crown) == (True, 0, 3)
    assert next_round(state).to_move == 0


def test_e4_scoring():
    assert played(table(E2, turn=2), "o -++- a ++++").totals == (25, 13, 8, 21)


def test_e5_maximum():
    state = table({5: "abcd", 4: "gn", 3: "efil", 2: "mop"})
    assert played(state, "a ++++").totals[0] == 33


def test_e6_zero():
    early, late = (
        played(table(ZERO, noes=(1, 2, 2, 2), earlier=past), "a ++++")
        for past in ([], [NOTHING] * 2)
    )
    assert (early.totals[1], late.totals[1]) == (0, 33)
    assert survivors(late.castle, late.view(1).card) == 1


def test_e7_tie():
    levels = {OUT: "bcem", 5: "a", 4: "dn", 0: "g", 3: "fi", 2: "lo", 1: "p"}
    state = table(levels, noes=(2, 2, 2, 2), earlier=[(16, 20, 5, 5), (16, 21, 5, 5)])
    state = played(state, "a ++++")
    assert state.totals[:2] == (50, 50)
    assert [survivors(state.castle, state.view(seat).card) for seat in (0, 1)] == [4, 3]
    assert state.winners == (0,)
