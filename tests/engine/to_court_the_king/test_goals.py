"""Typed goals mean what they say, and any goal is solved as the slow twin solves it."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import numpy as np
import pytest

from crownbook_engine.analysis.probability import AtLeast
from crownbook_engine.core.dice import FACES
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.analysis import questions, solver
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.questions import ask
from crownbook_engine.to_court_the_king.analysis.small_turns import solve_small
from crownbook_engine.to_court_the_king.model.costs import strength
from crownbook_engine.to_court_the_king.words.names import PRICES
from tests.engine.to_court_the_king.twin import turn_solver

RESULTS = [dice for size in (3, 5, 6) for dice in combinations_with_replacement(FACES, size)]


def most(dice):
    return max(Counter(dice).values())


def run(dice, length):
    return any(set(range(low, low + length)) <= set(dice) for low in FACES)


def house(dice):
    first, second, *_ = [*sorted(Counter(dice).values(), reverse=True), 0]
    return first >= 5 or (first >= 3 and second >= 2)


# Each key holds several ways to say one thing.
MEANINGS = {
    "4 of a kind / Four-of-a-Kind / a 4 of a kind / 4oak / 4+ of a kind / quads / set of four / "
    "four of a kind or better / at least 4 of a kind / 4 alike / not not hunter / ４ of a kind": (
        lambda d: most(d) >= 4
    ),
    "exactly 3 of a kind / a triple but not 4 of a kind": lambda d: most(d) == 3,
    "not a pair / no pair / no pairs / !farmer / ~ (pair) / all different / 0 pairs": (
        lambda d: most(d) == 1
    ),
    "two pairs / 2 pair / Two Pair.": lambda d: sum(d.count(f) // 2 for f in FACES) >= 2,
    "full house / a full-house / three of a kind and a pair / a pair and a triple": house,
    "run of 4 / four in a row / a 4-straight / straight of 4+": lambda d: run(d, 4),
    "straight / a straight? / “run of five”": lambda d: run(d, 5),
    "three 6s / 3 sixes / three 6’s / 3x6 / 3 × 6 / triple sixes / 3 or more 6s / over two 6s": (
        lambda d: d.count(6) >= 3
    ),
    "at least two sixes / a pair of 6s / double six / 2+ 6s / two 6s or more": (
        lambda d: d.count(6) >= 2
    ),
    "a 6 / a six / at least one 6 / one six / one 6": lambda d: 6 in d,
    "exactly one 6 / exactly 1 six": lambda d: d.count(6) == 1,
    "no 1s / no ones / without 1s / zero 1s / not a 1 / no 1": lambda d: 1 not in d,
    "no 1s or 2s / neither a 1 nor a 2 / only 3s, 4s, 5s and 6s": lambda d: min(d) > 2,
    "all even / all dice are even / only evens / no odd dice": lambda d: not any(f % 2 for f in d),
    "all the same": lambda d: len(set(d)) == 1,
    "an even total / sum is even": lambda d: sum(d) % 2 == 0,
    "sum 20+ / total ≥ 20 / total>=20 / TOTAL => 20 / total over 19 / a total of twenty or more / "
    "20+ total / sum is at least 20 / total\u00a0>=\t20\r\n / \ufefftotal > 19 / not total < 20": (
        lambda d: sum(d) >= 20
    ),
    "total of at most 9 / sum ≤ 9 / total 9 or less / total under 10 / total no more than nine": (
        lambda d: sum(d) <= 9
    ),
    "total = 21 / sum == 21 / total of twenty-one / total exactly 21": lambda d: sum(d) == 21,
    "total != 12 / total ≠ 12 / total is not 12": lambda d: sum(d) != 12,
    "total between 10 and 15 / sum 10-15 / total 10 to 15 / 9 < total <= 15": (
        lambda d: 10 <= sum(d) <= 15
    ),
    "3x4 or better": lambda d: strength(d) >= (3, 4),
    "4 of a kind and total >= 20 / hunter & merchant / (quads)&&[sum 20+] / hunter, merchant / "
    "total 20 or more with 4 of a kind": lambda d: most(d) >= 4 and sum(d) >= 20,
    "guard or merchant and a 1 / guard | (merchant & a 1)": (
        lambda d: most(d) >= 3 or (sum(d) >= 20 and 1 in d)
    ),
    "(guard or merchant) and no 1s / (either guard or merchant) without a 1": (
        lambda d: (most(d) >= 3 or sum(d) >= 20) and 1 not in d
    ),
    "guard, straight or pawn-broker / the Guard, straight, or il Banchiere": (
        lambda d: most(d) >= 3 or run(d, 5) or sum(d) >= 30
    ),
    "run of 7 / total < 0 / charlatan or 30 of a kind": lambda d: False,
}


@pytest.mark.parametrize(
    ("text", "meaning"),
    [(text, meaning) for texts, meaning in MEANINGS.items() for text in texts.split(" / ")],
)
def test_a_text_means_what_it_says(text, meaning):
    cost = ask(text).cost
    assert [dice for dice in RESULTS if cost.met_by(dice) != meaning(dice)] == []
    sturdy = cost.sturdy()
    for dice in filter(sturdy.met_by, RESULTS) if sturdy else ():
        assert all(meaning((*dice, face)) for face in FACES)


@pytest.mark.parametrize("card", sorted(set(PRICES) - {"charlatan", "queen"}))
def test_a_printed_cost_is_its_card(card):
    assert ask(PRICES[card]).cost == ask(card).cost


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("farmer or huntr", "no card called 'huntr'. Did you mean 'Hunter'"),
        ("4 of a knd", "understood: '4 of a knd'. Did you mean something like '4 of a kind'"),
        ("of a kind", "understood: 'of a kind'"),
        ("ful house", "something like 'full house'"),
        ("zzz", "no card called 'zzz'.*such as '4 of a kind'"),
        ("pair and three 7s or guard", "understood: 'three 7s'"),
        ("total >= 20.5", "understood: 'total >= 20.5'"),
        ("total >= -5", "understood"),
        ("total 15-10", "understood"),
        ("total at most 9 or more", "understood"),
        ("6 5", "understood: '6 5'"),
        ("6-5-2", "understood: '6-5-2'"),
        ("a run", "understood: 'a run'"),
        ("a total", "understood: 'a total'"),
        ("small straight", "understood: 'small straight'"),
        ("total >= " + "9" * 400, "understood"),
        ("print(1)", "understood"),
        ("", "missing at the end"),
        ("pair and", "missing at the end"),
        ("pair and or guard", "missing before 'or guard'"),
        ("(pair or guard", "never closed, at '.pair or guard'"),
        ("pair) or guard", "never opened, at '. or guard'"),
        ("(pair) guard", "'and' or 'or' before 'guard'"),
        ("(" * 11 + "pair" + ")" * 11, "limit is 10 deep"),
        (" or ".join(["pair"] * 21), "limit is 20"),
        ("pair " * 101, "limit is 500 characters"),
        (4, "in words or as a function, not as 4"),
    ],
)
def test_an_unreadable_goal_names_its_fault(text, message):
    with pytest.raises(ValueError, match=message) as caught:
        chance(text)
    assert "Maid" not in str(caught.value)


GOALS = {
    "4 of a kind and total >= 20": lambda d: most(d) >= 4 and sum(d) >= 20,
    "not a pair": lambda d: most(d) == 1,
    "total = 13 or 4 of a kind": lambda d: sum(d) == 13 or most(d) >= 4,
    "exactly one 6 and an odd total": lambda d: d.count(6) == 1 and sum(d) % 2,
    "two faces": lambda d: len(set(d)) == 2,
    "at random": lambda d: Random(str(d)).random() < 0.04,
}
HANDS = [
    {"cards": "farmer, guard"},
    {"cards": "astronomer, fool", "adds": [6]},
    {"cards": "merchant, queen", "extra_dice": 1, "kept": "5", "active": "613"},
    {"cards": "philosopher", "adds": "3, 3"},
]


@pytest.mark.parametrize("hand", HANDS, ids=str)
@pytest.mark.parametrize("text", GOALS)
def test_any_goal_agrees_with_the_twin(text, hand, monkeypatch):
    test = GOALS[text]
    turn = ask(test, **hand).turn
    truth = turn_solver(lambda dice: float(bool(test(dice))))(turn)
    for target in (test, *[text] * (text not in {"two faces", "at random"})):
        question = ask(target, **hand)
        goal = Goal.meeting(question.cost)
        if "astronomer" not in turn.ready:
            assert finish(solve_small(turn, goal)).value(turn) == pytest.approx(truth, abs=1e-12)
        for budget in (0, 20_000, 60_000, solver.BUDGET):
            solver.forget()
            with monkeypatch.context() as patch:
                patch.setattr(solver, "BUDGET", budget)
                found = chance(target, **hand)
            assert found <= truth + 1e-12
            assert isinstance(found, AtLeast) or found == pytest.approx(truth, abs=1e-12)
        assert type(found) is float


def test_what_was_solved_for_one_hand_does_not_mislead_another():
    text, test = "total of at most 9", lambda d: sum(d) <= 9
    twin = turn_solver(lambda dice: float(test(dice)))
    for cards in ("magician", "magician farmer", "magician bishop", "", "farmer", "bishop"):
        for target in (text, test):
            assert chance(target, cards) == pytest.approx(twin(ask(text, cards).turn), abs=1e-12)


def test_a_function_whose_answers_change_is_asked_afresh():
    least = 15

    def enough(dice):
        return np.sum(dice) >= least

    assert chance(enough) == pytest.approx(chance("laborer"))
    least = 19
    assert chance(enough) == 0


def test_a_function_sees_only_possible_results_and_its_error_names_the_dice():
    seen = []
    chance(seen.append, "guard", kept="64")
    assert {(len(dice), {4, 6} <= set(dice)) for dice in seen} == {(3, True), (4, True)}
    with pytest.raises(IndexError) as caught:
        chance(lambda dice: dice[3])
    assert "(1, 1, 1)" in caught.value.__notes__[0]


def test_made_up_cards_and_dice_work_as_the_real_ones_do():
    real = chance("knight", "general, guard, bishop")
    assert chance("knight", extra_dice=np.int64(2), adds=(6, 2)) == pytest.approx(real)
    assert chance("three 6s", adds="666") == 1


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"extra_dice": -1}, "from 0, not -1"),
        ({"extra_dice": True}, "not True"),
        ({"extra_dice": 17, "adds": 1}, "limit is 20"),
        ({"adds": [7]}, "not 7"),
        ({"adds": "7x1"}, "limit is 6"),
        ({"extra_dice": 1, "active": "123"}, "4 dice in play"),
    ],
)
def test_a_bad_made_up_hand_names_its_cause(question, message):
    with pytest.raises(ValueError, match=message):
        chance("pair", **question)


@pytest.mark.parametrize("hand", HANDS, ids=str)
def test_the_spreads_follow_the_play_that_earns_the_chance(hand):
    for text, spread, holds in [
        ("total 17-19", "totals", lambda total: 17 <= total <= 19),
        ("4 of a kind", "groups", lambda group: group.size >= 4),
    ]:
        question = ask(text, **hand)
        spreads = finish(question.spreads())
        met = sum(p.value for key, p in getattr(spreads, spread).items() if holds(key))
        assert met == pytest.approx(finish(question.chance()).value, abs=1e-9)
        for each in spreads:
            assert sum(p.value for p in each.values()) == pytest.approx(1)
            assert {p.kind for p in each.values()} == {"exact"}


def test_trials_and_estimates_fit_the_exact_spreads(monkeypatch):
    question, rng = ask("a triple and no 1s", "farmer, fool"), Random(0)
    exact, value = finish(question.spreads()), finish(question.chance()).value
    trials = [finish(question.trial(rng)) for _ in range(1000)]
    assert all(met == (most(dice) >= 3 and 1 not in dice) for dice, met in trials)
    assert sum(trial.met for trial in trials) / 1000 == pytest.approx(value, abs=0.06)
    monkeypatch.setattr(questions, "STEPS", 100)
    for total, figure in finish(question.spreads()).totals.items():
        assert figure.kind == "estimate"
        assert figure.value == pytest.approx(exact.totals[total].value, abs=0.07)
