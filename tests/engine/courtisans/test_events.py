"""What moves set off, and the words for moves, events and refusals."""

import pytest

from crownbook_engine import IllegalMove
from crownbook_engine.core.words import Names
from crownbook_engine.courtisans.arrange import position
from crownbook_engine.courtisans.game import GAME
from crownbook_engine.courtisans.model.moves import EliminateSpy
from crownbook_engine.courtisans.model.pieces import BELOW
from crownbook_engine.courtisans.words.advice import plan_words
from crownbook_engine.play.log import log_lines
from tests.engine.courtisans.support import LEFT, MINE, dealt, kill, put, random_game, read_card

NAMES = Names(("", "Anna"), you=0)


def test_a_spys_family_is_shown_to_its_player_alone_as_it_comes_and_goes():
    state = position(3, hand="hare assassin, toad spy, carp", above="stag spy")
    (played,) = state.events(put("toad spy", LEFT))
    (lost,) = state.play(put("hare assassin", BELOW)).events(EliminateSpy(1))
    for event, by, card in [(played, 0, "toad spy"), (lost, 2, "stag spy")]:
        for seat in (0, 1, 2, None):
            assert event.masked(seat).pieces[0].face == (read_card(card) if seat == by else None)
    assert played.pieces[0][:3] == ("card", "hand:0", "domain:1:spies")
    assert lost.pieces[0][:3] == ("card", "above:spies", "eliminated")
    assert (played.facts["at"], lost.facts["at"]) == (1, 0)


def test_the_end_turns_up_each_spy_that_is_left_and_then_gives_the_result():
    spies = {"above": "stag spy, toad spy", "domains": ["toad", "carp spy"]}
    state = position(hand="hare assassin", to_play="table", **spies)
    events = state.play(put("hare assassin", BELOW)).events(EliminateSpy(1))
    assert log_lines(GAME, [event.masked(None) for event in events], NAMES) == [
        "Your Assassin eliminated Spy 1 above the mat, unseen.",
        "Spy 2, above the mat, is a Toad.",
        "Spy 3, in Anna’s domain, is a Carp.",
        "You win the game! The scores: You 1, Anna 0.",
    ]
    assert [event.kind for event in events if event.reveals] == ["turn_up", "turn_up", "result"]
    assert [event.pieces[0][1:3] for event in events if event.kind == "turn_up"] == [
        ("above:spies", "above:1"),
        ("domain:1:spies", "domain:1:5"),
    ]


def test_an_onlooker_sees_the_same_whatever_anyone_holds_or_has_hidden():
    def table(hand, spy, missions):
        state = position(hand=f"{spy}, {hand}", above="stag, hare spy", missions=[missions])
        return state.play(put(spy, BELOW))

    one = table("hare, carp", "toad spy", "white-1 blue-1")
    other = table("stag noble, toad", "carp spy", "white-2 blue-7")
    assert one.onlooker(0) == other.onlooker(0)
    assert one.view(0) != other.view(0)
    assert one.onlooker(0).court.pieces[0] == one.pieces[0]


def test_a_deal_is_seen_by_the_seat_that_gets_it():
    states = random_game(3, first=1)
    for state in states[: states.index(dealt(3, first=1))]:
        move = state.chances()[0][0]
        (event,), after = state.events(move), state.play(move)
        gained = [
            (after.hands[seat], after.missions[seat]) != (state.hands[seat], state.missions[seat])
            for seat in range(3)
        ]
        assert [event.masked(seat).pieces[0].face is not None for seat in range(3)] == gained


def test_moves_refusals_and_advice_take_the_tables_names():
    assert put("hare", MINE).words(NAMES) == "Play the Hare Courtier in front of yourself"
    assert plan_words([put("hare", LEFT)], 0, NAMES) == "Give Anna the Hare Courtier"
    state = position(hand="hare assassin, toad, carp", domains=["", "stag"])
    with pytest.raises(IllegalMove) as error:
        state.play(put("hare assassin", LEFT)).play(kill("toad", LEFT))
    assert error.value.reason == "There is no Toad Courtier in front of player 2."
    assert error.value.words(NAMES) == "There is no Toad Courtier in front of Anna."
