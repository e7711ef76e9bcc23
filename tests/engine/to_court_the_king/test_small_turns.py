"""Small turns are solved without NumPy, to the same values."""

import json
import os
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.small_turns import SmallPlan, is_small
from crownbook_engine.to_court_the_king.analysis.solver import solve
from crownbook_engine.to_court_the_king.model.pieces import CARDS, usable
from tests.engine.to_court_the_king.support import alone, grandest_card, start, wander
from tests.engine.to_court_the_king.twin import turn_solver

ABILITIES = [card for card in usable(tuple(CARDS)) if card != "astronomer"]
HANDS = ["", "general", "farmer, guard", "fool, merchant, magician", "fool, queen", *ABILITIES]
# Each card's chance, and the coach's advice for one card, at every move of some whole turns.
TABLE = """
import json, sys
from random import Random
from crownbook_engine import CHANCE, bot
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.analysis.adviser import ToCourtAdviser
from crownbook_engine.to_court_the_king.analysis.odds import cost_chance
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.pieces import CARDS

rng, coach, words, figures = Random(0), ToCourtAdviser(), [], [chance("farmer")]
for hand in ("", "", "fool", "farmer, guard"):
    state = position([hand, ""])
    while state.seat == 0:
        if state.to_move is CHANCE:
            state = state.play(state.sample(rng))
            continue
        view = state.view(0)
        found = [finish(cost_chance(state.turn, CARDS[card].cost)) for card in state.on_offer()]
        figures += [each.value for each in found]
        words += [each.kind for each in found]
        if state.turn.stage == "finished" or state.moves()[0].verb == "finish":
            break
        for aim in ("serving_maid", "laborer"):
            if not finish(cost_chance(state.turn, CARDS[aim].cost)).value:
                continue
            advice = finish(coach.advise(view, aim, 6))
            figures += [option.value for option in advice.choices()]
            words += [advice.exact, *(option.words(NUMBERED) for option in advice.options)]
            if rival := advice.runner_up():
                words.append(finish(coach.reason(view, advice, rival, NUMBERED)))
        state = state.play(bot("to_court_the_king", "casual").choose(view, rng))
        words.append(state.to_text())
print(json.dumps(["numpy" in sys.modules, words, figures]))
"""


def in_a_new_python(code):
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return json.loads(subprocess.check_output([sys.executable, "-c", code], env=env))


@pytest.mark.parametrize("hand", HANDS)
def test_every_move_has_the_value_that_both_other_solvers_give(hand):
    turn, rng = start(hand), Random(hand)
    for goal in (grandest_card(alone()), Goal.meeting(CARDS["philosopher"].cost)):
        assert is_small(turn, goal)
        plan, tables = SmallPlan(goal), finish(solve(turn, goal, every_move=True)).plan
        finish(plan.solve(turn))
        twin = turn_solver(lambda result, goal=goal: goal.payoff(result).real)
        seen = [now for _ in range(10) for now in wander(turn, rng)]
        seen += [now.after(move) for now in seen for move in now.moves()]
        found = pytest.approx([plan.value(now) for now in seen], abs=1e-12)
        assert [twin(now) for now in seen] == found
        assert [tables.value(now).real for now in seen] == found


def test_a_small_turn_leaves_numpy_alone_and_plays_as_it_would_with_it():
    imported, words, figures = in_a_new_python(TABLE)
    assert not imported
    assert in_a_new_python(f"import numpy{TABLE}") == [
        True,
        words,
        pytest.approx(figures, abs=1e-12),
    ]


def test_other_turns_are_left_to_the_tables():
    pair = CARDS["farmer"].cost
    assert not is_small(start("astronomer"), Goal.meeting(pair))
    assert not is_small(start("farmer, general, guard"), Goal.meeting(pair))
    assert not is_small(start(""), Goal(((pair, 1 + 1j),)))


def test_a_certain_goal_is_exactly_one_even_after_dropped_work():
    turn, plan = start("farmer, magician"), SmallPlan(Goal.meeting(CARDS["farmer"].cost))
    assert len(list(islice(plan.solve(turn), 8))) == 8
    assert not plan.covers(turn)
    finish(plan.solve(turn))
    assert plan.value(turn) == 1
