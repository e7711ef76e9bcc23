"""The review's arithmetic and the search for puzzles. No test rests on a learnt figure."""

from dataclasses import replace
from random import Random

import pytest

from crownbook_engine import GAMES
from crownbook_engine.analysis.advice import Advice, Appraisal, Option
from crownbook_engine.core.registry import REGISTRY
from crownbook_engine.core.work import finish
from crownbook_engine.play.grader import Grader
from crownbook_engine.play.match import Match, deal
from crownbook_engine.play.puzzles import find_puzzle, margin
from crownbook_engine.play.review import Decision, Review, branch, review
from tests.sixth_game.engine.game import GAME as HIGH_CARD

EVERY_GAME = pytest.mark.parametrize(
    "name", [g if g == "dice_of_crowns" else pytest.param(g, marks=pytest.mark.slow) for g in GAMES]
)


def played(name, level="casual"):
    game, rng = REGISTRY[name], Random(1)
    match = Match(game, deal(game.start(game.fewest), rng), seed=1)
    while (seat := match.now.state.to_move) is not None:
        match.play([game.bots[level].choose(match.now.state.view(seat), rng)])
    return match


def decision(values, chosen):
    options = tuple(Option(at, value, (at,), str) for at, value in enumerate(values))
    return Decision(0, Appraisal(Advice(options, "it"), options[chosen]), 0.0)


@EVERY_GAME
def test_luck_and_moves_lead_from_the_start_to_the_result(name):
    match, heard = played(name), []
    done = finish(review(match, 1, Grader(match), heard.append))
    winners = match.now.state.winners
    assert done.result == (1 in winners) / len(winners)
    assert done.start + done.luck - done.cost == pytest.approx(done.result)
    assert all(len(match.steps[d.at].state.moves()) > 1 for d in done.decisions)
    assert {match.steps[d.at].state.to_move for d in done.decisions} == {1}
    assert heard == sorted(heard)
    assert heard[-1] == 1


@pytest.mark.parametrize(
    ("chosen", "accuracy"), [((0, 0), 1), ((1, 1), 0.5), ((2, 2), 0), ((0, 2), 0.75)]
)
def test_accuracy_is_the_share_kept_of_what_was_at_stake(chosen, accuracy):
    decisions = decision((0.8, 0.5, 0.2), chosen[0]), decision((0.6, 0.5, 0.4), chosen[1])
    assert Review(0, 0.5, decisions, 1).accuracy == pytest.approx(accuracy, abs=1e-9)


def test_with_nothing_at_stake_there_is_no_accuracy():
    assert Review(0, 0.5, (decision((0.5, 0.5), 1),), 1).accuracy is None
    assert Review(0, 0.25, (), 1).luck == 0.75


def test_a_branch_is_practice_with_the_same_dice_and_leaves_the_game_alone():
    match = played("dice_of_crowns")
    steps, at = list(match.steps), match.decisions()[3]
    other = branch(match, at)
    other.play([steps[at + 1].move])
    assert [step.state for step in other.steps] == [s.state for s in steps[: len(other.steps)]]
    assert (other.is_practice, match.is_practice, match.steps) == (True, False, steps)


@EVERY_GAME
def test_a_seed_gives_one_puzzle_with_one_best_plan(name):
    game = REGISTRY[name]
    first, again, other = (finish(find_puzzle(game, seed, game.fewest)) for seed in "aab")
    assert first.state == again.state != other.state
    advice = finish(game.adviser.advise(first.state.view(first.state.to_move), None, 6))
    assert margin(advice) == pytest.approx(first.margin)
    assert all(advice.gap(plan) for plan in advice.choices()[1:])


def test_a_game_in_which_no_move_matters_has_no_puzzle():
    class Indifferent(type(HIGH_CARD.adviser)):
        def advise(self, view, aim=None, lines=0):
            yield
            return Advice(tuple(Option(move, 0.5, (move,), str) for move in view.moves()), "it")

        def appraise(self, view, advice, made):
            yield
            return Appraisal(advice, advice.best)

    assert finish(find_puzzle(replace(HIGH_CARD, adviser=Indifferent()), "a", 2)) is None
