from random import Random
from statistics import fmean

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.analysis.experiments import trials
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.odds import cost_chance
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from tests.engine.to_court_the_king.support import start


@pytest.mark.parametrize(
    ("cards", "target"),
    [
        ("laborer", "merchant"),
        ("farmer, general, guard, fool, astronomer", "king"),
        ("farmer, general, guard, hunter, laborer, astronomer, magician", "guard"),
    ],
)
def test_trials_close_in_on_the_exact_chance(cards, target):
    turn, cost, number = start(cards), CARDS[target].cost, 1000
    exact = finish(cost_chance(turn, cost)).value
    payoffs = finish(trials(turn, Goal.meeting(cost), number, Random(0)))
    assert len(payoffs) == number
    assert abs(fmean(payoffs) - exact) <= 3.5 * (exact * (1 - exact) / number) ** 0.5
