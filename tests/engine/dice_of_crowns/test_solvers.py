"""The fast solvers against the rules engine itself.

Turns end with probability 1, so values that satisfy the one-move equation everywhere are the true
ones. These tests apply it with nothing but ``moves``, ``chances`` and ``play``.
"""

from math import sqrt
from random import Random

import numpy as np
import pytest

from crownbook_engine import dice_of_crowns, new_game
from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis import experiments as labs
from crownbook_engine.dice_of_crowns.analysis import memo
from crownbook_engine.dice_of_crowns.analysis.bots import trials
from crownbook_engine.dice_of_crowns.analysis.casual import thumb, thumb_move
from crownbook_engine.dice_of_crowns.analysis.solved import solution
from crownbook_engine.dice_of_crowns.analysis.solver import iteration
from crownbook_engine.dice_of_crowns.analysis.solver.duel import SCORES, solve_duel
from crownbook_engine.dice_of_crowns.analysis.solver.solo_game import solve_solo
from crownbook_engine.dice_of_crowns.arrange import position, solo_position
from crownbook_engine.dice_of_crowns.model.pieces import Faces, outcomes
from crownbook_engine.dice_of_crowns.model.position import Options
from tests.engine.dice_of_crowns.support import GAME, one_move_on, wandered

CLOSE = 1e-11


def sevens():
    """Yield the rare positions whose ends differ with the score."""
    for tokens in SCORES:
        for seat in (0, 1):
            yield position(seat=seat, tokens=tokens, hand="KKKKKKK")
            yield position(seat=seat, tokens=tokens, hand="CCCCCCC")
            yield position(seat=seat, tokens=tokens, hand="DD", cup=5)


def test_the_check_value():
    assert round(dice_of_crowns.solo_win_chance(goal=3), 4) == 0.9361


def test_the_solo_chance_from_any_position():
    chance = dice_of_crowns.solo_win_chance
    assert chance(tokens=(3, 1)) == chance(tokens=(2, 2), rolled="CCCKKKK") == 1
    assert chance(5, tokens=(4, 5)) == 0
    assert chance(tokens=(0, 2), varrick="CC") < chance(tokens=(0, 2)) < chance()
    with pytest.raises(ValueError, match="3, 5 or 7"):
        chance(goal=4)


def test_the_duel_satisfies_the_rules():
    chance = finish(solution(position()))
    for state in [*wandered(2, 8), *sevens()]:
        assert chance(state) == pytest.approx(one_move_on(state, chance), abs=CLOSE), state


def test_the_duel_against_the_rule_of_thumb_satisfies_the_rules():
    duel = finish(solve_duel(thumb))

    def chance(state):
        return duel.chance(state, 0)

    for state in [*wandered(2), *sevens()]:
        mine = state.to_move == 0
        expected = chance(state.play(thumb_move(state))) if mine else one_move_on(state, chance)
        assert chance(state) == pytest.approx(expected, abs=CLOSE), state


@pytest.mark.parametrize("goal", [3, 5, 7])
def test_the_solo_game_satisfies_the_rules(goal):
    game, rng = finish(solve_solo(goal)), Random(goal)
    short = [node for node in game.graph.rolling.nodes if node[-1] <= 4]
    states = [solo_position(goal, varrick="CC", tokens=(0, goal - 1))]
    for *hand, crowns, daggers, marked, cup in short if goal == 3 else rng.sample(short, 60):
        tokens = rng.choice([0, rng.randrange(goal)]), rng.randrange(goal)
        dice = {"hand": Faces(*hand), "varrick": Faces(crowns, daggers), "cup": cup}
        states.append(solo_position(goal, tokens=tokens, rolled_dagger=bool(marked), **dice))
    for state in [solo_position(goal), *states] if goal == 3 else states:
        assert game.chance(state) == pytest.approx(one_move_on(state, game.chance), abs=CLOSE)


def test_leaps_land_where_plain_iteration_does(monkeypatch):
    leaping = finish(solve_solo(3)).tables, finish(solve_duel()).own
    monkeypatch.setattr(iteration, "_SWEEPS_WITH_LEAPS", 0)
    monkeypatch.setattr(iteration, "TOLERANCE", 2e-15)
    plain = finish(solve_solo.__wrapped__(3)).tables
    assert max(np.abs(plain[score] - leaping[0][score]).max() for score in plain) < 2e-12
    assert np.abs(finish(solve_duel.__wrapped__()).own - leaping[1]).max() < 2e-12


@pytest.mark.parametrize(
    ("start", "levels", "solved"),
    [
        (solo_position(tokens=(1, 2)), "strong", None),
        (position(tokens=[1, 1]), "strong", None),
        (solo_position(), "thumb", lambda: finish(labs.thumb_against_varrick())),
    ],
)
def test_simulated_play_agrees_with_the_solved_value(start, levels, solved):
    games, chance = 600, solved() if solved else finish(solution(start))(start)
    wins = finish(trials(start, levels, games, Random(1))).count((0,))
    assert abs(wins - games * chance) < 3.5 * sqrt(games * chance * (1 - chance))


@pytest.mark.parametrize("passing", [False, True])
@pytest.mark.parametrize(
    "options", [{"players": 3}, *({name: True} for name in Options._fields[:-1])]
)
def test_other_games_are_not_passed_off_as_solved(options, passing):
    with pytest.raises(ValueError, match="are solved"):
        finish(solution(new_game(GAME, dagger_passing=passing, **options)))


def test_dropped_work_is_taken_up_where_it_was_left():
    steps = []

    @memo.shared
    def count(last):
        for step in range(last):
            steps.append(step)
            yield
        return last

    dropped = count(3)
    next(dropped)
    dropped.close()
    assert (finish(count(3)), finish(count(3)), steps) == (3, 3, [0, 1, 2])


def test_interrupted_work_starts_afresh():
    failures = [KeyboardInterrupt]

    @memo.shared
    def fragile():
        yield
        if failures:
            raise failures.pop()
        return "done"

    with pytest.raises(KeyboardInterrupt):
        finish(fragile())
    assert finish(fragile()) == "done"


def test_the_push_or_stop_map():
    found = finish(labs.push_or_stop_map(tokens=(2, 0), rival="C"))
    assert set(found) == {hand for hand, _ in outcomes(6) if hand.daggers < 3}
    assert found[Faces(4, 2)] == (1, None, None)
    assert found[Faces(3, 2, 1)].stop == 1 > found[Faces(3, 2, 1)].push
    assert found[Faces(2, 0, 4)].push > found[Faces(2, 0, 4)].stop


def test_held_crowns_help_and_held_daggers_hurt():
    wins, tokens = finish(labs.opening_win_chances()), finish(labs.opening_token_chances())
    for chances in (wins, tokens):
        assert chances[2, 0] > chances[1, 0] > chances[0, 0] > chances[0, 1] > chances[0, 2]
    assert (tokens[7, 0], tokens[0, 3]) == pytest.approx((1, 0), abs=CLOSE)
    assert wins[0, 0] == finish(labs.seat_chances(2, Random(0)))[0].value > 0.5


def test_the_rule_of_thumb_falls_short_of_perfect_play():
    first, second = (chance.value for chance in finish(labs.seat_chances(2, Random(0))))
    chances = finish(labs.thumb_against_perfect())
    assert first - 0.02 < chances.first < first
    assert second - 0.02 < chances.second < second
    assert round(chances.overall, 4) == 0.4911
