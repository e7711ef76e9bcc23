"""Past its budget, the solver gives a labelled lower bound, and a plan that really earns it."""

from functools import cache
from random import Random

import pytest

from crownbook_engine.core.dice import outcomes, roll
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.odds import plainest_best
from crownbook_engine.to_court_the_king.analysis.solver import forget, solve
from crownbook_engine.to_court_the_king.model.moves import Rolled
from crownbook_engine.to_court_the_king.model.pieces import CARDS, FOR_SALE
from crownbook_engine.to_court_the_king.model.turn import Turn
from tests.engine.to_court_the_king.support import EVERY_CARD, MOST_DICE, start, wander

HAND = "farmer, fool, laborer, guard, astronomer, magician, queen"
GOALS = {
    **{card: Goal.meeting(CARDS[card].cost) for card in ("serving_maid", "pawn_broker", "general")},
    "best of": Goal.best_of(
        {CARDS["philosopher"].cost: 0.5, CARDS["bishop"].cost: 0.3, CARDS["king"].cost: 0.9}
    ),
}


def follow(plan):
    return lambda turn: plainest_best(turn, plan.rank(turn))


@pytest.mark.parametrize("goal", GOALS.values(), ids=GOALS)
def test_a_bound_is_labelled_and_never_above_the_truth(goal):
    rng, turn, labels = Random(0), start(HAND), set()
    truth = finish(solve(turn, goal, every_move=True)).plan
    assert truth.covers(turn)
    for budget in (0, 20_000, 60_000, 200_000, 600_000):
        forget()
        solution = finish(solve(turn, goal, budget))
        labels.add(solution.exact)
        assert solution.plan.tables.filled <= max(8 * budget, 1000)
        if solution.exact:
            assert solution.value == pytest.approx(truth.value(turn), abs=1e-11)
        for choose in (None, None, None, follow(solution.plan)):
            for now in wander(turn, rng, choose):
                assert solution.plan.value(now).real <= truth.value(now).real + 1e-12, now
    assert False in labels


@pytest.mark.parametrize("budget", [0, 25_000, 50_000, 70_000])
@pytest.mark.parametrize("card", ["serving_maid", "hunter", "merchant"])
def test_following_the_plan_earns_at_least_its_bound(card, budget):
    goal, turn = Goal.meeting(CARDS[card].cost), start("laborer, guard, astronomer, noblewoman")
    solution = finish(solve(turn, goal, budget))
    choose = follow(solution.plan)

    @cache
    def earned(now):
        if now.stage == "finished":
            return goal.payoff(now.kept)
        if now.stage == "rolling":
            return sum(float(p) * earned(now.after(Rolled(dice))) for dice, p in outcomes(now.cup))
        return earned(now.after(choose(now)))

    assert earned(turn) >= solution.value.real - 1e-12


def test_a_bound_is_not_remembered_as_exact():
    turn, goal = start(HAND), GOALS["general"]
    bound, again = (finish(solve(turn, goal, 60_000)) for _ in range(2))
    assert (bound.exact, again.exact) == (False, False)
    assert 0 < bound.value.real < finish(solve(turn, goal)).value.real


@pytest.mark.parametrize(
    "card", [*FOR_SALE[1:3], *(pytest.param(card, marks=pytest.mark.slow) for card in FOR_SALE[3:])]
)
def test_the_owner_of_every_card_plays_sensibly_to_the_end(card):
    rng, goal = Random(card), Goal.meeting(CARDS[card].cost)
    changers = tuple(card for card in MOST_DICE if CARDS[card].changes)
    all_active = Turn("choosing", changers, active=roll(18, rng))
    for turn in (start(EVERY_CARD), all_active):
        forget()
        solution = finish(solve(turn, goal, budget=2_000_000))
        assert solution.plan.tables.filled <= 16_000_000
        *_, end = wander(turn, rng, follow(solution.plan))
        if card in {"serving_maid", "philosopher"} and turn is all_active:
            assert len(end.kept) == 18
        else:
            assert solution.value.real > 0.9
            assert goal.payoff(end.kept) == 1


def test_a_plan_made_for_fewer_dice_does_not_throw_away_a_sure_thing():
    goal = Goal.meeting(CARDS["guard"].cost)
    plan = finish(solve(start("farmer, alchemist, queen"), goal, every_move=True)).plan
    turn = Turn("choosing", ("alchemist", "queen"), active=(6, 6), kept=(2, 4, 4, 6))
    assert plan.value(turn) == max(value for _, value in plan.rank(turn)) == 1


@pytest.mark.parametrize("cards", ["magician guard", "fool astronomer", "merchant queen"])
def test_some_move_always_holds_a_plans_value_in_a_larger_hand(cards):
    rng = Random(cards)
    for target in ("hunter", "pawn_broker", "magician"):
        goal = Goal.meeting(CARDS[target].cost)
        plan = finish(solve(start(f"general {cards}"), goal, every_move=True)).plan
        for more in ("general farmer charlatan hunter", "laborer knight bishop"):
            for _ in range(8):
                for turn in wander(start(f"{more} {cards}"), rng):
                    if turn.moves():
                        best = max(value for _, value in plan.rank(turn))
                        assert best >= plan.value(turn).real - 1e-12, turn


def test_a_plan_never_ignores_a_die_that_could_spoil_the_result():
    plan = finish(solve(start(""), GOALS["serving_maid"])).plan
    assert plan.value(Turn("choosing", (), active=(2,), kept=(1, 3, 5))) == 0
    assert plan.value(Turn("choosing", (), active=(1, 2), kept=(3, 5))) == 0
