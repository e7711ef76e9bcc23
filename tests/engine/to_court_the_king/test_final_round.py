"""The final round. Marks and hands are small where the plain solver has to keep up."""

from random import Random

import pytest

from crownbook_engine import CHANCE
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.analysis import final_round, solver
from crownbook_engine.to_court_the_king.analysis.evaluator import EVALUATOR
from crownbook_engine.to_court_the_king.analysis.final_round import (
    PastBudget,
    exact_chances,
    winning_goal,
)
from crownbook_engine.to_court_the_king.analysis.odds import plainest_best
from crownbook_engine.to_court_the_king.arrange import position
from tests.engine.conformance import play_out, spread
from tests.engine.to_court_the_king.support import RIVAL_WITH_QUEEN, SEVEN_DICE, contest
from tests.engine.to_court_the_king.twin import final_round_chances


class Winner:
    """Plays the solver's best move for the win."""

    def choose(self, view, rng):
        turn = view.state.turn
        plan = finish(solver.solve(turn, finish(winning_goal(view.state)), every_move=True)).plan
        return plainest_best(turn, plan.rank(turn))


SMALL = {
    "two players": contest("fool", "queen", mark=(3, 2)),
    "three players": contest("", "astronomer", "queen", mark=(3, 3)),
    "an earlier holder": contest("", "", "", "queen", mark=(3, 4), king=0),
    "a skipped player": contest("farmer", "", "queen", mark=(3, 6)),
}


@pytest.mark.parametrize("start", SMALL.values(), ids=SMALL)
def test_chances_equal_the_plain_solvers(start):
    rng = Random(0)
    for _ in range(6):
        state = start
        while True:
            chances = finish(exact_chances(state))
            assert chances == pytest.approx(final_round_chances(state), abs=1e-12), state
            assert sum(chances) == pytest.approx(1, abs=1e-12)
            if state.over:
                break
            if state.to_move is not CHANCE:
                state = state.play(rng.choice(state.moves()))
            else:  # Loaded dice take the King often enough to reach the later turns.
                state = state.play(
                    state.chances()[-1][0] if rng.random() < 0.4 else state.sample(rng)
                )


def test_chances_agree_with_simulation():
    start = contest("farmer, guard", "farmer, hunter", "farmer, queen", mark=(3, 1))
    chances, rng, games = finish(exact_chances(start)), Random(0), 600
    winners = [play_out(start, Winner(), rng)[-1].winners[0] for _ in range(games)]
    for seat, chance in enumerate(chances):
        assert chance > 0.1
        spread_of_share = (chance * (1 - chance) / games) ** 0.5
        assert winners.count(seat) / games == pytest.approx(chance, abs=3.5 * spread_of_share)


def test_a_player_sure_to_lose_still_goes_for_the_stronger_result():
    start = contest("", "general, magician, queen", mark=(2, 1))
    goal = finish(winning_goal(start))
    assert finish(exact_chances(start))[0] < 0.01
    assert 0 == goal.payoff((1, 1, 2)) < goal.payoff((2, 2, 3)) < goal.payoff((3, 3, 4)) < 1e-20


def real_contest():
    hands = [f"{SEVEN_DICE}, guard, magician", RIVAL_WITH_QUEEN]
    return position(hands, king=1, mark=(7, 2), final=True)


def test_a_real_final_round_is_exact_throughout():
    for state in spread(play_out(real_contest(), Winner(), Random(1)), 6):
        chances = finish(EVALUATOR.refined(state.view(0))).probabilities()
        assert {chance.kind for chance in chances} == {"exact"}
        assert sum(chance.value for chance in chances) == pytest.approx(1, abs=1e-12)
    assert [chance.value for chance in chances] == [seat in state.winners for seat in (0, 1)]


def test_a_queen_without_the_dice_cannot_win_him_back():
    state = contest("", "general", "queen", mark=(5, 1), king=0)
    holder, challenger, queen = finish(exact_chances(state))
    assert (holder + challenger, queen) == (pytest.approx(1), 0)
    assert challenger > 0


@pytest.mark.parametrize("limit", ["turn", "round"])
def test_past_the_budget_there_is_a_labelled_estimate(monkeypatch, limit):
    if limit == "turn":
        monkeypatch.setattr(solver, "BUDGET", 1000)
    else:
        monkeypatch.setattr(final_round, "ROUND_BUDGET", 1000)
    with pytest.raises(PastBudget):
        finish(exact_chances(real_contest()))
    chances = finish(EVALUATOR.refined(real_contest().view(0))).probabilities()
    assert [chance.kind for chance in chances] == ["estimate", "estimate"]
    assert sum(chance.value for chance in chances) == pytest.approx(1)
    assert all(chance.low < chance.value < chance.high for chance in chances)


def test_the_estimate_that_comes_at_once_is_near_the_exact_figure():
    view = real_contest().view(0)
    quick, exact = finish(EVALUATOR.chances(view)), finish(EVALUATOR.refined(view))
    assert (quick.exact, exact.exact) == (False, True)
    assert quick.seats == pytest.approx(exact.seats, abs=0.06)
