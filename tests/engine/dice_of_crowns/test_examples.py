"""The worked examples. Seat 0 is A and seat 1 is B."""

from crownbook_engine.dice_of_crowns.arrange import position, solo_position
from crownbook_engine.dice_of_crowns.model.moves import (
    SKULLS,
    GiveDaggers,
    PlaceDagger,
    Revenge,
    Roll,
    SpendFate,
    Stop,
)
from tests.engine.dice_of_crowns.support import play


def test_x1_a_passed_crown_opens_the_rivals_turn():
    state = play(position(), Roll(), "CCDKKSS", "CK", SKULLS, "CDK", Stop())
    assert state == position(seat=1, tokens=[1, 0], held=["", "C"])
    assert play(state, Roll()).in_air == 6


def test_x2_a_betrayed_player_still_passes_scrolls():
    assert play(position(), Roll(), "CCCDDDS", "C") == position(seat=1, held=["", "C"])


def test_x3_pushing_loses_a_token():
    state = play(position(), Roll(), "CCCDDKK")
    assert play(state, SKULLS, "DK") == position(seat=1)
    assert play(state, Stop()).tokens == (1, 0)


def test_x4_a_twist_of_fate_wins():
    state = play(position(tokens=[1, 2]), Roll(), "KKKKKKK", Stop())
    assert (state.tokens, state.winners) == ((3, 1), (0,))


def test_x5_the_editions_differ_on_a_rivals_dagger():
    state = play(position(), Roll(), "CCCDDKS", "D", Stop())
    assert state == position(seat=1, tokens=[1, 0], held=["", "D"])
    state = play(position(dagger_passing=True), Roll(), "CCCDDKS", "D", PlaceDagger(0))
    assert state == position(seat=1, dagger_passing=True)


def test_x6_revenge():
    state = play(position(revenge=True), Roll(), "DDDDDKK", Revenge(1))
    assert (state.seat, state.hand.letters, state.pool) == (1, "DD", 5)


def test_x7_fate_saves_the_turn():
    state = position(fate=[1, 0], fate_tokens=True)
    state = play(state, Roll(), "CCDDDKK", SpendFate("dagger"), "C", Stop())
    assert state == position(seat=1, tokens=[1, 0], fate_tokens=True)


def test_x8_the_crown_is_taken_kept_and_defended():
    idle = Roll(), "CCDDKKK", Stop()
    state = position(seat=1, tokens=[4, 4], crown=0, crown_defence=True)
    state = play(state, Roll(), "CCCKKKK", Stop())
    assert state.crown == 1
    state = play(state, *idle, Roll(), "DDDKKKK")
    assert (state.crown, state.winners) == (1, ())
    assert play(state, *idle, *idle).winners == (1,)


def test_x9_three_gifts_free_a_crown():
    state = play(solo_position(varrick="CC"), Roll(), "DDDKK", GiveDaggers(3))
    assert state == solo_position(varrick="C")


def test_x10_his_own_dagger_frees_nothing():
    state = play(solo_position(varrick="CC"), Roll(), "DDKKS", GiveDaggers(2), "D")
    assert state == solo_position(varrick="CC")


def test_x11_he_steals_a_token():
    state = play(solo_position(tokens=(1, 0)), Roll(), "CCCDDDS", GiveDaggers(1), "K")
    assert state == solo_position(tokens=(0, 1))


def test_x12_his_crowns_come_first():
    state = play(solo_position(varrick="CC"), Roll(), "CCCKS", "C")
    assert (state.tokens, state.pool) == ((0, 1), 7)


def test_x13_he_steals_his_third_crown():
    state = play(solo_position(varrick="CC"), Roll(), "CDDDS", GiveDaggers(1), "K")
    assert (state.tokens, state.pool) == ((0, 1), 7)
