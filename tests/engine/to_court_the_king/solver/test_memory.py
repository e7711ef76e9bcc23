"""Thin tables and narrow blocks save memory, and never change an answer."""

import tracemalloc
from itertools import combinations, islice, zip_longest
from random import Random

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.analysis.adviser import rank_moves
from crownbook_engine.to_court_the_king.analysis.experiments import trials
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.solver import forget, layers, search, solve
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from tests.engine.to_court_the_king.support import alone, grandest_card, start, wander

HAND = "farmer, fool, guard, astronomer, serving maid, queen"
GOAL = grandest_card(alone("farmer, guard"))


def squeeze(monkeypatch):
    forget()
    monkeypatch.setattr(search, "_WHOLE", 2000)
    monkeypatch.setattr(search, "_GROWING", 20_000)
    monkeypatch.setattr(search, "_MEMORY", 200_000)
    monkeypatch.setattr(layers, "_BLOCK", 1)


@pytest.mark.parametrize("hand", [HAND, "general, merchant, astronomer, alchemist, nobleman"])
def test_thin_tables_give_the_same_advice(monkeypatch, hand):
    rng = Random(1)
    turns = [now for _ in range(2) for now in wander(start(hand), rng) if now.moves()]

    def advice():
        found = [finish(rank_moves(turn, GOAL, "", lines=3)) for turn in turns]
        assert all(each.exact for each in found)
        options = [option for each in found for option in (*each.options, *each.alternatives)]
        return [option.line for option in options], [option.value for option in options]

    lines, values = advice()
    squeeze(monkeypatch)
    assert finish(solve(turns[0], GOAL, every_move=True)).plan.tables.is_thin
    assert advice() == (lines, pytest.approx(values, abs=1e-12))


@pytest.mark.parametrize("budget", [100_000, 400_000, search.BUDGET])
@pytest.mark.parametrize("card", ["guard", "knight", "general"])
def test_thin_tables_give_the_same_chances_and_bounds(monkeypatch, card, budget):
    goal = Goal.meeting(CARDS[card].cost)
    whole = finish(solve(start(HAND), goal, budget))
    squeeze(monkeypatch)
    thin = finish(solve(start(HAND), goal, budget))
    assert (thin.value, thin.exact) == (pytest.approx(whole.value, abs=1e-12), whole.exact)


def test_a_thin_bound_still_ranks_whole_lines(monkeypatch):
    squeeze(monkeypatch)
    monkeypatch.setattr("crownbook_engine.to_court_the_king.analysis.solver.BUDGET", 200_000)
    turn = next(now for now in wander(start(HAND), Random(0), lambda t: t.moves()[0]) if now.active)
    advice = finish(rank_moves(turn, GOAL, "", lines=6))
    assert not advice.exact
    assert 0 < max(option.value for option in advice.alternatives) <= advice.best.value + 1e-12


def test_thin_work_can_be_dropped_or_shared(monkeypatch):
    expected, found = finish(solve(start(HAND), GOAL, every_move=True)).value, []
    squeeze(monkeypatch)
    pauses = len(list(solve(start(HAND), GOAL, every_move=True)))

    def ask(head_start):
        yield from [None] * head_start
        found.append((yield from solve(start(HAND), GOAL, every_move=True)).value)

    forget()
    list(islice(solve(start(HAND), GOAL, every_move=True), pauses // 2))
    assert len(list(zip_longest(ask(0), ask(7)))) < pauses * 0.7
    assert found == pytest.approx([expected] * 2, abs=1e-12)


def test_trials_play_to_the_end_after_a_thin_answer(monkeypatch):
    expected = finish(trials(start(HAND), GOAL, 20, Random(0)))
    squeeze(monkeypatch)
    finish(solve(start(HAND), GOAL, every_move=True))
    assert finish(trials(start(HAND), GOAL, 20, Random(0))) == expected


def test_a_large_question_needs_a_fraction_of_what_it_fills():
    turn = start("farmer, general, laborer, guard, hunter, astronomer, magician, noblewoman, fool")
    tracemalloc.start()
    try:
        solution = finish(solve(turn, Goal.meeting(CARDS["king"].cost), every_move=True))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert solution.plan.covers(turn)
    assert peak < solution.plan.tables.filled / 2


def test_memory_stays_bounded_as_hands_change(monkeypatch):
    monkeypatch.setattr(search, "_MEMORY", 300_000)
    changers = [card for card in CARDS if CARDS[card].changes and card not in {"fool", "merchant"}]
    goal = Goal.meeting(CARDS["general"].cost)
    for cards in combinations(changers, 3):
        finish(solve(start(["farmer", "general", *cards]), goal, every_move=True))
        assert 0 < sum(plan.tables.bytes for plan in search._plans) < 1_000_000
