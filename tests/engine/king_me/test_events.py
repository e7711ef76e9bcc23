import pytest

from crownbook_engine.core.words import Names
from crownbook_engine.king_me.arrange import played
from crownbook_engine.king_me.game import GAME
from crownbook_engine.king_me.model.castle import OUT
from crownbook_engine.king_me.model.moves import NO, YES
from crownbook_engine.play.log import log_lines
from tests.engine.conformance import check_events, check_ledger
from tests.engine.king_me.inventory import inventory
from tests.engine.king_me.support import E2, game, table

NAMES = Names(("", "Ann", "Bo", "Cy"), you=0)


def told(state, move):
    return log_lines(GAME, [event.masked(None) for event in state.events(move)], NAMES)


@pytest.mark.parametrize("players", [3, 5])
def test_every_step_of_a_game_tells_each_piece_and_no_secret(players):
    states = game(players, 1)
    check_ledger(inventory, states)
    check_events(GAME, states)


def test_a_vote_is_seen_by_its_voter_alone_until_the_last_turns_them_over():
    (event,) = played(table(E2), "a +").events(NO)
    assert [event.masked(seat).pieces[0].face for seat in (0, 1, None)] == [None, False, None]
    assert not event.reveals
    assert told(played(table(E2), "a +-+"), NO) == [
        "Ann and Cy voted No, so Alighiero is out.",
        "The climb goes on with Ann.",
    ]


def test_the_last_coronation_tells_the_zero_and_the_winner():
    levels = {OUT: "bdemn", 0: "p", 5: "a", 4: "cf", 3: "gi", 2: "lo"}
    state = table(levels, (1, 22, 18, 13), noes=(1, 2, 2, 2), earlier=[(0, 0, 0, 0)] * 2)
    _, scores, end = told(played(state, "a +++"), YES)
    assert scores.startswith("Round 3 scores: You 33 for zero, Ann 17, ")
    assert end == "You win with 33 points!"
