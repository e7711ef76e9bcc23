"""The search, on High Card, whose true values are plain: card n beats n - 1 of the three others."""

from random import Random

import pytest

from crownbook_engine.analysis.advice import Advice, Option
from crownbook_engine.analysis.probability import Mean
from crownbook_engine.analysis.search import Effort, sift
from crownbook_engine.core.work import finish
from tests.sixth_game.engine.analysis.adviser import HighCardAdviser
from tests.sixth_game.engine.analysis.bots import Rivals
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
def test_each_estimate_is_near_the_truth(card):
    for option in finish(GAME.adviser.advise(holding(card))).options:
        truth = 1 / 2 if option.move.swap else (card - 1) / 3
        assert abs(option.value - truth) <= 1.5 * Mean.of(option.samples).margin


def test_a_move_that_was_sifted_out_is_valued_on_the_same_trials():
    class Narrow(Rivals):
        def effort(self, view):
            return Effort(80, 200, finalists=1)

    adviser, view = HighCardAdviser(), holding(4)
    adviser.playouts = Narrow()
    advice = finish(adviser.advise(view))
    assert [option.move for option in advice.options] == [STAND]
    appraisal = finish(adviser.appraise(view, advice, [SWAP]))
    assert appraisal.played == finish(GAME.adviser.advise(view)).option(SWAP)
    assert appraisal.cost == pytest.approx(0.5, abs=0.1)


def test_sifting_keeps_near_its_budget():
    class Counted(Rivals):
        count = 0

        def value(self, state, seat, rng):
            self.count += 1
            return super().value(state, seat, rng)

    playouts, view = Counted(), holding(1)
    assert finish(sift(playouts, view, playouts.plans(view), 1, Random(0))) == [(SWAP,)]
    assert playouts.count == playouts.effort(view).sifting


def test_a_difference_within_the_noise_costs_nothing():
    def option(*samples):
        return Option(STAND, Mean.of(samples).value, (STAND,), "Stand", samples)

    best, near, far = option(*[1, 0] * 10, 1), option(*[0, 1] * 10, 0), option(*[0] * 21)
    advice = Advice((best, near, far), "your chance")
    assert (advice.gap(near), advice.gap(far)) == (0, best.value)


def test_a_mean_says_what_it_is():
    assert (str(Mean(-2.5)), Mean(-0.001).short()) == ("−2.50", "0.0")
    mean = Mean.of(range(1, 11))
    assert mean.margin == pytest.approx(2.262 * 3.02765 / 10**0.5, rel=0.002)  # Student's table
    assert str(mean) == "about 5.5 (95% interval 3.3 to 7.7)"
