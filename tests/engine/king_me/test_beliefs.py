"""The fast sums and play-outs, each against a slow and obvious twin."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, permutations, product
from math import prod, sqrt
from random import Random

import pytest

from crownbook_engine import bot, win_chances
from crownbook_engine.analysis.probability import Mean
from crownbook_engine.king_me.analysis import experiments, habits
from crownbook_engine.king_me.analysis.beliefs import Beliefs, share_of_unseen
from crownbook_engine.king_me.analysis.bots import giveaway
from crownbook_engine.king_me.analysis.odds import prospect
from crownbook_engine.king_me.analysis.playouts import play_round, totals_after
from crownbook_engine.king_me.analysis.styles import CASUAL, Ballot, styles
from crownbook_engine.king_me.analysis.tempering import tempered
from crownbook_engine.king_me.arrange import played
from crownbook_engine.king_me.model.castle import OUT
from crownbook_engine.king_me.model.moves import NO, YES, Place, Raise
from tests.engine.king_me.support import E1, E2, GAME, dealt, game, table
from tests.engine.king_me.test_box import DECK

LEVEL = [(15, 15, 15, 15)] * 2


def policy(state, card):
    """The model's chance of each legal move, for the seat to move with this card."""
    castle, seat = state.castle, state.to_move
    zero = state.is_last_round and habits.seeks_zero(castle, card)
    if state.stage == "voting":
        no = habits.veto_chance(castle, card, zero) if state.noes[seat] else 0
        return {YES: 1 - no, NO: no}
    if state.stage == "placing":
        weights = {Place(*key): w for key, w in habits.placements(castle, card, zero).items()}
    else:
        climbs = habits.climbs(castle, card, zero, habits.is_guarded(state.noes, seat))
        weights = {Raise(who): w for who, w in enumerate(climbs) if w}
    assert set(weights) == set(state.moves())
    return {move: weight / sum(weights.values()) for move, weight in weights.items()}


def learnt_policy(state, card):
    style, seat = styles()[1], state.to_move
    if state.stage == "voting":
        ballot = Ballot.of(seat, state.noes, state.totals, state.round)
        no = style.vetoes(state.deck, state.castle, ballot)[state.deck.index(card)]
        return {YES: 1 - no, NO: no} if state.noes[seat] else {YES: 1}
    guarded = habits.is_guarded(state.noes, seat)
    weights = style.weigh(state.castle, card, state.is_last_round, guarded)
    moves = (Place(*key) if state.stage == "placing" else Raise(key[0]) for key in weights)
    return {
        move: w / sum(weights.values()) for move, w in zip(moves, weights.values(), strict=True)
    }


def every_deal(states, policies):
    """Weigh each card and policy of seats 1 and 2 by the chance of the moves that they made."""
    end = states[-1]
    kinds = list(product(end.view(0).table.undealt(), policies))
    likely = {(seat, kind): 1.0 for seat in (1, 2) for kind in kinds}
    for before, after in pairwise(states):
        if before.round == end.round and before.to_move in (1, 2):
            move = next(move for move in before.moves() if before.play(move) == after)
            for card, plays in kinds:
                likely[before.to_move, (card, plays)] *= plays(before, end.deck[card])[move]
    deals = {(a, b): likely[1, a] * likely[2, b] for a, b in permutations(kinds, 2) if a[0] != b[0]}
    total = sum(deals.values())
    return {deal: weight / total for deal, weight in deals.items()}


@pytest.mark.parametrize("manners", [[CASUAL], ()], ids=["casual", "either style"])
@pytest.mark.parametrize(("seed", "number", "deck"), [(1, 1, None), (2, 3, DECK), (5, 3, None)])
def test_beliefs_agree_with_listing_every_deal(seed, number, deck, manners):
    states = game(3, seed, deck=deck)
    last = max(
        at for at, s in enumerate(states) if (s.round, s.stage, s.votes) == (number, "voting", ())
    )
    state, beliefs = states[last], Beliefs(states[last].view(0), manners)
    deals = every_deal(states[: last + 1], [policy] if manners else [policy, learnt_policy])
    for seat in (1, 2):
        backing = [
            sum(p for deal, p in deals.items() if state.deck[deal[seat - 1][0]] >> who & 1)
            for who in range(13)
        ]
        assert beliefs.backing[seat] == pytest.approx(backing)
    voters = [replace(state, turn=seat) for seat in (1, 2)]
    survival = sum(
        p
        * prod(
            plays(v, state.deck[card])[YES] for v, (card, plays) in zip(voters, deal, strict=True)
        )
        for deal, p in deals.items()
    )
    assert beliefs.survival(state.castle) == pytest.approx(survival)
    if not manners:
        ends = {deal: replace(state, goals=(0, deal[0][0], deal[1][0])) for deal in deals}
        mean = sum(p * totals_after(ends[deal], state.castle)[1] for deal, p in deals.items())
        ahead = prospect(state.view(0), state.candidate)
        assert (ahead.survival, ahead.rivals[1]) == pytest.approx(
            (beliefs.forecast(state.castle), mean - state.totals[1])
        )


def test_with_no_moves_to_go_on_beliefs_are_the_share_of_unseen_cards():
    view = table(E1).view(0)
    assert [share_of_unseen(view, who) for who in (0, 4)] == [Fraction(11, 25), Fraction(12, 25)]
    view = table(E1, earlier=LEVEL).view(0)
    shares = [float(share_of_unseen(view, who)) for who in range(13)]
    assert len(view.table.undealt()) == 17
    assert list(Beliefs(view).backing.values()) == [pytest.approx(shares)] * 3


def test_deals_are_drawn_as_often_as_they_are_believed():
    state = [s for s in game(6, 1) if s.round == 2 and s.stage == "climbing"][-1]
    beliefs, rng, draws = Beliefs(state.view(2)), Random(0), 3000
    deals = [beliefs.sample(rng) for _ in range(draws)]
    assert all(len(set(deal)) == 6 and deal[2] == state.goals[2] for deal in deals)
    for seat, cards in beliefs.cards.items():
        seen = Counter(deal[seat] for deal in deals)
        assert set(seen) <= set(cards)
        assert all(abs(seen[c] - draws * p) < 2 + 5 * sqrt(draws * p) for c, p in cards.items())


@pytest.mark.parametrize(
    "state",
    [
        dealt(5),
        table(
            {OUT: "bdem", 5: "an", 4: "cf", 3: "gi", 2: "lo", 0: "p"},
            noes=(1, 2, 2, 3),
            earlier=LEVEL,
        ),
    ],
    ids=["from the deal", "near zero"],
)
def test_play_outs_agree_with_casual_bots_under_the_rules(state):
    rng = Random(0)
    slow = [experiments.casually(state, rng) for _ in range(250)]
    fast = [play_round(state, rng) for _ in range(1000)]
    pairs = [([experiments.candidates_in(end) for end in slow], [end.candidates for end in fast])]
    pairs += [
        ([end.totals[seat] for end in slow], [totals_after(state, e.castle)[seat] for e in fast])
        for seat in (0, 1)
    ]
    for one, other in (map(Mean.of, pair) for pair in pairs):
        assert abs(one.value - other.value) < 1.5 * (one.margin + other.margin)


@pytest.mark.parametrize("aims", [None, {0: True}], ids=["by the model", "for zero"])
@pytest.mark.parametrize("players", range(3, 7))
def test_a_play_out_is_legal_and_ends_as_the_rules_say(players, aims):
    rng = Random(players)
    for start in (state for state in game(players, players) if state.moves()):
        made, state = [], start
        ending = play_round(start, rng, aims, made)
        for seat, move in made:
            assert state.to_move == seat
            state = state.play(move)
        assert state.has_king
        assert state.castle == tuple(ending.castle)
        assert state.totals == tuple(totals_after(start, ending.castle))
        held = experiments.candidates_in(state) - experiments.candidates_in(start)
        assert held == ending.candidates


def test_a_face_down_no_counts_in_a_play_out():
    state = played(table(E2), "a -")
    assert {play_round(state, Random(n)).castle[0] for n in range(20)} == {OUT}


def test_a_lead_counts_for_more_as_the_rounds_run_out():
    def lead(earlier):
        return win_chances(table(E1, earlier=earlier).view(0))[0]

    assert lead([(25, 15, 15, 15), LEVEL[0]]) > lead([(25, 15, 15, 15)]) > lead(LEVEL[:1])


def test_strong_keeps_its_no_for_a_king_that_wins_and_spends_it_on_one_that_loses():
    def votes(candidate):
        levels = {OUT: "imo", 5: "abe", 4: "flp", 3: "c", 2: "dg", 1: "n"}
        state = played(table(levels, turn=1, noes=(1, 0, 0, 0), earlier=LEVEL), f"{candidate} +++")
        return {bot(GAME, "strong").choose(state.view(0), Random(n)) for n in range(3)}

    assert (votes("a"), votes("e")) == ({YES}, {NO})


def test_raising_a_stranger_gives_less_away_than_raising_a_favourite():
    view = table(E1).view(0)
    assert giveaway(view, Raise(6)) > 1 > giveaway(view, Raise(7))


def test_only_strong_rivals_who_can_leave_a_veto_to_each_other_move_the_forecast():
    state = played(table(E2, turn=1), "o")
    view, castle = state.view(0), state.castle
    casual, strong = (Beliefs(view, [manner]) for manner in styles())
    assert casual.forecast(castle) == casual.survival(castle)
    assert strong.forecast(castle) == pytest.approx(0.124 + 0.38 * strong.survival(castle))
    alone = Beliefs(replace(state, noes=(3, 3, 0, 0)).view(0))
    assert alone.forecast(castle) == alone.survival(castle)


def test_shown_chances_are_nearer_even_but_keep_their_sum_and_what_is_sure():
    own, *others = tempered([0.7, 0.2, 0.1, 0], 0)
    assert 0.25 < own < 0.7
    assert (own + sum(others), others[2]) == (pytest.approx(1), 0)
    assert tempered([0, 1, 0], 0) == tempered([0, 1, 0], 1) == [0, 1, 0]


@pytest.mark.parametrize("players", range(3, 7))
def test_tempering_keeps_an_even_share_and_the_order_of_moves(players):
    rivals, even = players - 1, [1 / players] * players
    assert tempered(even, 0) == pytest.approx(even)
    shown = [tempered([n / 100, *[(1 - n / 100) / rivals] * rivals], 0)[0] for n in range(101)]
    assert shown == sorted(set(shown))
