"""Remembered plans, early stops and dropped work never change an answer."""

from itertools import islice, zip_longest
from random import Random

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.solver import forget, solve
from crownbook_engine.to_court_the_king.model.pieces import CARDS, in_order, usable
from tests.engine.to_court_the_king.support import start, wander

MIDDLE = "farmer, general, guard, hunter, astronomer, magician"
KING = Goal.meeting(CARDS["king"].cost)
# The plain solver's answer, which takes it minutes. benchmarks/solver.py works it out again.
MIDDLE_KING = pytest.approx(0.8438151055098752, abs=1e-12)


def cold(turn, goal):
    forget()
    return finish(solve(turn, goal, every_move=True)).value.real


def test_the_middle_hand():
    solution = finish(solve(start(MIDDLE), KING))
    assert (solution.value, solution.exact) == (MIDDLE_KING, True)


def test_the_late_hand_spends_the_laborer_before_the_first_roll():
    turn = start(f"{MIDDLE}, laborer, serving maid")
    ranked = finish(solve(turn, KING, every_move=True)).plan.rank(turn)
    best, _ = max(ranked, key=lambda pair: pair[1])
    assert str(best) == "Use the Laborer to add a die to the roll"


def test_later_positions_are_look_ups():
    finish(solve(start(MIDDLE), KING, every_move=True))
    for turn in wander(start(MIDDLE), Random(0)):
        assert list(solve(turn, KING, every_move=True)) == []


def test_a_certain_goal_stops_early():
    turn = start(f"{MIDDLE}, laborer, serving maid")
    solution = finish(solve(turn, Goal.meeting(CARDS["guard"].cost)))
    assert (solution.value, solution.exact) == (1, True)
    assert len(solution.plan.cards) < len(turn.ready)


def test_an_impossible_goal_is_exactly_nil():
    solution = finish(solve(start("guard, magician, fool"), KING, budget=0))
    assert (solution.value, solution.exact) == (0, True)


@pytest.mark.parametrize("card", ["serving_maid", "merchant", "hunter", "bishop"])
def test_other_hands_plans_never_mislead(card):
    rng, goal, questions = Random(card), Goal.meeting(CARDS[card].cost), []
    for _ in range(12):
        hand = in_order(["farmer", *rng.sample(usable(tuple(CARDS)), rng.randint(1, 4))])
        questions += islice(wander(start(hand), rng), 0, None, 3)
    expected = [cold(turn, goal) for turn in questions]
    forget()
    solutions = [finish(solve(turn, goal)) for turn in questions]
    assert all(solution.exact for solution in solutions)
    assert [solution.value for solution in solutions] == pytest.approx(expected, abs=1e-11)


def test_work_dropped_at_any_pause_does_no_harm():
    pauses = len(list(solve(start(MIDDLE), KING)))
    later = list(wander(start(MIDDLE), Random(3)))[3]
    expected = cold(later, KING)
    for pause in range(1, pauses, 13):
        forget()
        work = solve(start(MIDDLE), KING)
        assert len(list(islice(work, pause))) == pause
        work.close()
        assert finish(solve(later, KING)).value == pytest.approx(expected, abs=1e-12)
        assert finish(solve(start(MIDDLE), KING)).value == MIDDLE_KING


def test_dropped_work_is_taken_up_again():
    pauses = len(list(solve(start(MIDDLE), KING, every_move=True)))
    forget()
    list(islice(solve(start(MIDDLE), KING, every_move=True), pauses - 5))
    assert len(list(solve(start(MIDDLE), KING, every_move=True))) < pauses / 2


def test_two_questions_can_take_turns():
    found = []

    def ask(head_start):
        yield from [None] * head_start
        found.append((yield from solve(start(MIDDLE), KING)).value)

    list(zip_longest(ask(0), ask(30)))
    assert found == [MIDDLE_KING, MIDDLE_KING]
