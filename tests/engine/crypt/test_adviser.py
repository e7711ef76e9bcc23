"""The bots, the coach and the exact last turn."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from crownbook_engine import bot, new_game
from crownbook_engine.analysis.advice import WIN
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.crypt.analysis.endgame import solve, tie_chances
from crownbook_engine.crypt.analysis.experiments import sample_game
from crownbook_engine.crypt.analysis.ledger import Ledger
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.game import GAME
from crownbook_engine.crypt.model.moves import END_CLAIM, RECOVER, Place, Reroll, Steal
from crownbook_engine.crypt.model.pieces import Seat
from tests.engine.crypt.support import play, random_game, roll

ADVISER = GAME.adviser
SECOND_MANUSCRIPT = position("J3 M1 p1", ("M2", "T1"), round=8, turn=2)


def advise(state, aim=None):
    return finish(ADVISER.advise(state.view(state.to_move), aim))


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (SECOND_MANUSCRIPT, Place(1, 1, 1)),
        (position("I1 R1 p1", round=3, turn=2, spent=[3]), RECOVER),
        (
            position(
                "I2 T1 j3",
                ("P1 P3", "M2 R3"),
                round=8,
                leader=1,
                turn=1,
                collectors="B",
                stage="window",
            ),
            Steal(2),
        ),
        (play(position("I3 T2 r4", round=8, turn=2), Place(0, 1, 3), roll(1)), Reroll(3)),
    ],
)
def test_strong_finds_the_plain_best_move(state, move):
    found = bot("crypt", "strong").choose(state.view(0), Random(0))
    assert found == move or (type(found), found.slot, found.effort) == (Place, move.slot, 1)


def test_advice_is_labelled_an_estimate_and_gives_exact_reasons():
    view, advice = SECOND_MANUSCRIPT.view(0), advise(SECOND_MANUSCRIPT)
    worse = finish(ADVISER.appraise(view, advice, [Place(0, 1, 4)]))
    assert worse.cost > 0.02
    assert "≈" in advise(position("J3 M1 p1")).verdict(NUMBERED)
    reason = finish(ADVISER.reason(view, advice, worse.played, NUMBERED))
    assert reason.startswith("Count what cards add to your sets, bonuses too: 6 coins here, not 3.")
    assert "Manuscript" in ADVISER.nudge(view, advice, NUMBERED)


def test_advice_is_the_same_whatever_is_hidden():
    first, second = (position(f"J3 T2 r{n}", ("", f"m{n}"), turn=2) for n in (1, 4))
    assert advise(first) == advise(second)


@pytest.mark.parametrize("players", [1, 2, 4])
def test_every_plan_is_legal_and_has_its_own_words(players):
    rng, start = Random(players), new_game("crypt", players, collectors="ABBBAB")
    for state, _ in random_game(start, rng):
        if state.moves():
            view = state.view(state.to_move)
            plans = [option.line for option in advise(state).choices()]
            assert len({ADVISER.words(view, plan, NUMBERED) for plan in plans}) == len(plans)
            for plan in plans:
                after = state
                for move in plan:
                    assert after.to_move == view.seat
                    after = after.play(move)
                assert after.stage != "placing"


@pytest.mark.parametrize("sides", "AB")
def test_the_ledger_of_a_finished_game_is_its_score(sides):
    for players in range(1, 5):
        end = sample_game(players, sides, "casual", 0)
        coins = [sum(Ledger(end).worth(seat, kind) for kind in range(6)) for seat in range(players)]
        assert coins == pytest.approx([score.total - score.dice for score in end.scores()])


def test_a_tie_break_is_solved_as_the_rules_play_it():
    def first_wins(state, rounds):
        if state.stage == "over" or not rounds:
            return float(0 in state.winners)
        return sum(p * first_wins(state.play(roll), rounds - 1) for roll, p in state.chances())

    table = replace(new_game("crypt", 3), seats=(Seat(1, 2), Seat(1, 2), Seat(2, 1)))
    tie = replace(table, stage="tie", tied=(0, 1, 2), row=())
    chances = tie_chances(tie)
    assert (sum(chances), chances[0]) == (1, chances[1])
    pair = replace(tie, tied=(0, 1), totals=(4,))
    assert tie_chances(pair)[0] == Fraction(3, 6) + Fraction(1, 12)
    assert first_wins(pair, 5) == pytest.approx(7 / 12, abs=0.01)


def test_the_last_turn_is_solved_exactly():
    """The Tapestry wins outright against a hidden 1, and against a 4 only if no die is lost.

    With one die lost it is a tie, in which one die against three wins 15 times and loses 1,261.
    """
    hands = ("J1 T3 R4", "t4 M4 P4 R1")
    state = position("J3 T2 p1", hands, round=8, turn=2, spent=[1], bids={1: (1, 1, 3)})
    chances = finish(solve(state.view(0)))
    against_4 = Fraction(25, 36) + Fraction(10, 36) * Fraction(15, 15 + 1261)
    assert chances[Place(1, 2, 2),] == (1 + against_4) / 2
    advice = advise(state, WIN)
    assert (advice.best.move, advice.is_estimate) == (Place(1, 2, 2), False)


def test_an_exact_appraisal_covers_the_whole_claim():
    mine = "J1 J2 M1 M3 P2 P3 R2 R3 T1 T2 T3 I2*"
    state = position("P4 i1 P1", (mine,), round=8, turn=1, spent=[1], bids={1: (1, 3, 6)})
    advice, view = advise(state, WIN), state.view(0)
    both, one = ([Place(0, 1, 1), last] for last in (Place(2, 1, 1), END_CLAIM))
    assert [finish(ADVISER.appraise(view, advice, made)).cost for made in (both, one)] == [0, 1]
    told = [option.words(NUMBERED) for option in advice.choices()]
    assert len(set(told)) == len(told) < len(advice.alternatives)


def test_a_small_last_turn_is_solved_unasked_and_strong_plays_it():
    view = position("J3 M1 p1", ("M2", "T1"), round=8, turn=2).view(0)
    advice = finish(GAME.adviser.advise(view))
    assert advice.exact
    assert (advice.best.value, advice.option(Place(0, 1, 1)).value) == (1, 0)
    assert GAME.bots["strong"].choose(view, Random(0)).slot == 1
