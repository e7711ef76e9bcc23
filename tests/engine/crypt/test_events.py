"""What moves set off."""

from random import Random

import pytest

from crownbook_engine import new_game
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.moves import PEEK, Place
from tests.engine.conformance import check_ledger
from tests.engine.crypt.inventory import inventory
from tests.engine.crypt.support import play, random_game, roll


@pytest.mark.parametrize("sides", ["AAAAAA", "ABBBAB", "BBBBBB"])
@pytest.mark.parametrize("players", [1, 3])
def test_every_step_of_a_game_accounts_for_its_pieces(players, sides):
    game = random_game(new_game("crypt", players, collectors=sides), Random(players))
    check_ledger(inventory, [state for state, _ in game])


def test_the_die_that_failed_is_the_one_that_goes_to_the_exhausted():
    state = play(position("J3 T2 r4", turn=2, bids={2: (0, 1, 5)}), Place(1, 1, 3))
    collect = next(event for event in state.events(roll(3, 4)) if event.kind == "collect")
    dice = [piece[1:4] for piece in collect.pieces if piece.id == "die:0"]
    assert dice == [("row:0", "ready:0", 3), ("row:1", "spent:0", 5)]


def test_a_peek_reveals_a_value_to_one_seat_and_a_bid_reveals_nothing():
    state = position("J3 T2 r4", ("M1", ""), collectors="B")
    (peek,), (bid,) = state.events(PEEK), state.events(Place(2, 1, 1))
    mine, theirs = (peek.masked(seat).pieces[-1].face for seat in (0, 1))
    assert (mine.value, theirs, peek.reveals, bid.reveals) == (4, None, True, False)
