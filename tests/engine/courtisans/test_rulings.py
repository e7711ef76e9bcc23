"""The rulings, the worked examples, and each mission on both sides of its threshold."""

from itertools import permutations

import pytest

from crownbook_engine.courtisans.arrange import position
from crownbook_engine.courtisans.model.missions import MISSIONS
from crownbook_engine.courtisans.model.moves import EliminateSpy, Spare
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, FACE_DOWN
from tests.engine.courtisans.support import (
    E2,
    E3,
    LEFT,
    MINE,
    after,
    ended,
    holds,
    kill,
    lying,
    put,
    random_game,
    read_card,
    refused,
)

FAMILIES = ("butterfly", "toad", "nightingale", "hare", "stag", "carp")
FIVE = ", ".join(FAMILIES[:5])


def test_r1_nobles_count_double_in_missions_unless_the_option_says_not():
    cards = {"below": "2 toad nobles, toad", "domains": ["carp", "carp noble"]}
    for double in (True, False):
        state = ended(double_nobles=double, **cards)
        assert holds(state, "blue-9") == holds(state, "white-6") == double
    single = ended(double_nobles=False, above="hare", below="hare noble", domains=["hare noble"])
    assert holds(single, "blue-4")
    assert single.scores()[0].total == -2


def test_r2_level_with_the_left_neighbour_fails():
    assert not holds(ended(), "white-6")
    state = ended(3, domains=["carp", "carp", "2 carp"])
    assert [holds(state, "white-6", seat) for seat in range(3)] == [False, True, False]
    assert holds(ended(3, domains=["carp"]), "white-6", seat=2)


def test_r3_neutral_is_neither_and_below_the_mat_is_one_side():
    tied = ended(above=f"{FIVE}, carp", below=f"{FIVE}, carp spy")
    assert [m.id for m in MISSIONS if holds(tied, m.id)] == ["blue-8", "blue-10"]
    assert not holds(ended(above="4 hare nobles, carp", below="4 hare"), "blue-9")
    assert holds(ended(above="4 hare nobles", below="4 hare, hare spy"), "blue-9")
    assert not holds(ended(above="carp", below=FIVE), "blue-10")


def test_r4_a_failed_mission_costs_nothing():
    assert ended(missions=["white-7 blue-1"]).scores()[0].total == 0


def test_r5_tied_leaders_share_the_win():
    assert ended(3, above="hare", domains=["hare noble", "hare", "2 hare"]).winners == (0, 2)


def test_r6_an_assassin_acts_at_once_for_its_player_and_order_changes_nothing():
    state = position(hand="hare assassin, toad, carp", above="hare", domains=["", "stag noble"])
    given = state.play(put("hare assassin", LEFT))
    assert given.to_move == 0
    assert refused(given, kill("hare assassin", LEFT)) == "COU-11"
    assert refused(given.play(Spare()), kill("stag noble", LEFT)) == "COU-11"
    parts = [
        (put("hare assassin", LEFT), kill("stag noble", LEFT)),
        (put("toad", BELOW),),
        (put("carp", MINE),),
    ]
    ends = {frozenset(after(state, *sum(order, ())).pieces) for order in permutations(parts)}
    assert len(ends) == 1
    assert after(state, *sum(parts, ())).scores()[1].total == 1


def test_r7_a_particular_spy_is_chosen():
    state = position(hand="hare assassin, toad, carp", above="stag spy, carp spy")
    state = state.play(put("hare assassin", BELOW))
    assert lying(state.play(EliminateSpy(1)), ABOVE) == ["Carp Spy"]
    assert lying(state.play(EliminateSpy(2)), ABOVE) == ["Stag Spy"]
    assert refused(state, EliminateSpy(3)) == "COU-11"
    wrong, right = (kill(f"{family} spy", ABOVE) for family in ("toad", "stag"))
    assert refused(state, wrong) == refused(state, right) == "COU-9"


def test_r8_only_its_player_remembers_a_spy():
    state = position(3, hand="hare spy, toad, carp").play(put("hare spy", LEFT))
    seen = [state.view(seat).court.pieces[0].card for seat in range(3)]
    assert seen == [read_card("hare spy"), FACE_DOWN, FACE_DOWN]


def test_r9_a_guard_protects_only_itself():
    state = position(hand="hare assassin, toad, carp", above="stag guard, stag noble")
    assert kill("stag noble", ABOVE) in state.play(put("hare assassin", ABOVE)).moves()


@pytest.mark.parametrize(("players", "turns"), [(2, 10), (3, 8), (4, 7), (5, 6)])
def test_r10_everyone_gets_the_same_number_of_turns(players, turns):
    for first in range(players):
        played = [piece.by for piece in random_game(players, first=first)[-1].pieces]
        assert [played.count(seat) for seat in range(players)] == [3 * turns] * players


def test_e1_assassin():
    state = position(hand="nightingale assassin, toad, carp", above="hare noble")
    state = after(state, put("nightingale assassin", BELOW), kill("hare noble", ABOVE))
    assert (lying(state, ABOVE), lying(state, BELOW)) == ([], ["Nightingale Assassin"])


def test_e2_status():
    tally = ended(**E2).tally()
    assert tally.weight[:2] == [[2, 4, 2, 1, 3, 2], [1, 0, 3, 3, 1, 2]]
    assert [*map(tally.status, range(6))] == [1, 1, -1, -1, 1, 0]


def test_e3_score():
    score = ended(**E2, domains=[E3], missions=["white-9 blue-4"]).scores()[0]
    assert (score.families, score.total) == ((3, 3, -3, 0, 5, 0), 11)


def test_e4_missions():
    state = ended(**E2, domains=[E3])
    held = [mission.id for mission in MISSIONS[6:] if holds(state, mission.id)]
    assert held == ["white-7", "blue-3", "blue-4", "blue-7", "blue-8"]


def test_e5_nobles_in_missions():
    assert not holds(ended(domains=["carp noble", "2 carp"]), "white-6")
    assert holds(ended(domains=["carp noble", "2 carp, carp spy"]), "white-6")
    assert holds(ended(below="2 toad nobles, toad"), "blue-9")
    assert not holds(ended(domains=["2 toad nobles"]), "white-7")


def test_e6_targets():
    domain = "stag guard, stag noble, toad spy"
    state = position(3, hand="hare assassin", to_play="rival", domains=["", domain])
    state = state.play(put("hare assassin", LEFT))
    assert state.moves() == [Spare(), kill("stag noble", LEFT), EliminateSpy(1)]
    lost = [state.play(EliminateSpy(1)).view(seat).court.pieces[2].card for seat in range(3)]
    assert lost == [FACE_DOWN, FACE_DOWN, read_card("toad spy")]


THRESHOLDS = {
    **{
        f"white-{n}": ({"domains": [name, f"2 {name}"]}, {"domains": [name, name]})
        for n, name in enumerate(FAMILIES, 1)
    },
    **{
        f"white-{n}": ({"domains": [f"{short}, carp {role}"]}, {"domains": [short, f"carp {role}"]})
        for n, role, short in [
            (7, "noble", "2 toad nobles"),
            (8, "assassin", "toad assassin"),
            (9, "guard", "3 toad guards"),
            (10, "spy", "2 toad spy"),
        ]
    },
    **{
        f"blue-{n}": ({"below": name}, {"above": name, "below": name})
        for n, name in enumerate(FAMILIES, 1)
    },
    "blue-7": ({"below": "toad, carp"}, {"below": "toad, carp", "above": "carp"}),
    "blue-8": ({"above": "toad, carp, hare"}, {"above": "toad, carp, hare, stag"}),
    "blue-9": ({"below": "4 toad, toad guard"}, {"below": "4 toad, carp"}),
    "blue-10": ({"below": f"{FIVE}, carp"}, {"below": f"{FIVE}, toad"}),
}


@pytest.mark.parametrize("mission", [mission.id for mission in MISSIONS])
def test_each_mission_just_holds_and_just_fails(mission):
    assert [holds(ended(**cards), mission) for cards in THRESHOLDS[mission]] == [True, False]
