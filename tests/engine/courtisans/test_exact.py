"""The exact odds against brute force: every arrangement of the Spies, scored by the rules."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from crownbook_engine.courtisans.analysis.odds import Sight
from crownbook_engine.courtisans.arrange import position
from crownbook_engine.courtisans.model.pieces import FACE_DOWN, ROLE, SPY
from crownbook_engine.courtisans.model.scoring import Tally
from tests.engine.courtisans.support import HARE, random_game


def arrangements(view):
    """Yield each tally that the face-down Spies could give, with its number of ways."""
    court = view.court
    down = [p.place for p in court.pieces if p.card == FACE_DOWN and not p.gone]
    known = [piece for piece in court.pieces if piece.card != FACE_DOWN]
    unseen = [card for card in court.stock if ROLE[card] == SPY]
    for cards, ways in Counter(permutations(unseen, len(down))).items():
        tally = Tally.of(known, court.players, double_nobles=court.rules.double_nobles)
        for card, place in zip(cards, down, strict=True):
            tally.add(card, place)
        yield tally, ways


def check(view):
    sight, found = Sight.of(view), list(arrangements(view))
    every = sum(ways for _, ways in found)

    def mean(figure):
        return pytest.approx(sum(figure(tally) * ways for tally, ways in found) / every)

    for family in range(6):
        chances = [mean(lambda t, f=family, s=status: t.status(f) == s) for status in (1, 0, -1)]
        assert list(sight.standing(family)) == chances
    for seat in range(view.court.players):
        assert sight.points(seat) == mean(lambda t, seat=seat: t.score(seat).total)
    totals = Counter()
    for tally, ways in found:
        totals[tally.score(view.seat, view.missions).total] += ways / every
    odds = sight.score()
    assert odds.totals == pytest.approx(dict(totals))
    assert list(odds.missions) == [
        mean(lambda t, m=m: t.holds(m, view.seat)) for m in view.missions
    ]
    return odds


CROWDED = {
    "hand": "stag, toad, carp",
    "above": "butterfly spy, 2 toad, hare, stag, carp, nightingale, nightingale spy",
    "below": "toad spy, hare spy, toad, hare guard, 2 carp nobles, nightingale, stag guard, "
    "nightingale spy",
    "domains": [
        "carp spy, hare, stag spy, butterfly spy",
        "hare spy, toad noble, hare",
        "stag spy",
    ],
    "remembered": "2 nightingale spy, 2 stag spy, butterfly spy, toad spy",
}


@pytest.mark.parametrize("number", range(1, 11))
def test_every_mission_matches_brute_force(number):
    view = position(3, missions=[f"white-{number} blue-{number}"], **CROWDED).view(0)
    assert len(check(view).totals) > 2


@pytest.mark.parametrize("players", range(2, 6))
def test_played_positions_match_brute_force(players):
    states = random_game(players, seed=players, double_nobles=bool(players % 2))
    views = [state.view(at % players) for at, state in enumerate(states) if state.stage == "play"]
    few = [view for view in views if 0 < sum(view.court.tally().unknown) <= 3]
    for view in (few[0], few[len(few) // 2], few[-1]):
        check(view)


def test_all_twelve_spies_down_match_brute_force():
    state = position(
        hand="stag, toad, carp",
        above="hare, butterfly spy, toad spy",
        below="carp, nightingale spy, hare spy",
        domains=[
            "hare, stag spy, carp spy",
            "butterfly spy, toad spy, nightingale spy, hare spy, stag spy, carp spy",
        ],
        missions=["white-4 blue-7"],
        remembered="2 butterfly spy, stag spy, nightingale spy, carp spy",
    )
    check(state.view(0))


def test_one_spy_is_one_of_the_unseen_and_memory_changes_which_those_are():
    cards = {"hand": "stag, toad, carp", "above": "hare", "below": "toad spy"}
    assert Sight.of(position(**cards).view(0)).standing(HARE) == (10 / 12, 2 / 12, 0)
    mine = position(**cards, domains=["hare spy"], remembered="hare spy")
    assert Sight.of(mine.view(0)).standing(HARE) == (10 / 11, 1 / 11, 0)
    held = position(**cards | {"hand": "2 hare spy, toad"})
    assert Sight.of(held.view(0)).standing(HARE) == (1, 0, 0)


def test_a_rivals_eliminated_spy_is_still_unseen():
    state = position(hand="stag, toad, carp", above="hare, hare spy", below="toad spy")
    pieces = tuple(p._replace(gone=at == 1) for at, p in enumerate(state.pieces))
    assert Sight.of(replace(state, pieces=pieces).view(0)).standing(HARE).neutral == 2 / 12


def test_more_spies_down_than_unseen_is_refused():
    tally = Tally(2)
    tally.add(FACE_DOWN, 0, 3)
    with pytest.raises(ValueError, match="3 Spies lie face down, but only 2"):
        Sight(tally, [2, 0, 0, 0, 0, 0])
