"""The fast solver equals plain recursion over the rules, for every move on the way."""

from random import Random

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.solver import forget, solve
from crownbook_engine.to_court_the_king.model.costs import Groups, Reaches, Strength, Total
from crownbook_engine.to_court_the_king.model.pieces import CARDS, FOR_SALE, in_order, usable
from crownbook_engine.to_court_the_king.model.turn import Turn
from tests.engine.to_court_the_king.support import start, wander
from tests.engine.to_court_the_king.twin import turn_solver


def ladder(size):
    """Pay more for each stronger group, so that hardly two results are worth the same."""
    marks = [Strength(n, face) for n in range(2, size + 1) for face in range(1, 7)]
    return Goal(tuple((Reaches(mark), (n / len(marks)) ** 3) for n, mark in enumerate(marks, 1)))


def prizes(**values):
    return Goal.best_of({CARDS[card].cost: value for card, value in values.items()})


MIXED = Goal.best_of(
    {
        Groups(1, 2): 0.05,
        CARDS["philosopher"].cost: 0.1,
        CARDS["serving_maid"].cost: 0.2,
        Total(15): 0.3,
        Reaches(Strength(3, 1)): 0.4,
        Reaches(Strength(3, 4)): 0.6,
        Groups(1, 4): 1.0,
    }
)


def assert_equals_twin(turn, goal, walks=12):
    """Compare each position of some random turns: from the first plan, then solved afresh."""
    truth = turn_solver(lambda result: goal.payoff(result).real)
    plan = finish(solve(turn, goal, every_move=True)).plan
    rng = Random(0)
    seen = list(dict.fromkeys(now for _ in range(walks) for now in wander(turn, rng)))
    for now in seen:
        expected = [truth(now), *(truth(now.after(move)) for move in now.moves())]
        found = [plan.value(now), *(value for _, value in plan.rank(now))]
        assert found == pytest.approx(expected, abs=1e-12), now
    for cold in (False, True):
        for now in rng.sample(seen, min(len(seen), 8)):
            if cold:
                forget()
            solution = finish(solve(now, goal))
            assert solution.exact
            assert solution.value == pytest.approx(truth(now), abs=1e-12), now


@pytest.mark.parametrize("card", usable(tuple(CARDS)))
def test_each_ability(card):
    assert_equals_twin(Turn("opening", (card,), 3 if CARDS[card].adds else 4), MIXED)


@pytest.mark.parametrize(
    "cards",
    [
        "fool astronomer",
        "astronomer merchant",
        "fool merchant",
        "fool astronomer merchant",
        "astronomer philosopher alchemist",
        "noblewoman nobleman serving_maid",
        "fool serving_maid magician",
        "astronomer queen",
        "merchant guard",
        "fool laborer astronomer",
        "laborer bishop nobleman",
    ],
)
@pytest.mark.parametrize("goal", [MIXED, ladder(4)], ids=["mixed", "ladder"])
def test_abilities_together(cards, goal):
    ready = in_order(cards.split())
    adds = sum(bool(CARDS[card].adds) for card in ready)
    dice = 3 if len(ready) == 2 or not adds else 4 - adds
    assert_equals_twin(Turn("opening", ready, dice), goal)


@pytest.mark.parametrize(
    ("card", "kept"),
    [
        *((card, ()) for card in FOR_SALE if CARDS[card].tier < 3),
        ("noblewoman", (2, 3)),
        ("pawn_broker", (4, 5, 6)),
        ("knight", (2, 5)),
        ("magician", (2, 4)),
        ("alchemist", (1, 1, 4, 5)),
        ("bishop", (1, 2, 2)),
        ("nobleman", (1, 3, 3)),
        ("general", (2, 4, 4, 4)),
        ("king", (1, 5, 5, 5, 5)),
    ],
)
def test_each_cost(card, kept):
    turn = Turn("opening", ("laborer", "astronomer"), 3, kept=kept)
    goal = Goal.meeting(CARDS[card].cost)
    assert finish(solve(turn, goal)).value.real > 0
    assert_equals_twin(turn, goal, walks=6)


@pytest.mark.parametrize("card", ["noblewoman", "nobleman", "alchemist", "merchant"])
def test_many_dice_changed_at_once(card):
    turn = Turn("choosing", (card,), active=(1, 2, 2, 2, 2), kept=(4, 4))
    assert_equals_twin(turn, ladder(7), walks=3)


@pytest.mark.parametrize(
    "goal",
    [
        Goal.any_of(["hunter", "merchant", "philosopher"]),
        prizes(fool=0.08, farmer=0.28, guard=0.28, astronomer=0.24, hunter=0.31),
        Goal(((Groups(1, 2), 0.9), (Groups(1, 3), 0.1)), floor=0.5),
        Goal(()),
    ],
    ids=["any of", "tied prizes", "more is worse", "nothing"],
)
def test_other_payoffs(goal):
    assert_equals_twin(start("fool, guard"), goal)


def test_an_imaginary_part_rides_along_under_the_real_parts_play():
    goal = Goal(((Groups(1, 3), 1 + 0.25j),), floor=1j)
    value = finish(solve(start(""), goal)).value
    assert value == pytest.approx(269 / 1944 * (1 + 0.25j) + (1 - 269 / 1944) * 1j, abs=1e-14)
