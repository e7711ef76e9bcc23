"""Each exact figure against a slow count through the rules themselves."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from crownbook_engine import CHANCE
from crownbook_engine.crypt.analysis import experiments
from crownbook_engine.crypt.analysis.odds import (
    adds,
    exhaustion,
    keep_chances,
    mean,
    stakes,
    value_odds,
    worth,
)
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.cards import SETUPS
from crownbook_engine.crypt.model.claims import closed
from crownbook_engine.crypt.model.moves import Place, Reroll
from crownbook_engine.crypt.model.scoring import scores
from tests.engine.crypt.support import claim, play, roll


def spent_after(state):
    """Give the chance of each number of exhausted dice, rerolling the lowest effort first."""
    if state.stage == "deal":
        return Counter({state.seats[0].spent: Fraction(1)})
    if state.to_move is not CHANCE:
        return spent_after(state.play(Reroll(min(state.failed))))
    spread = Counter()
    for outcome, chance in state.chances():
        spread.update({n: p * chance for n, p in spent_after(state.play(outcome)).items()})
    return spread


@pytest.mark.parametrize(
    ("idols", "held", "bid"),
    [("", (0, 1, 5), (2, 3)), ("I1", (0, 1, 6), (2, 2)), ("I1 I2* I4", (0, 1, 6), (1, 4))],
)
def test_exhaustion_matches_every_roll_of_the_rules(idols, held, bid):
    state = position("J3 T2 r4", (idols, ""), turn=2, bids={1: held})
    move = Place(0, *bid)
    assert exhaustion(*stakes(state.view(0), [move])) == spent_after(state.play(move))


def test_the_three_ways_to_bid_six():
    ways = [exhaustion(efforts) for efforts in [(6,), (3, 3), (2, 2, 2)]]
    assert [way[0] for way in ways] == [Fraction(1, 6), Fraction(4, 9), Fraction(125, 216)]
    assert list(map(mean, ways)) == [Fraction(5, 6), Fraction(2, 3), Fraction(1, 2)]


def test_an_idol_being_claimed_counts_but_only_on_side_a():
    bid = [Place(0, 1, 4)]
    assert stakes(position("I3 T2 r4").view(0), bid) == ((4,), 1)
    assert stakes(position("I3 T2 r4", collectors="B").view(0), bid) == ((4,), 0)


def test_a_face_down_value_depends_on_what_this_seat_has_seen():
    state = position("R1 T2 r4", ("r2", "r3"))
    views = [state.view(seat) for seat in (0, 1)]
    half = Fraction(1, 2)
    assert [list(value_odds(view, view.table.row[2].card).values()) for view in views] == [
        [0, 0, half, half],
        [0, half, 0, half],
    ]


@pytest.mark.parametrize("sides", "AB")
def test_the_worth_of_several_cards_is_the_mean_score_over_every_fitting_deal(sides):
    start = position("M3 M1 t2", ("J1 J2 T1 I1", "t3 p4"), collectors=sides, spent=[1])
    view, rng, totals = start.view(0), Random(0), {}
    for state in (view.redeal(rng) for _ in range(100)):
        mine, theirs = (seat.cards for seat in state.seats)
        hands = (*mine, *(slot.card for slot in state.row)), theirs
        totals[state.row[2].card, theirs[0]] = scores(start.sides, hands, [2, 3])[0].total
    assert len(totals) == 6
    assert worth(view, [slot.card for slot in view.table.row]) == Fraction(sum(totals.values()), 6)


def test_redeals_are_uniform_over_what_fits():
    view, rng = position("R1 T2 r4", ("", "r3")).view(0), Random(0)
    deals = [view.redeal(rng) for _ in range(600)]
    pairs = Counter((s.row[2].card.value, s.seats[1].cards[0].value) for s in deals)
    assert len(pairs) == 6
    assert all(65 < count < 135 for count in pairs.values())


@pytest.mark.parametrize("sides", "AB")
@pytest.mark.parametrize("hidden", ["t1", "m2", "j2", "i2", "p4", "r4"])
def test_what_a_card_adds_is_the_change_in_score_over_every_fitting_deal(sides, hidden):
    hands = ("T2 M1 J3 I1 P1* P2* R1 R2 R3", "t3 i4")
    hands = hands if sides == "B" else (hands[0].replace("*", ""), hands[1])
    view = position(f"J4 P3 {hidden}", hands, collectors=sides, turn=2).view(0)
    kind, rng, spread = view.table.row[2].card.kind, Random(0), {}
    for state in (view.redeal(rng) for _ in range(40)):
        dealt = state.row[2].card, *(card for card in state.seats[1].cards if card.kind == kind)
        spread[dealt] = state.play(Place(2, 1, 1)).scores()[0].total - state.scores()[0].total
    expected = {n: Fraction(count, len(spread)) for n, count in Counter(spread.values()).items()}
    assert adds(view, view.table.row[2].card) == expected


@pytest.mark.parametrize(
    ("ghost", "bids"),
    [
        (None, [(0, 1, 5), (1, 1, 4), (2, 1, 2)]),
        (None, [(1, 2, 3)]),
        ((2, 2, 3), [(0, 1, 5), (2, 1, 1)]),
        ((1, 2, 3), [(0, 1, 4), (1, 1, 3), (2, 1, 6)]),
    ],
)
def test_the_chance_of_keeping_a_card_matches_every_roll_of_the_ghost(ghost, bids):
    state = position("J3 r4 T2", ("",))
    if ghost:
        state = play(position("J3 r4 T2", ("",), round=2, stage="ghost"), roll(*ghost))
    moves, after = [Place(*bid) for bid in bids], claim(state, *bids)
    kept = dict.fromkeys((bid.slot for bid in moves), 0)
    for outcome, chance in after.chances():
        row = [e for e in after.events(outcome) if e.kind in {"bid", "aside"}][-1].position.row
        for slot in kept:
            kept[slot] += chance * any(s.card == state.row[slot].card and s.seat == 0 for s in row)
    assert keep_chances(state.view(0), moves) == kept


def test_a_claim_is_closed_exactly_when_the_rules_would_let_it_go_on():
    state = position("J3 T2 r4", leader=1, turn=1, bids={1: (1, 1, 6), 2: (1, 2, 6)})
    for dice, effort in product((1, 2, 3), (1, 6)):
        assert play(state, *closed(state, (Place(0, dice, effort),))).to_move == 1


@pytest.mark.parametrize("seen", [0, 2, 21, 23])
def test_the_pools_of_the_counting_lab_match_every_way_to_see_some_cards(seen):
    deck, pools = SETUPS[2].deck, Counter()
    for hidden in deck[:4]:
        rest = [card for card in deck if card != hidden]
        for shown in combinations(rest, seen):
            pools[tuple(card[1] for card in deck[:4] if card not in shown)] += 1
    assert experiments.unseen_pools(2, seen) == {
        p: Fraction(n, pools.total()) for p, n in pools.items()
    }
