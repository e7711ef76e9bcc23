"""The rulebook's worked examples (E), cases derived from them (X), and the check values."""

from fractions import Fraction

import pytest

from crownbook_engine.core.dice import outcomes, show
from crownbook_engine.core.reading import read_dice
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.analysis.odds import cost_chance
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.costs import strength
from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Pass, Roll, Take, Use
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from tests.engine.to_court_the_king.support import (
    SEVEN_DICE,
    alone,
    broken_rule,
    ends_on,
    keeps,
    offered,
    play,
    rolls,
    start,
    use,
    with_result,
)
from tests.engine.to_court_the_king.twin import turn_solver

A, B, C, D = range(4)


def test_e1_three_fives():
    state = ends_on(alone(), "5-5-5")
    assert offered(state) == {"farmer", "laborer", "guard", "serving_maid", "fool"}
    assert play(state, Take("guard")).hands[A] == ("guard",)


def test_e2_a_whole_turn():
    state = alone("laborer, guard, astronomer")
    for roll, actions, kept, active in [
        ("6-5-2", [Keep(2), use("laborer", new="1")], "2", "6-5-1"),
        ("5-3-3", [use("guard", new="2"), Keep(2)], "2-2", "5-3-3"),
        ("6-5-4", [use("astronomer", "4", "2"), Keep(2)], "2-2-2", "6-5"),
        ("3-2", [Keep(2)], "2-2-2-2", "3"),
        ("4", [Keep(4), Finish()], "4-2-2-2-2", ""),
    ]:
        state = play(state, *rolls(roll), *actions)
        assert (show(state.turn.kept), show(state.turn.active)) == (kept, active)
    assert offered(state) == {"hunter", "farmer", "philosopher", "fool"}
    assert play(state, Take("hunter")).hands[A] == ("laborer", "guard", "hunter", "astronomer")


def test_e3_philosopher():
    state = play(alone("philosopher", active="5-3-1"), use("philosopher", "5-1", "3-3"))
    assert state.turn.active == (3, 3, 3)


def test_e4_astronomer():
    state = play(alone("astronomer", kept="3-3", active="1"), use("astronomer", "1", "3"))
    assert state.turn.active == (3,)


def test_e5_alchemist():
    state = play(alone("alchemist", active="2-5-5"), use("alchemist", "2-5-5", "4-4-4"))
    assert state.turn.active == (4, 4, 4)


def test_e6_alchemist():
    state = play(alone("alchemist", active="6-2-1"), use("alchemist", "6-2-1", "3-3-3"))
    assert state.turn.active == (3, 3, 3)


def contest(c_result):
    """Play E7 until C has finished."""
    hands = [
        "laborer, guard, hunter, knight",
        SEVEN_DICE,
        f"{SEVEN_DICE}, guard",
        "farmer, charlatan, laborer, hunter, bishop",
    ]
    state = play(ends_on(position(hands, seat=B, marker=A), "7×2"), Take("king"))
    assert (state.to_move, state.mark, state.king, state.queen) == (C, (7, 2), B, B)
    state = play(ends_on(state, "1234566"), Pass())
    state = play(ends_on(state, "12346"), Pass())
    assert (state.to_move, state.mark, state.king, state.final) == (D, (7, 2), B, True)
    state = ends_on(play(state, Use("laborer"), Use("hunter"), Use("bishop")), "8×1")
    assert (state.to_move, state.mark, state.king) == (C, (8, 1), D)
    return ends_on(play(state, Use("guard")), c_result)


def with_the_queen(state, face):
    seven, eight = f"7×{face}", f"8×{face}"
    return play(state, *rolls(seven), use("queen", new=face), *keeps(eight), Finish())


def test_e7_the_final_round():
    state = contest("8×3")
    assert (state.to_move, state.mark, state.king) == (B, (8, 3), C)
    state = with_the_queen(state, 4)
    assert (state.winners, state.mark) == ((B,), (8, 4))


def test_e8_more_dice_beat_a_higher_face():
    assert strength(read_dice("8×1")) > strength(read_dice("7×6"))


@pytest.mark.parametrize(("face", "winner"), [(3, B), (2, C)])
def test_x1_the_queen_equals_or_falls_short(face, winner):
    assert with_the_queen(contest("8×3"), face).winners == (winner,)


def test_x2_a_tie_leaves_the_king():
    state = contest("8×1")
    assert (state.king, state.mark, state.to_move) == (D, (8, 1), B)


@pytest.mark.parametrize(
    ("card", "result", "passes"),
    [
        ("astronomer", "4-4-4-4", True),
        ("astronomer", "4-4-4-1", False),
        ("noblewoman", "2-2-3-3-3", True),
        ("noblewoman", "3-2-3-2-3", True),
        ("noblewoman", "5-5-5-5-5", True),
        ("noblewoman", "5-5-5-5-1", False),
        ("bishop", "1-1-6-6-6-6", True),
        ("bishop", "2-2-2-5-5-5", False),
        ("nobleman", "6×4", True),
    ],
)
def test_x3_groups(card, result, passes):
    assert (card in offered(with_result(alone(), result))) is passes


def test_x4_the_last_fool():
    state = ends_on(position(["fool", "fool"], seat=A, marker=B), "124")
    state = play(state, Take("charlatan"))
    assert (state.to_move, state.turn.cup) == (A, 4)
    assert broken_rule(ends_on(state, "1234"), Take("fool")) == "TCK-13"


@pytest.mark.parametrize(
    ("cards", "target", "value"),
    [
        ("", "farmer", "193/243"),
        ("", "guard", "269/1944"),
        ("", "laborer", "19157/46656"),
        ("", "serving_maid", "1/2"),
        ("", "philosopher", "1/2"),
        ("farmer", "hunter", "5459/69984"),
        ("laborer", "hunter", "16643/139968"),
        ("laborer", "merchant", "1639357/3359232"),
    ],
)
def test_check_values(cards, target, value):
    assert turn_solver(CARDS[target].cost.met_by, Fraction)(start(cards)) == Fraction(value)
    assert chance(target, cards) == pytest.approx(float(Fraction(value)), abs=1e-14)


def test_check_value_with_no_card_before_the_first_roll():
    turn, cost = start("laborer").after(Roll()), CARDS["merchant"].cost
    value = Fraction(4252397, 10077696)
    assert turn_solver(cost.met_by, Fraction)(turn) == value
    assert finish(cost_chance(turn, cost)).value == pytest.approx(float(value), abs=1e-14)
    by_roll = sum(p * chance("merchant", "laborer", active=dice) for dice, p in outcomes(3))
    assert by_roll == pytest.approx(float(value), abs=1e-14)
