"""The search, on High Card, whose true values are plain: card n beats n - 1 of the three others."""

from random import Random
from statistics import fmean

import pytest

from crownbook_engine.analysis.probability import Mean
from crownbook_engine.analysis.search import Line
from crownbook_engine.core.work import finish
from tests.sixth_game.engine.analysis.adviser import HighCardAdviser
from tests.sixth_game.engine.analysis.evaluator import HighCardEvaluator
from tests.sixth_game.engine.game import GAME
from tests.sixth_game.engine.model.moves import Choose
from tests.sixth_game.engine.model.state import HighCardState

STAND, SWAP = Choose(False), Choose(True)


def holding(card):
    return HighCardState(0, (card, *(other for other in (1, 2, 3, 4) if other != card))).view(0)


@pytest.mark.parametrize(("card", "best"), [(1, SWAP), (4, STAND)])
def test_the_bot_and_the_coach_find_the_best_move(card, best):
    view = holding(card)
    assert GAME.bots["strong"].choose(view, Random(0)) == best
    advice = finish(GAME.adviser.advise(view))
    assert advice.best.move == best
    assert advice == finish(GAME.adviser.advise(view))
    assert advice.figure(advice.best.value).startswith("≈")


@pytest.mark.parametrize("card", [1, 2, 3, 4])
def test_the_advice_and_the_bar_have_the_true_values(card):
    advice = finish(GAME.adviser.advise(holding(card)))
    truths = {SWAP: 1 / 2, STAND: (card - 1) / 3}
    assert {option.move: option.value for option in advice.options} == pytest.approx(truths)
    assert finish(GAME.evaluator.chances(holding(card))).seats[0] == advice.best.value


def test_a_move_that_was_played_is_valued_as_the_advice_values_it():
    advice = finish(GAME.adviser.advise(holding(4)))
    appraisal = finish(GAME.adviser.appraise(holding(4), advice, [SWAP]))
    assert (appraisal.played, appraisal.cost) == (advice.option(SWAP), 0.5)


def test_a_difference_within_the_noise_of_the_deals_costs_nothing():
    class Noisy(HighCardEvaluator):
        def weigh(self, view, begun=()):
            yield
            return [Line((move,), [fmean(wins), 0], wins) for move, wins in self.wins.items()]

    def cost(*wins):
        adviser = HighCardAdviser()
        adviser.search = Noisy()
        adviser.search.wins = {STAND: [*[1, 0] * 10, 1], SWAP: wins}
        return finish(adviser.advise(holding(1))).cost(SWAP)

    assert (cost(*[0, 1] * 10, 0), cost(*[0] * 21)) == (0, 11 / 21)


def test_a_mean_says_what_it_is():
    assert (str(Mean(-2.5)), Mean(-0.001).short()) == ("−2.50", "0.0")
    mean = Mean.of(range(1, 11))
    assert mean.margin == pytest.approx(2.262 * 3.02765 / 10**0.5, rel=0.002)  # Student's table
    assert str(mean) == "about 5.5 (95% interval 3.3 to 7.7)"
