"""A game in progress, with no widget: on one screen, and on a screen for each seat."""

from random import Random

import pytest

from crownbook_engine import IllegalMove
from crownbook_engine.core.words import Common, Names
from crownbook_engine.core.work import finish
from crownbook_engine.play.log import log_lines
from crownbook_engine.play.match import Match, deal
from crownbook_engine.play.screen import Screen
from tests.sixth_game.engine.game import GAME
from tests.sixth_game.engine.model.moves import Choose

STAND, SWAP = Choose(False), Choose(True)


def begun(**keywords):
    return Match(GAME, deal(GAME.start(2), Random(1)), seed=1, **keywords)


def test_each_screen_moves_for_its_own_seat_and_needs_no_curtain():
    match = begun()
    first, second = Screen(match, [0]), Screen(match, [1])
    with pytest.raises(ValueError, match="Nobody at this screen"):
        second.play([STAND])
    first.play([SWAP])
    assert (first.curtain, first.view.seat, first.may_move) == (None, 0, False)
    assert (second.curtain, second.view.seat, second.may_move) == (None, 1, True)


def test_a_seat_is_shown_its_own_cards_in_events_and_nobody_elses():
    match = begun()
    match.play([SWAP])
    old, _, new, _ = match.now.state.cards
    faces = {seat: [p.face for p in match.events(seat)[0].pieces] for seat in (0, 1, None)}
    assert faces == {0: [old, new], 1: [None, None], None: [None, None]}


def test_a_take_back_asked_on_one_screen_waits_for_the_other_and_is_logged_in_its_names():
    match = begun()
    first, second = Screen(match, [0]), Screen(match, [1])
    first.play([SWAP])
    first.ask_back(0)
    assert (match.waiting, second.may_move) == ([1], False)
    with pytest.raises(ValueError, match="must be answered"):
        match.play([STAND])
    match.agree(1)
    assert (len(match.steps), first.may_move, match.is_practice) == (1, True, False)
    (line,) = log_lines(GAME, match.events(None), Names(("Ada", "Bo"), you=1))
    assert line == "Ada’s move was taken back after what followed it was seen. You agreed."


def test_a_match_with_a_bot_replays_from_its_codes():
    match, again = (begun(bots={1: GAME.bots["strong"]}) for _ in range(2))
    match.play([SWAP])
    match.play([finish(match.think())])
    again.replay(match.codes())
    assert match.is_over
    assert again.steps == match.steps
    with pytest.raises(ValueError, match="The game is over"):
        again.replay([["choose:0"]])


def test_moves_made_together_stand_or_fall_together():
    match = begun()
    with pytest.raises(IllegalMove) as refusal:
        match.play([STAND, "jump"])
    assert len(match.steps) == 1
    assert refusal.value.reason == "Player 2 must stand or swap."
    assert refusal.value.words(Names(("Ada", "Bo"))) == "Bo must stand or swap."


def test_a_name_is_never_read_for_its_meaning():
    names = Names(("You", "The Who", Common("The Ghost")), you=3)
    assert [names.does(seat, "wins") for seat in (0, 3)] == ["You wins", "You win"]
    within = [names.within(seat) for seat in range(5)]
    assert within == ["You", "The Who", "the Ghost", "you", "player 5"]
